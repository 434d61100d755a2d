package programs

import (
	"testing"

	"example.com/cases/functionforms/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestFunctionForms(t *testing.T) {
	run(t, func(e *engine) {
		e.reply("shed:index:join", map[string]any{"result": "a-b"})
		e.equal(must(shed.Join(e.ctx, "-", []string{"a", "b"}, nil)), "a-b")
		e.sent("shed:index:join", `{"separator": "-", "parts": ["a", "b"]}`)
		e.resolves(shed.JoinOutput(e.ctx, text(""), pulumi.StringArray{text("a")}, text("!")), "a-b")
		e.sent("shed:index:join", `{"separator": "", "parts": ["a"], "suffix": "!"}`)

		e.reply("shed:index:listSizes", map[string]any{"sizes": []int{1, 2}})
		e.equal(must(shed.ListSizes(e.ctx)), []int{1, 2})
		e.resolves(shed.ListSizesOutput(e.ctx), []int{1, 2})
		e.equal(must(shed.GetLid(e.ctx, &shed.GetLidArgs{Label: "a"})).Label, "a")
		e.resolves(shed.WatchOutput(e.ctx, shed.WatchOutputArgs{Label: text("w")}).Label(), new("w"))
		e.equal(shed.Reset(e.ctx, &shed.ResetArgs{Hard: new(false)}), nil)
		e.sent("shed:index:reset", `{"hard": false}`)

		must(shed.FindBox(e.ctx, &shed.FindBoxArgs{Filter: &shed.Filter{}}))
		e.sent("shed:index:findBox", `{"filter": {"limit": 10}, "zone": "north"}`)
		e.resolves(shed.FindBoxOutput(e.ctx, shed.FindBoxOutputArgs{Filter: shed.FilterArgs{}}).Zone(), new("north"))
		e.sent("shed:index:findBox", `{"filter": {"limit": 10}, "zone": "north"}`)
	})
}
