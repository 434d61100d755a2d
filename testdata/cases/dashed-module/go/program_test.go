package programs

import (
	"testing"

	"example.com/cases/dashedmodule/shed"
	"example.com/cases/dashedmodule/shed/cold-store"
)

func TestDashedModule(t *testing.T) {
	run(t, func(e *engine) {
		must(coldstore.NewBox(e.ctx, "box", &coldstore.BoxArgs{Grade: coldstore.GradeLow}))
		e.sent("shed:cold-store:Box", `{"grade": "low"}`)
		rack := must(shed.NewRack(e.ctx, "rack", &shed.RackArgs{Lid: coldstore.LidArgs{Label: text("a")}}))
		e.resolves(rack.Lid, &coldstore.Lid{Label: new("a")})
	})
}
