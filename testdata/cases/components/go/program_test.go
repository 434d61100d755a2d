package programs

import (
	"testing"

	"example.com/cases/components/shed"
	"example.com/cases/components/shed/store"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestComponents(t *testing.T) {
	run(t, func(e *engine) {
		box := must(store.NewBox(e.ctx, "box", &store.BoxArgs{Kind: text("other"), Label: text("a")}))
		request := e.sent("shed:store:Box", `{"kind": "box", "label": "a"}`).RegisterRPC
		e.equal(request.Aliases[0].GetSpec().Type, "shed:index:Crate")
		e.equal(request.ReplaceOnChanges[len(request.ReplaceOnChanges)-2:], []string{"label", "lids[*].size"})
		e.equal([]string{request.Version, request.PluginDownloadURL}, []string{versionOf["components"], "https://example.com/plugins"})

		reference := resource.MakeCustomResourceReference(resource.URN(e.await(box.URN()).(pulumi.URN)), "box-id", versionOf["components"])
		e.reply("shed:index:Rack", map[string]any{"first": reference})
		rack := must(shed.NewRack(e.ctx, "rack", &shed.RackArgs{
			Slots: 0, Names: []string{"n"}, Top: &shed.ShelfArgs{Kind: text("shelf")}, Fitting: shed.HookArgs{Kind: text("hook")},
			Manual: pulumi.NewStringAsset("read me"), Parts: pulumi.NewRemoteArchive("https://example.com/parts.zip"), Box: box,
		}))
		request = e.sent("shed:index:Rack", `{"slots": 0, "names": ["n"], "top": {"kind": "shelf", "depth": 30}, "fitting": {"kind": "hook"},
	"manual": {"asset": "read me"}, "parts": {"archive": "https://example.com/parts.zip"}, "box": {"resource": "box"}}`).RegisterRPC
		e.equal(request.Remote, true)
		e.resolves(rack.First.Label(), new("a"))

		e.reply("shed:index:Rack/measure", map[string]any{"width": 1.5, "height": 2})
		e.resolves(must(rack.Measure(e.ctx, &shed.RackMeasureArgs{Unit: text("m")})).Width(), 1.5)
		e.sent("shed:index:Rack/measure", `{"__self__": {"resource": "rack"}, "unit": "m"}`)
		e.reply("shed:index:Rack/count", map[string]any{"total": 4})
		var total pulumi.IntOutput = must(rack.Count(e.ctx, &shed.RackCountArgs{}))
		e.resolves(total, 4)
		e.equal(rack.Clear(e.ctx), nil)
		e.sent("shed:index:Rack/clear", `{"__self__": {"resource": "rack"}}`)
		e.reply("shed:index:Rack/pick", map[string]any{"res": reference})
		e.resolves(must(rack.Pick(e.ctx)).Label, new("a"))
		e.reply("shed:index:Rack/pick", map[string]any{"res": resource.MakeSecret(reference)})
		_, err := rack.Pick(e.ctx)
		e.fails(err, "secret value from shed:index:Rack/pick")
		_, err = shed.NewRack(e.ctx, "none", nil)
		e.fails(err, "missing one or more required arguments")
	})
}
