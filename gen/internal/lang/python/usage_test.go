//go:build !bare

package python_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestUsage does to an SDK what programs do: pickle it, mock it, vendor it and infer a component from it.
func TestUsage(t *testing.T) {
	t.Parallel()
	runEach(t, "python", usageJobs(t))
}

func usageJobs(t *testing.T) []job {
	t.Helper()
	c := sdktest.Case{Name: "usage", Schema: testkit.Path("testdata", "cases", "usage", "schema.json")}
	installed, vendored := t.TempDir(), t.TempDir()
	generate(t, c, installed)
	if err := os.CopyFS(filepath.Join(vendored, "vendor", "tools"), os.DirFS(filepath.Join(installed, "pulumi_shed"))); err != nil {
		t.Fatal(err)
	}
	jobs := []job{{"vendored", []string{program("usage/vendored.py")}, []string{vendored}}}
	for _, name := range []string{"component", "dynamic_provider", "newer_runtime", "threads"} {
		jobs = append(jobs, job{name, []string{program("usage/" + name + ".py")}, []string{installed}})
	}
	for _, mark := range []string{"_PULUMI_NAME", "_PULUMI_INPUT_TYPE"} {
		jobs = append(jobs, job{"without " + mark, []string{program("usage/renamed_mark.py"), mark}, []string{installed}})
	}
	for _, mocked := range []string{"runtime", "files", "package", "modules", "submodule"} {
		jobs = append(jobs, job{"mocked " + mocked, []string{program("usage/mocks.py"), mocked}, []string{installed}})
	}
	return jobs
}
