package programs

import (
	"testing"

	"example.com/cases/submoduleimportorder/shed/store"
)

func TestSubmoduleImportOrder(t *testing.T) {
	run(t, func(e *engine) {
		must(store.NewBox(e.ctx, "box", &store.BoxArgs{Lid: store.LidArgs{}}))
		e.sent("shed:store:Box", `{"lid": {}}`)
	})
}
