package programs

import (
	"testing"

	"example.com/cases/unionenvironment/shed"
)

func TestUnionEnvironment(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewBox(e.ctx, "unset", nil))
		e.sent("shed:index:Box", `{"size": 1}`)
		e.setenv("SHED_SIZE", "5417")
		must(shed.NewBox(e.ctx, "set", nil))
		e.sent("shed:index:Box", `{"size": "5417"}`)
	})
}
