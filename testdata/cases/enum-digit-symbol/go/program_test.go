package programs

import (
	"testing"

	"example.com/cases/enumdigitsymbol/shed"
)

func TestEnumDigitSymbol(t *testing.T) {
	run(t, func(e *engine) {
		e.equal([]shed.Size{shed.Size_2x, shed.Size_10_5, shed.SizeAsterisk, shed.SizeNone, shed.SizeClass}, []shed.Size{"2x", "10.5", "*", "None", "class"})
		e.equal([]shed.Step{shed.Step_1, shed.StepOne, shed.Step_20}, []shed.Step{-1, 1, 20})
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Size: shed.SizeAsterisk, Step: shed.StepPtr(-1)}))
		e.sent("shed:index:Box", `{"size": "*", "step": -1}`)
		e.resolves(box.Step, new(shed.Step_1))
	})
}
