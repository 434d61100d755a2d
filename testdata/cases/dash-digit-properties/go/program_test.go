package programs

import (
	"testing"

	"example.com/cases/dashdigitproperties/shed"
)

func TestDashDigitProperties(t *testing.T) {
	run(t, func(e *engine) {
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{MaxAge: text("a"), Value3DMode: text("b"), Lid: shed.LidArgs{MaxAge: text("c"), Value3DMode: text("d")}}))
		e.sent("shed:index:Box", `{"max-age": "a", "3dMode": "b", "lid": {"max-age": "c", "3dMode": "d"}}`)
		e.resolves(box.Value3DMode, new("b"))
		e.resolves(box.Lid.Value3DMode(), new("d"))
		must(shed.NewBox(e.ctx, "bare", &shed.BoxArgs{MaxAge: text("a")}))
		e.sent("shed:index:Box", `{"max-age": "a"}`)
		found := must(shed.LookupBox(e.ctx, &shed.LookupBoxArgs{MaxAge: new("a"), Value3DMode: new("b")}))
		e.sent("shed:index:getBox", `{"max-age": "a", "3dMode": "b"}`)
		e.equal(found, &shed.LookupBoxResult{MaxAge: new("a"), Value3DMode: new("b")})
	})
}
