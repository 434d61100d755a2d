package programs

import (
	"testing"

	"example.com/cases/emptyshapes/shed"
)

func TestEmptyShapes(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewBare(e.ctx, "bare", nil))
		e.sent("shed:index:Bare", `{}`)
		must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Lid: shed.LidArgs{}}))
		e.sent("shed:index:Box", `{"lid": {}}`)
		e.equal(shed.Ping(e.ctx), nil)
		e.sent("shed:index:ping", `{}`)
		e.equal(must(shed.GetNothing(e.ctx, nil)), &shed.GetNothingResult{})
		e.sent("shed:index:getNothing", `{}`)
	})
}
