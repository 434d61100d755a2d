package programs

import (
	"testing"

	"example.com/cases/enumoperatorempty/shed"
)

func TestEnumOperatorEmpty(t *testing.T) {
	run(t, func(e *engine) {
		for value, op := range map[string]shed.Op{"<": shed.OpLess, ">": shed.OpGreater, "<=": shed.Op_, ">=": shed.OpGreaterEqual, "": shed.OpEmpty} {
			must(shed.NewBox(e.ctx, "box"+value, &shed.BoxArgs{Op: op}))
			e.sent("shed:index:Box", `{"op": "`+value+`"}`)
		}
	})
}
