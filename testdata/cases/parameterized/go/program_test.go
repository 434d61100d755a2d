package programs

import (
	"os"
	"testing"

	"example.com/cases/parameterized/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestParameterized(t *testing.T) {
	run(t, func(e *engine) {
		box := must(shed.NewBox(e.ctx, "box", nil))
		e.equal(e.sent("shed:index:Box", `{}`).RegisterRPC.PackageRef, "mock-uuid")
		must(shed.GetBox(e.ctx, "found", pulumi.ID("1"), nil))
		e.equal(e.sent("shed:index:Box", `{}`).ReadRPC.PackageRef, "mock-uuid")
		e.resolves(shed.BoxExists(e.ctx, box.ID(), nil), true)
		e.equal(must(shed.LookupBox(e.ctx, &shed.LookupBoxArgs{Label: new("a")})).Label, new("a"))
		e.reply("shed:index:Box/open", map[string]any{"label": "open"})
		e.resolves(must(box.Open(e.ctx)).Label(), new("open"))
		e.sameJSON(string(must(os.ReadFile("../parameterized/shed/pulumi-plugin.json"))),
			`{"resource": true, "name": "barn", "version": "2.0.0", "parameterization": {"name": "shed", "version": "`+versionOf["parameterized"]+`", "value": "c2hlZA=="}}`)
	})
}
