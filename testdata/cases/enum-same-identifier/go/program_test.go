package programs

import (
	"testing"

	"example.com/cases/enumsameidentifier/shed"
)

func TestEnumSameIdentifier(t *testing.T) {
	run(t, func(e *engine) {
		e.equal(
			[]shed.Mode{shed.Mode_Read_Only, shed.Mode_Read_only, shed.ModeReadDotOnly, shed.ModeFast, shed.ModeFast_2},
			[]shed.Mode{"read-only", "read_only", "read.only", "fast", "Fast"},
		)
	})
}
