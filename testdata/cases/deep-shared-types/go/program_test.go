package programs

import (
	"testing"

	"example.com/cases/deepsharedtypes/shed"
)

func TestDeepSharedTypes(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Root: shed.Step0Args{Left: shed.Step1Args{Right: shed.Step2Args{}}}}))
		e.sent("shed:index:Box", `{"root": {"left": {"right": {}}}}`)
	})
}
