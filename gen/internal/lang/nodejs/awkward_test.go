//go:build !bare

package nodejs_test

import (
	"flag"
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

var (
	firstSeed = flag.Int("awkward.first", 1, "the first seed of the random schemas")
	seeds     = flag.Int("awkward.count", 30, "how many random schemas to try")
)

// TestAwkwardSchemas finds that random schemas with awkward names and text give SDKs
// that type-check and run, and from which every string comes back unchanged.
func TestAwkwardSchemas(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	for _, a := range sdktest.AwkwardCases(t, "nodejs", *firstSeed, *seeds) {
		dir := filepath.Join("programs", "nodejs", a.Name)
		w.add(a.Case, testkit.Path("testdata", "programs", "nodejs", "awkward"), dir)
		w.writeJSON(filepath.Join(dir, "expected.json"), a)
	}
	w.compile()
	w.run(t)
}
