package programs

import (
	"strconv"
	"testing"

	"example.com/cases/gountypeddefaults/shed/loft"
	"example.com/cases/gountypeddefaults/shed/yard"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestGoUntypedDefaults(t *testing.T) {
	run(t, func(e *engine) {
		for i, c := range []struct {
			ladder pulumi.Input
			want   string
		}{
			{loft.LadderArgs{}, `{"steps": 7}`},
			{&loft.LadderArgs{Steps: pulumi.Int(0), Foot: loft.FootArgs{}}, `{"steps": 0, "foot": {"grip": true}}`},
			{loft.LadderArgs{}.ToLadderOutput(), `{"steps": 7}`},
			{pulumi.Map{"foot": pulumi.Map{"grip": pulumi.Bool(false)}}, `{"steps": 7, "foot": {"grip": false}}`},
			{pulumi.Any(map[string]any{"steps": 0}), `{"steps": 0}`},
		} {
			must(yard.NewWall(e.ctx, strconv.Itoa(i), &yard.WallArgs{Ladder: c.ladder, Rack: yard.RackArgs{Ladder: c.ladder}}))
			e.sent("shed:yard:Wall", `{"ladder": `+c.want+`, "rack": {"ladder": `+c.want+`}}`)
			e.await(yard.MeasureOutput(e.ctx, yard.MeasureOutputArgs{Ladder: c.ladder}))
			e.sent("shed:yard:measure", `{"ladder": `+c.want+`}`)
		}
		must(yard.NewWall(e.ctx, "bare", &yard.WallArgs{Rack: yard.RackArgs{}}))
		e.sent("shed:yard:Wall", `{"rack": {}}`)

		e.setenv("LADDER_WIDTH", "0.5")
		must(yard.Measure(e.ctx, &yard.MeasureArgs{Ladder: loft.Ladder{}}))
		e.sent("shed:yard:measure", `{"ladder": {"steps": 7, "width": 0.5}}`)
		must(loft.NewHatch(e.ctx, "typed", &loft.HatchArgs{Ladder: loft.LadderArgs{}}))
		e.sent("shed:loft:Hatch", `{"ladder": {"steps": 7, "width": 0.5}}`)
	})
}
