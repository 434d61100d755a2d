package programs

import (
	"testing"

	"example.com/cases/deprecationtext/shed"
)

func TestDeprecationText(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Label: text("a"), Grade: shed.GradeHigh}))
		e.sent("shed:index:Box", `{"label": "a", "grade": "high"}`)
		e.hasComment("deprecationtext/shed", "Deprecated: Use logs/*/today or C:\\users\\x1,\nnot \"\"\"this\"\"\" or `${that}` 100%s \"")
	})
}
