//go:build slow

package java_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// newJob generates a case's SDK and those that it refers to. The job runs the programs in the given folders.
func newJob(t *testing.T, c sdktest.Case, programs ...string) sdktest.JavaJob {
	t.Helper()
	job, cases := sdktest.JavaJob{Strict: true}, []sdktest.Case{c}
	if c.Refs != "" {
		refs, _ := filepath.Glob(filepath.Join(c.Refs, "*"))
		for _, ref := range refs {
			cases = append(cases, sdktest.Case{Name: filepath.Base(ref), Schema: ref, Refs: c.Refs})
		}
	}
	for _, c := range cases {
		job.SDKs = append(job.SDKs, t.TempDir())
		c.Generate(t, "java", job.SDKs[len(job.SDKs)-1])
	}
	for _, dir := range programs {
		job.Programs = append(job.Programs, sdktest.JavaProgram{Dir: dir, Run: true})
	}
	return job
}

func wantNoErrors(t *testing.T, name string, result sdktest.JavaResult) {
	t.Helper()
	if errors := slices.Concat(append(result.Programs, result.Errors)...); len(errors) > 0 {
		t.Errorf("%s:\n%s", name, strings.Join(errors[:min(len(errors), 5)], "\n"))
	}
}

// TestCases compiles each case's SDK without a warning, runs its program on
// the runtime's mocks, and holds its declarations to the classes that javac made.
func TestCases(t *testing.T) {
	t.Parallel()
	cases := sdktest.Cases(t, "java")
	var jobs []sdktest.JavaJob
	for _, c := range cases {
		programs, _ := filepath.Glob(filepath.Join(c.Dir, "java"))
		jobs = append(jobs, newJob(t, c, programs...))
	}
	wide := wideCase(t)
	cases = append(cases, sdktest.Spotinst(), wide)
	jobs = append(jobs, newJob(t, sdktest.Spotinst(), testkit.Path("testdata", "programs", "java", "spotinst")), newJob(t, wide, wide.Dir))

	results := map[string]sdktest.JavaResult{}
	for i, result := range sdktest.RunJava(t, jobs) {
		wantNoErrors(t, cases[i].Name, result)
		results[cases[i].Name] = result
	}
	if t.Failed() {
		return
	}
	sdktest.CheckDeclarations(t, "java", cases, func(t *testing.T, cases []sdktest.Case) (exports [][]sdktest.Export) {
		for _, c := range cases {
			exports = append(exports, exportsOf(t, c, results[c.Name]))
		}
		return exports
	})
}

// wideCase has more inputs than a method of the JVM can have parameters. Its program is beside its schema.
func wideCase(t *testing.T) sdktest.Case {
	t.Helper()
	var properties, setters, sent []string
	for i := range 300 {
		properties = append(properties, fmt.Sprintf(`"p%d": {"type": "integer"}`, i))
		setters, sent = append(setters, fmt.Sprintf("builder.p%d(%[1]d);", i)), append(sent, fmt.Sprintf("p%d: %[1]d", i))
	}
	c := sdktest.Case{Name: "wide", Dir: t.TempDir()}
	c.Schema = filepath.Join(c.Dir, "schema.json")
	testkit.WriteFile(t, c.Schema, fmt.Sprintf(`{"name": "shed", "version": "1.0.0",
		"resources": {"shed:index:Box": {"inputProperties": {%s}, "properties": {%[1]s}}},
		"functions": {"shed:index:getBox": {"outputs": {"properties": {%[1]s}}}}}`, strings.Join(properties, ",")))
	testkit.WriteFile(t, filepath.Join(c.Dir, "Program.java"), fmt.Sprintf(`import com.pulumi.shed.*;
		class Program extends Engine { public static void main(String[] arguments) { run(e -> {
			var builder = BoxArgs.builder();
			%s
			var box = new Box("box", builder.build());
			e.expectSent(box, "{%s}");
			expect(value(box.p299()).get(), 299);
			e.answer("shed:index:getBox", "{%[2]s}");
			expect(value(ShedFunctions.getBox()).p299().get(), 299);
		}); }}`, strings.Join(setters, "\n"), strings.Join(sent, ", ")))
	return c
}
