//go:build slow

package python_test

import (
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestOldestAndNewestPython runs every program on the oldest Python that an SDK's manifest admits, and on the newest there is.
func TestOldestAndNewestPython(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	generate(t, sdktest.Spotinst(), dir)
	_, declared, _ := strings.Cut(testkit.ReadFile(t, glob(t, dir, "pyproject.toml")[0]), `requires-python = ">=`)
	oldest, _, _ := strings.Cut(declared, `"`)

	jobs := append(caseJobs(t), usageJobs(t)...)
	for _, version := range []string{oldest, "3.14"} {
		t.Run(version, func(t *testing.T) {
			runEach(t, testkit.Path(".tools", "python", version, "bin", "python"), jobs)
		})
	}
}
