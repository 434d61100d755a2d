package programs

import (
	"testing"

	"example.com/cases/unuseddeprecatedoutput/shed"
)

func TestUnusedDeprecatedOutput(t *testing.T) {
	run(t, func(e *engine) {
		e.reply("shed:index:getBox", map[string]any{"label": "new", "oldLabel": "old"})
		e.equal(must(shed.GetBox(e.ctx, nil)), &shed.GetBoxResult{Label: new("new"), OldLabel: new("old")})
		e.hasComment("unuseddeprecatedoutput/shed", "Deprecated: Read label instead.")
	})
}
