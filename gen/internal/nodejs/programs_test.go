package nodejs_test

import (
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/sdktest"
)

// TestPrograms compiles and loads the SDK of every case, and runs the programs in the case's nodejs folder.
func TestPrograms(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	spotinst, example := sdktest.Spotinst(), filepath.Join("programs", "nodejs", "spotinst")
	spotinst.Options.SourceMaps = true
	w.add(spotinst, sdktest.Path("testdata", example), example)
	sdktest.WriteFile(t, filepath.Join(w.root, example, "schema.json"), sdktest.ReadFile(t, spotinst.Schema))
	for _, c := range sdktest.Cases(t, "nodejs") {
		w.add(c, filepath.Join(c.Dir, "nodejs"), filepath.Join("cases", c.Name, "nodejs"))
	}
	w.compile()
	w.run(t)
	w.checkWithOldest()
}
