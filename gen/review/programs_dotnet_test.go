//go:build slow || dotnet

package review_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/roslyn"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

const csharpUsings = "using System.Threading.Tasks;\nusing Pulumi;\nusing P = Pulumi.P;\n"

// TestDotnetPrograms compiles the programs. An edge one is built as a project is that allows no warnings.
// A missing input shows only when a program runs, which needs the real runtime: without that, one that is marked "run" only has to compile.
func TestDotnetPrograms(t *testing.T) {
	t.Parallel()
	checkPrograms(t, "dotnet", func(t *testing.T, projects []*project) {
		runtime := roslyn.Declaration()
		if roslyn.CanRun {
			runtime = roslyn.Runtime(t)
		}
		dir := t.TempDir()
		var jobs []roslyn.Job
		var trials [][]*trial
		for _, p := range projects {
			for name, text := range p.sdk {
				testkit.WriteFile(t, filepath.Join(dir, p.name, name), text)
			}
			job := roslyn.Job{SDK: filepath.Join(dir, p.name)}
			var compiled []*trial
			for _, tr := range p.trials {
				tr.source = review.Source{Path: "Program.cs", Text: csharpUsings + tr.text}
				if tr.run && roslyn.CanRun {
					program := roslyn.Test(t, csharpUsings+"await Engine.Run(async engine =>\n{\nawait Task.Yield();\n"+tr.text+"});\n")
					jobs = append(jobs, roslyn.Job{SDK: job.SDK, Out: filepath.Join(dir, tr.name), Programs: []roslyn.Program{program}})
					trials = append(trials, []*trial{tr})
					continue
				}
				tr.shouldFail = tr.shouldFail && !tr.run
				job.Programs = append(job.Programs, roslyn.Program{Name: tr.name, Files: map[string]string{tr.source.Path: tr.source.Text}})
				compiled = append(compiled, tr)
			}
			if len(compiled) > 0 {
				jobs, trials = append(jobs, job), append(trials, compiled)
			}
		}
		for i, result := range roslyn.Compile(t, runtime, jobs) {
			if len(result.Errors) > 0 {
				t.Fatalf("%s does not compile: %q", jobs[i].SDK, result.Errors)
			}
			for j, tr := range trials[i] {
				tr.errors = result.Programs[j].Errors
				if jobs[i].Out != "" && len(tr.errors) == 0 {
					if err := roslyn.Run(t, jobs[i].Out); err != nil {
						tr.errors = []string{err.Error()}
					}
				} else if tr.edge {
					tr.errors = slices.Concat(tr.errors, result.Programs[j].Warnings)
				}
			}
		}
	})
}
