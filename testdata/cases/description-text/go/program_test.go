package programs

import (
	"testing"

	"example.com/cases/descriptiontext/shed"
)

func TestDescriptionText(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Label: text("a"), Grade: shed.GradeHigh}))
		e.sent("shed:index:Box", `{"label": "a", "grade": "high"}`)
		e.hasComment("descriptiontext/shed", "Matches logs/*/today, \"\"\" and C:\\new\\x1\\users; ends with \"")
	})
}
