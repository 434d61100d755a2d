package programs

import (
	"testing"

	"example.com/cases/enumvaluetext/shed"
)

func TestEnumValueText(t *testing.T) {
	run(t, func(e *engine) {
		e.equal([]shed.Sep{shed.SepQuote, shed.SepApostrophe, shed.SepPath, shed.SepLine, shed.SepPercent}, []shed.Sep{`a"b`, "a'b", `C:\new`, "a\nb", "5%d"})
	})
}
