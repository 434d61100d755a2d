//go:build slow

package nodejs_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestProgramsOnTheOldestRuntime(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	modules := filepath.Join(w.root, "node_modules")
	w.must(os.Remove(modules))
	w.must(os.Symlink(testkit.Path(".tools", "oldest", "node_modules"), modules))
	spotinst, example := sdktest.Spotinst().ForOldest(), filepath.Join("programs", "nodejs", "spotinst")
	w.add(spotinst, testkit.Path("testdata", example), example)
	w.jobs[0].Programs = slices.DeleteFunc(w.jobs[0].Programs, func(file string) bool { return filepath.Base(file) == "sourcemap.test.js" })
	for _, c := range sdktest.OldestCases(t, "nodejs") {
		w.add(c, filepath.Join(c.Dir, "nodejs"), filepath.Join("cases", c.Name, "nodejs"))
	}
	// The SDKs' declarations have to fit this runtime's. The tests' stand-in for the engine need not.
	testkit.Run(t, w.root, "tsc", "-p", w.project(append(w.declarations, filepath.Join(example, "node.ts")), map[string]any{"module": "nodenext", "noEmit": true}))
	testkit.Run(t, w.root, "tsc", "-p", w.project(w.sources, map[string]any{"module": "nodenext", "noCheck": true}))
	w.run(t)
}
