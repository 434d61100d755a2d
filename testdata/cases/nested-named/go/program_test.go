package programs

import (
	"testing"

	"example.com/cases/nestednamed/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestNestedNamed(t *testing.T) {
	run(t, func(e *engine) {
		lid := shed.LidArgs{Label: text("l")}
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{
			A: shed.LidArrayMap{"aB": shed.LidArray{lid}},
			B: shed.GradeMapArray{shed.GradeMap{"aB": shed.GradeLow}},
			C: shed.LidMapMapArray{shed.LidMapMap{"aB": shed.LidMap{"c_d": lid}}},
			D: shed.LidArrayArrayArray{shed.LidArrayArray{shed.LidArray{lid}}},
			E: shed.GradeArrayArrayMap{"aB": shed.GradeArrayArray{shed.GradeArray{shed.GradeHigh}}},
		}))
		e.sent("shed:index:Box", `{"a": {"aB": [{"label": "l"}]}, "b": [{"aB": "low"}], "c": [{"aB": {"c_d": {"label": "l"}}}],
	"d": [[[{"label": "l"}]]], "e": {"aB": [["high"]]}}`)
		e.resolves(box.C.Index(pulumi.Int(0)).MapIndex(text("aB")).MapIndex(text("c_d")).Label(), new("l"))
		e.resolves(box.E, map[string][][]shed.Grade{"aB": {{shed.GradeHigh}}})
	})
}
