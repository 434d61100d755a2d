//go:build slow || dotnet

package dotnet_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/roslyn"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestCases compiles each case's SDK and, on the real runtime, runs its program.
func TestCases(t *testing.T) {
	t.Parallel()
	var cases []sdktest.Case
	var jobs []roslyn.Job
	add := func(c sdktest.Case, program string) {
		job := generate(t, c)
		if program != "" {
			// Reading it also shows, without the runtime, that it is there.
			if text := testkit.ReadFile(t, program); roslyn.CanRun {
				job.Out, job.Programs = t.TempDir(), []roslyn.Program{roslyn.Test(t, text)}
			}
		}
		cases, jobs = append(cases, c), append(jobs, job)
	}
	for _, c := range sdktest.AllCases(t, "cases") {
		refusals, _ := filepath.Glob(filepath.Join(c.Dir, "error-*.txt"))
		switch others := len(c.Options.Languages) > 0 && !slices.Contains(c.Options.Languages, language); {
		case others && lacksOverlay(c), c.Has("error-" + language + ".txt"):
		case others || len(refusals) > 0:
			// What is awkward for another language has to compile in this one.
			add(c, "")
		case !c.Has("error.txt"):
			add(c, filepath.Join(c.Dir, language, "Program.cs"))
		}
	}
	add(sdktest.Spotinst(), testkit.Path("testdata", "programs", language, "StatefulNode.cs"))
	compile(t, cases, jobs)
}

// lacksOverlay reports whether a case is refused because it leaves a type to the overlays of other languages.
func lacksOverlay(c sdktest.Case) bool {
	if !c.Has("overlays") {
		return false
	}
	_, err := c.Plan(language)
	return err != nil && strings.Contains(err.Error(), "no overlay for .NET declares it")
}
