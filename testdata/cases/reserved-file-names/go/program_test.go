package programs

import (
	"testing"

	"example.com/cases/reservedfilenames/shed"
	"example.com/cases/reservedfilenames/shed/con_"
	"example.com/cases/reservedfilenames/shed/lpt0_"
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

		must(shed.NewAux(e.ctx, "a", nil))
		e.sent("shed:index:Aux", `{}`)
		must(shed.NewCom0(e.ctx, "a", nil))
		e.sent("shed:index:Com0", `{}`)
		must(lpt0_.NewBox(e.ctx, "a", nil))
		e.sent("shed:lpt0:Box", `{}`)
		must(con_.NewAux(e.ctx, "a", &con_.AuxArgs{Prn: con_.PrnArgs{Label: text("p")}, Port: con_.Lpt1Wide}))
		e.sent("shed:con:Aux", `{"port": "wide", "prn": {"label": "p"}}`)
	})
}
