package programs

import (
	"testing"

	"example.com/cases/numberdefaults/shed"
)

func TestNumberDefaults(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewBox(e.ctx, "box", nil))
		e.sent("shed:index:Box", `{"tiny": 1e-9, "fine": 0.123456789012, "whole": 2, "huge": 1e21, "zero": 0, "off": false, "blank": ""}`)
	})
}
