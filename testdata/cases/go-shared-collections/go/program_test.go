package programs

import (
	"testing"

	"example.com/cases/sharedcollections/barn/loft"
	"example.com/cases/sharedcollections/shed/east"
	"example.com/cases/sharedcollections/shed/west"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

func TestSharedCollections(t *testing.T) {
	run(t, func(e *engine) {
		// No other case has this type, so this SDK's Output is the one that the runtime knows.
		want := map[string][][]map[string]string{"x": {{{"k": "a"}}}}
		grids := text("a").ToStringOutput().ApplyT(func(string) map[string][][]map[string]string { return want })
		bales := pulumi.ToSecret(west.BaleMap{"x": loft.BaleArgs{Weight: pulumi.Int(3)}})
		sacks := text("a").ToStringOutput().ApplyT(func(string) []loft.Sack { return []loft.Sack{{}} })
		const sent = `{"grids": {"x": [[{"k": "a"}]]}, "bales": {"secret": {"x": {"weight": 3}}}, "sacks": [{}]}`

		must(east.NewBox(e.ctx, "east", &east.BoxArgs{
			Grids: grids.(east.StringMapArrayArrayMapOutput), Bales: bales.(east.BaleMapOutput), Sacks: sacks.(east.SackArrayOutput),
		}))
		e.sent("shed:east:Box", sent)
		must(west.NewBox(e.ctx, "west", &west.BoxArgs{
			Grids: grids.(west.StringMapArray_ArrayMapOutput), Bales: bales.(west.BaleMapOutput), Sacks: sacks.(west.SackArrayOutput),
		}))
		e.sent("shed:west:Box", sent)

		// The SDK of barn has an Output of its own for a grid, and only one of the two can be registered.
		grid := grids.(west.StringMapArray_ArrayMapOutput).MapIndex(text("x"))
		e.resolves(grid.Index(pulumi.Int(0)), want["x"][0])
		typed := pulumix.MustConvertTyped[[][]map[string]string](grid)
		must(loft.NewStack(e.ctx, "stack", &loft.StackArgs{Grid: loft.StringMapArrayArrayOutput(typed)}))
		e.sent("barn:loft:Stack", `{"grid": [[{"k": "a"}]]}`)
	})
}
