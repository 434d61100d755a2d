package programs

import (
	"testing"

	"example.com/cases/functionnamecollision/shed"
)

func TestFunctionNameCollision(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.GetLid(e.ctx, &shed.GetLidArgs{}))
		e.sent("shed:index:getLid", `{}`)
		shed.GetLidOutput(e.ctx, shed.GetLidOutputArgs{})
		e.sent("shed:index:getLid", `{}`)
		must(shed.GetLidOutputFunc(e.ctx, &shed.GetLidOutputFuncArgs{}))
		e.sent("shed:index:getLidOutput", `{}`)
		shed.GetLidOutputFuncOutput(e.ctx, shed.GetLidOutputFuncOutputArgs{})
		e.sent("shed:index:getLidOutput", `{}`)
		e.reply("shed:index:getBox", map[string]any{"hits": []any{map[string]any{"note": "n"}}})
		e.equal(must(shed.LookupBox(e.ctx, nil)), &shed.LookupBoxResult{Hits: []shed.GetBoxResult{{Note: new("n")}}})
	})
}
