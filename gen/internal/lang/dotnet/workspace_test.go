//go:build slow || dotnet

package dotnet_test

import (
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/roslyn"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
)

const language = "dotnet"

// generate writes a case's SDK and those that it refers to, and returns the job that compiles them.
func generate(t *testing.T, c sdktest.Case) roslyn.Job {
	t.Helper()
	job := roslyn.Job{SDK: t.TempDir(), Strict: true}
	c.Generate(t, language, job.SDK)
	if c.Refs != "" {
		refs, err := filepath.Glob(filepath.Join(c.Refs, "*"))
		if err != nil {
			t.Fatal(err)
		}
		for _, ref := range refs {
			dir := t.TempDir()
			sdktest.Case{Name: ref, Schema: ref, Refs: c.Refs}.Generate(t, language, dir)
			job.Needs = append(job.Needs, dir)
		}
	}
	return job
}

// compile does the jobs against the real runtime if the tests may use it, and otherwise against its declaration.
// The test fails for each error and each warning. It runs each program that a job leaves in a folder.
func compile(t *testing.T, cases []sdktest.Case, jobs []roslyn.Job) []roslyn.Result {
	t.Helper()
	runtime := roslyn.Declaration()
	if roslyn.CanRun {
		runtime = roslyn.Runtime(t)
	}
	results := roslyn.Compile(t, runtime, jobs)
	for i, result := range results {
		clean := true
		for _, r := range append(result.Programs, result) {
			for _, message := range append(r.Errors, r.Warnings...) {
				t.Errorf("%s: %s", cases[i].Name, message)
				clean = false
			}
		}
		if clean && jobs[i].Out != "" {
			if err := roslyn.Run(t, jobs[i].Out); err != nil {
				t.Errorf("%s: %v", cases[i].Name, err)
			}
		}
	}
	return results
}
