package programs

import (
	"testing"

	"example.com/cases/recursivedefaults/shed"
)

func TestRecursiveDefaults(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Root: shed.NodeArgs{
			Next: shed.NodeArgs{}, Kids: shed.NodeArray{shed.NodeArgs{}}, ByName: shed.NodeMap{"a": shed.NodeArgs{}},
		}}))
		e.sent("shed:index:Box", `{"root": {"weight": 1, "next": {"weight": 1}, "kids": [{}], "byName": {"a": {}}}}`)
	})
}
