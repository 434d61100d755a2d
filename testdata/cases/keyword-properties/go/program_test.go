package programs

import (
	"testing"

	"example.com/cases/keywordproperties/shed"
)

func TestKeywordProperties(t *testing.T) {
	run(t, func(e *engine) {
		const names = "class from lambda async default delete function type func range str int list property builtins self"
		box, lid, query := &shed.BoxArgs{}, &shed.LidArgs{}, &shed.LookupBoxArgs{}
		want := fill(names, box, lid, query)
		box.Lid = lid
		must(shed.NewBox(e.ctx, "box", box))
		e.sent("shed:index:Box", `{`+want+`, "lid": {`+want+`}}`)
		e.equal(must(shed.LookupBox(e.ctx, query)), (*shed.LookupBoxResult)(query))
		e.sent("shed:index:getBox", `{`+want+`}`)
	})
}
