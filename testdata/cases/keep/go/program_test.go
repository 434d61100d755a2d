package programs

import (
	"testing"

	"example.com/cases/keep/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestKeep(t *testing.T) {
	run(t, func(e *engine) {
		release := must(shed.NewRelease(e.ctx, "release", &shed.ReleaseArgs{Lid: shed.LidArgs{Width: pulumi.Int(1)}}))
		e.sent("shed:index:Release", `{"lid": {"width": 1}}`)
		e.resolves(release.Note.Elem(), "")
		must(shed.GetRelease(e.ctx))
		must(shed.GetReleaseResource(e.ctx, "found", pulumi.ID("id"), nil))
		must(shed.NewLidResource(e.ctx, "lid", &shed.LidResourceArgs{Weight: pulumi.Float64(2)}))
		e.sent("shed:index:Lid", `{"weight": 2}`)
	})
}
