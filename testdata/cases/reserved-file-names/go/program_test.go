package programs

import (
	"testing"

	"example.com/cases/reservedfilenames/shed"
)

func TestReservedFileNames(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewIndex(e.ctx, "a", nil))
		e.sent("shed:index:Index", `{}`)
		must(shed.NewUtilities(e.ctx, "a", nil))
		e.sent("shed:index:Utilities", `{}`)
		must(shed.NewInit(e.ctx, "a", nil))
		e.sent("shed:index:Init", `{}`)
		must(shed.NewDoc(e.ctx, "a", nil))
		e.sent("shed:index:Doc", `{}`)
		must(shed.NewOutputs(e.ctx, "a", nil))
		e.sent("shed:index:Outputs", `{}`)
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Lid: shed.LidArgs{Label: text("a")}}))
		e.resolves(box.Lid, &shed.Lid{Label: new("a")})
	})
}
