//go:build slow

package python_test

import (
	"slices"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestProgramsOnTheOldestRuntime(t *testing.T) {
	t.Parallel()
	// That case reads classes out of unions. The case old-runtime has what an SDK for this runtime does with them.
	cases := slices.DeleteFunc(sdktest.OldestCases(t, "python"), func(c sdktest.Case) bool { return c.Name == "python-unions" })
	jobs := jobsOf(t, append(cases, sdktest.Spotinst().ForOldest()))
	runEach(t, testkit.Path(".tools", "oldest", "venv", "bin", "python"), jobs)
}
