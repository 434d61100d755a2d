package programs

import (
	"testing"

	"example.com/cases/reservedmodules/shed"
	"example.com/cases/reservedmodules/shed/config"
	"example.com/cases/reservedmodules/shed/input"
	"example.com/cases/reservedmodules/shed/internal_"
	"example.com/cases/reservedmodules/shed/outputs"
	"example.com/cases/reservedmodules/shed/types"
	"example.com/cases/reservedmodules/shed/utilities"
)

func TestReservedModules(t *testing.T) {
	run(t, func(e *engine) {
		must(types.NewBox(e.ctx, "box", nil))
		e.sent("shed:types:Box", `{}`)
		must(config.NewBox(e.ctx, "box", nil))
		e.sent("shed:config:Box", `{}`)
		must(input.NewBox(e.ctx, "box", nil))
		e.sent("shed:input:Box", `{}`)
		must(internal_.NewBox(e.ctx, "box", nil))
		e.sent("shed:internal:Box", `{}`)
		must(utilities.NewBox(e.ctx, "box", nil))
		e.sent("shed:utilities:Box", `{}`)
		must(outputs.NewBox(e.ctx, "box", nil))
		e.sent("shed:outputs:Box", `{}`)
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Lid: shed.LidArgs{Label: text("a")}}))
		e.resolves(box.Lid, &shed.Lid{Label: new("a")})
		e.equal(config.GetZone(e.ctx), "south")
	}, "shed:zone", "south")
}
