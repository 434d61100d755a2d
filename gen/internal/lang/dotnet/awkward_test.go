//go:build slow || dotnet

package dotnet_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/internal/harness/roslyn"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestAwkward compiles the SDKs of random schemas with no warning and, on the real runtime, checks their values.
// AWKWARD_SEEDS sets the number of schemas.
func TestAwkward(t *testing.T) {
	t.Parallel()
	count, err := strconv.Atoi(os.Getenv("AWKWARD_SEEDS"))
	if err != nil {
		count = 20
	}
	var cases []sdktest.Case
	var jobs []roslyn.Job
	for _, a := range sdktest.AwkwardCases(t, language, 0, count) {
		job := generate(t, a.Case)
		if roslyn.CanRun {
			expected, err := json.Marshal(a)
			if err != nil {
				t.Fatal(err)
			}
			job.Out = t.TempDir()
			job.Programs = []roslyn.Program{roslyn.Test(t, testkit.ReadFile(t, testkit.Path("testdata", "programs", language, "Awkward.cs")))}
			testkit.WriteFile(t, filepath.Join(job.Out, "expected.json"), string(expected))
		}
		cases, jobs = append(cases, a.Case), append(jobs, job)
	}
	compile(t, cases, jobs)
}
