package programs

import (
	"testing"

	"example.com/cases/gooverlays/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

func TestGoOverlays(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewCrate(e.ctx, "crate"))
		e.equal(e.sent("shed:index:Crate", `{"label": "v`+versionOf["go-overlays"]+`"}`).RegisterRPC.Version, versionOf["go-overlays"])
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Lid: shed.LidArgs{Label: text("a")}, Size: new(shed.Size("big"))}))
		e.sent("shed:index:Box", `{"lid": {"label": "a"}, "size": "big"}`)
		e.resolves(pulumix.Apply(box.Lid, func(lid *shed.Lid) string { return *lid.Label }), "a")
		e.resolves(pulumix.Apply(shed.LidArgs{Label: text("b")}, func(lid shed.Lid) string { return *lid.Label }), "b")
	})
}
