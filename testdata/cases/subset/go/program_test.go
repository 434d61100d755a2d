package programs

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/cases/subset/shed/store"
)

func TestSubset(t *testing.T) {
	run(t, func(e *engine) {
		must(store.NewBoxArgsResource(e.ctx, "box", &store.BoxArgsResourceArgs{Lid: store.LidArgs{Grade: store.GradeLow}}))
		e.sent("shed:store:BoxArgs", `{"lid": {"grade": "low"}}`)
		files := must(filepath.Glob("../subset/shed/[s-z]*/*"))
		for i := range files {
			files[i] = filepath.Base(files[i])
		}
		e.equal(files, []string{"boxArgsResource.go", "init.go", "pulumiEnums.go", "pulumiTypes.go"})
		e.equal(strings.Contains(string(must(os.ReadFile("../subset/shed/store/pulumiTypes.go"))), "Hinge"), false)
	})
}
