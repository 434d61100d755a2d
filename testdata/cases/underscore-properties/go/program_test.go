package programs

import (
	"testing"

	"example.com/cases/underscoreproperties/shed"
)

func TestUnderscoreProperties(t *testing.T) {
	run(t, func(e *engine) {
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{
			UnderscoreRev: text("r"), UnderscoreUnderscoreKind: text("k"),
			Lid: shed.LidArgs{UnderscoreRev: text("r"), UnderscoreUnderscoreKind: text("k")},
		}))
		e.sent("shed:index:Box", `{"_rev": "r", "__kind": "k", "lid": {"_rev": "r", "__kind": "k"}}`)
		e.resolves(box.UnderscoreRev, new("r"))
		e.resolves(box.Lid.UnderscoreRev(), new("r"))
	})
}
