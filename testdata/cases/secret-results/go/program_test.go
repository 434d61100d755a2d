package programs

import (
	"testing"

	"example.com/cases/secretresults/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestSecretResults(t *testing.T) {
	run(t, func(e *engine) {
		reads := func(out pulumi.Output, want any, secret bool) {
			t.Helper()
			e.resolves(out, want)
			e.equal(pulumi.IsSecret(out), secret)
		}
		lock := map[string]any{"owner": "o", "pinCode": "1234"}
		e.reply("shed:index:Rack", map[string]any{"key": "k", "label": "r"})
		rack := must(shed.NewRack(e.ctx, "rack", nil))
		reads(rack.Key, "k", true)
		reads(rack.Label, "r", false)

		reference := resource.ResourceReference{URN: resource.URN(e.await(rack.URN()).(pulumi.URN)), PackageVersion: versionOf["secret-results"]}
		e.reply("shed:index:Box", map[string]any{"issued": lock, "label": "b", "rack": reference})
		box := must(shed.NewBox(e.ctx, "box", nil))
		e.equal(e.sent("shed:index:Box", `{}`).RegisterRPC.GetAdditionalSecretOutputs(), []string{"issued", "spare"})
		found := must(shed.GetBox(e.ctx, "found", pulumi.ID("id"), nil))
		e.equal(e.sent("shed:index:Box", `{}`).ReadRPC.GetAdditionalSecretOutputs(), []string{"issued", "spare"})
		for _, box := range []*shed.Box{box, found} {
			reads(box.Issued.PinCode().Elem(), "1234", true)
			reads(box.Label, "b", false)
			reads(box.Spare, (*string)(nil), false)
			reads(box.Rack.Key(), "k", true)
		}
		must(shed.NewBox(e.ctx, "second", &shed.BoxArgs{Code: box.Spare, Lock: shed.LockArgs{PinCode: box.Spare}}))
		e.sent("shed:index:Box", `{"code": null, "lock": {"pinCode": null}}`)

		e.reply("shed:index:Rack/open", map[string]any{"lock": lock})
		reads(must(rack.Open(e.ctx, &shed.RackOpenArgs{Word: text("w")})).Lock().PinCode().Elem(), "1234", true)
		e.sent("shed:index:Rack/open", `{"__self__": {"resource": "rack"}, "word": {"secret": "w"}}`)
		e.reply("shed:index:Rack/peek", map[string]any{"key": "k"})
		e.equal(must(rack.Peek(e.ctx)).Key, "k")

		e.reply("shed:index:getKey", map[string]any{"key": "k"})
		e.reply("shed:index:getOwner", map[string]any{"owner": "o"})
		e.reply("shed:index:getSite", map[string]any{"site": "s"})
		reads(shed.GetKeyOutput(e.ctx).Key(), "k", true)
		e.equal(must(shed.GetKey(e.ctx)).Key, "k")
		reads(shed.GetOwnerOutput(e.ctx, shed.GetOwnerOutputArgs{Word: text("w")}).Owner(), "o", true)
		reads(shed.GetOwnerOutput(e.ctx, shed.GetOwnerOutputArgs{}).Owner(), "o", false)
		reads(shed.GetSiteOutput(e.ctx).Site(), "s", false)

		e.hasComment("secretresults/shed", "use `GetKeyOutput`")
		e.hasComment("secretresults/shed", "use `pulumi.ToSecret`")
		e.hasComment("secretresults/shed/config", "use `config.GetSecret(ctx, \"shed:masterCode\")`")
	})
}
