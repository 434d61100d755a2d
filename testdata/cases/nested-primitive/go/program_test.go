package programs

import (
	"testing"

	"example.com/cases/nestedprimitive/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestNestedPrimitive(t *testing.T) {
	run(t, func(e *engine) {
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{
			A: pulumi.Float64ArrayArrayArray{pulumi.Float64ArrayArray{pulumi.Float64Array{pulumi.Float64(0.5)}}},
			B: pulumi.StringArrayMapMap{"x": pulumi.StringArrayMap{"y": pulumi.StringArray{text("z")}}},
			C: pulumi.MapMapMap{"x": pulumi.MapMap{"y": pulumi.Map{"z": pulumi.Bool(true)}}},
		}))
		e.sent("shed:index:Box", `{"a": [[[0.5]]], "b": {"x": {"y": ["z"]}}, "c": {"x": {"y": {"z": true}}}}`)
		e.resolves(box.A, [][][]float64{{{0.5}}})
		e.resolves(box.B, map[string]map[string][]string{"x": {"y": {"z"}}})
		e.resolves(box.C, map[string]map[string]map[string]any{"x": {"y": {"z": true}}})
	})
}
