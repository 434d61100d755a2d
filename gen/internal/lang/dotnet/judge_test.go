//go:build slow || dotnet

package dotnet_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/roslyn"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestVerdictsOnStructs backs the verdicts that depend on a type being a struct in C#, or an object.
// The review's own cases have the rest. An ordinary program has to stop compiling exactly if the verdict is "breaks".
func TestVerdictsOnStructs(t *testing.T) {
	t.Parallel()
	const (
		count = "properties: {a: {type: integer}}"
		grade = "properties: {a: {$ref: '#/types/shed:index:Grade'}}"
		must  = ", required: [a]"
	)
	changes := []struct {
		before, after, program string
		want                   review.Level
	}{
		{count + must, count, "Input<int> a = box.A;", review.Breaks},
		{count, count + must, "box.A.Apply(a => a ?? 0);", review.Breaks},
		{grade, grade + must, "box.A.Apply(a => a.HasValue);", review.Breaks},
		{"properties: {a: {$ref: 'pulumi.json#/Any'}}", "properties: {a: {type: string}}", "box.A.Apply(a => (string?)a);", review.MayBreak},
		{"inputProperties: {a: {type: string}}", "inputProperties: {a: {$ref: 'pulumi.json#/Any'}}", `new BoxArgs { A = "a" }.ToString();`, review.MayBreak},
		{"inputProperties: {a: {type: object}}", "inputProperties: {a: {$ref: 'pulumi.json#/Any'}}", `new BoxArgs { A = { ["k"] = "v" } }.ToString();`, review.Breaks},
	}
	var jobs []roslyn.Job
	for _, change := range changes {
		var packages []*schema.Package
		for _, box := range []string{change.before, change.after} {
			c := sdktest.Case{Schema: filepath.Join(t.TempDir(), "schema.yaml")}
			testkit.WriteFile(t, c.Schema, fmt.Sprintf(
				"name: shed\nversion: 1.0.0\nresources: {shed:index:Box: {%s}}\ntypes: {shed:index:Grade: {type: string, enum: [{value: low}]}}", box))
			pkg, err := c.Load()
			if err != nil {
				t.Fatal(err)
			}
			job := generate(t, c)
			text := "using Pulumi;\nusing Pulumi.Shed;\nvar box = new Box(\"b\");\n" + change.program
			job.Programs = []roslyn.Program{{Name: "Program", Files: map[string]string{"Program.cs": text}}}
			packages, jobs = append(packages, pkg), append(jobs, job)
		}
		report, err := review.Compare(packages[0], packages[1], gen.Options{Languages: []string{language}})
		if err != nil || len(report.Changes) != 1 || report.Changes[0].Impact.Of(language) != change.want {
			t.Errorf("%s to %s: want one finding that is %v, got %+v, %v", change.before, change.after, change.want, report, err)
		}
	}
	results := roslyn.Compile(t, roslyn.Declaration(), jobs)
	for i, change := range changes {
		before, after := results[2*i].Programs[0].Errors, results[2*i+1].Programs[0].Errors
		if len(before) > 0 || (len(after) > 0) != (change.want == review.Breaks) {
			t.Errorf("%s has the errors %q before and %q after", change.program, before, after)
		}
	}
}
