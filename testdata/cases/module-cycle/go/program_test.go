package programs

import (
	"testing"

	"example.com/cases/modulecycle/shed/east"
	"example.com/cases/modulecycle/shed/west"
)

func TestModuleCycle(t *testing.T) {
	run(t, func(e *engine) {
		box := must(east.NewBox(e.ctx, "east", &east.BoxArgs{Lid: west.LidArgs{Grade: east.GradeLow}}))
		e.sent("shed:east:Box", `{"lid": {"grade": "low"}}`)
		e.resolves(box.Lid, &west.Lid{Grade: new("low")})
		must(west.NewBox(e.ctx, "west", &west.BoxArgs{Lid: east.LidArgs{Grade: west.GradeHigh}}))
		e.sent("shed:west:Box", `{"lid": {"grade": "high"}}`)
	})
}
