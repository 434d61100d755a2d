//go:build !bare

package nodejs_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestPrograms compiles and loads the SDK of every case, and runs the programs in the case's nodejs folder.
func TestPrograms(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	spotinst, example := sdktest.Spotinst(), filepath.Join("programs", "nodejs", "spotinst")
	spotinst.Options.SourceMaps = true
	w.add(spotinst, testkit.Path("testdata", example), example)
	testkit.WriteFile(t, filepath.Join(w.root, example, "schema.json"), testkit.ReadFile(t, spotinst.Schema))
	for _, c := range sdktest.Cases(t, "nodejs") {
		w.add(c, filepath.Join(c.Dir, "nodejs"), filepath.Join("cases", c.Name, "nodejs"))
	}
	w.compile()
	w.run(t)

	// A library that infers our types has to be able to name them, whichever compiler it uses.
	library := filepath.Join("cases", "nodejs-imports", "nodejs", "library")
	source := filepath.Join(w.root, library+".ts")
	w.checkWithOldest(source)
	w.checkWithNewest(source)
	for _, declarations := range []string{library, filepath.Join("out-3.8", "library"), filepath.Join("out-7", library)} {
		text := testkit.ReadFile(t, filepath.Join(w.root, declarations+".d.ts"))
		if !strings.Contains(text, `import("@pulumi/shed/types/output/store/v1").Lid`) {
			t.Errorf("%s.d.ts does not name the type by its public path:\n%s", declarations, text)
		}
	}
}
