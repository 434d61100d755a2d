//go:build !bare

package python_test

import (
	"bytes"
	"path/filepath"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A job is one program for run_each.py.
type job struct {
	Name string   `json:"name"`
	Argv []string `json:"argv"`
	Path []string `json:"path"`
}

func program(name string) string { return testkit.Path("testdata", "programs", "python", name) }

// runEach runs the jobs, and reports each as a subtest.
func runEach(t *testing.T, interpreter string, jobs []job) {
	t.Helper()
	input, err := json.Marshal(jobs)
	if err != nil {
		t.Fatal(err)
	}
	var stderr bytes.Buffer
	cmd := testkit.Command(t, t.TempDir(), interpreter, "-B", program("run_each.py"))
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	var failures map[string]string
	if err := json.Unmarshal(output, &failures); err != nil {
		t.Fatal(err)
	}
	for _, j := range jobs {
		t.Run(j.Name, func(t *testing.T) {
			if output, failed := failures[j.Name]; failed {
				t.Error(output)
			}
		})
	}
}

func glob(t *testing.T, parts ...string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(parts...))
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// generate writes a case's SDK, and those of the packages that it refers to, into one folder.
// It returns the SDK's import name.
func generate(t *testing.T, c sdktest.Case, dir string) (importName string) {
	t.Helper()
	c.Generate(t, "python", dir)
	importName = filepath.Base(filepath.Dir(glob(t, dir, "*", "py.typed")[0]))
	if c.Refs != "" {
		for _, ref := range glob(t, c.Refs, "*") {
			c.Referenced(ref).Generate(t, "python", dir)
		}
	}
	return importName
}

// TestCases loads all of each case's SDK, and runs the case's programs against the runtime's mocks.
func TestCases(t *testing.T) {
	t.Parallel()
	runEach(t, "python", caseJobs(t))
}

func caseJobs(t *testing.T) []job {
	t.Helper()
	return jobsOf(t, append(sdktest.Cases(t, "python"), sdktest.Spotinst()))
}

func jobsOf(t *testing.T, cases []sdktest.Case) []job {
	t.Helper()
	var jobs []job
	for _, c := range cases {
		dir := t.TempDir()
		jobs = append(jobs, job{c.Name + "/load", []string{program("load_all.py"), generate(t, c, dir)}, []string{dir}})
		programs := glob(t, c.Dir, "python", "*.py")
		if c.Name == "spotinst" {
			programs = []string{program("check_stateful_node.py")}
		}
		for _, file := range programs {
			if text := testkit.ReadFile(t, file); c.Program(text) != text {
				file = filepath.Join(dir, filepath.Base(file))
				testkit.WriteFile(t, file, c.Program(text))
			}
			jobs = append(jobs, job{c.Name + "/" + filepath.Base(file), []string{file}, []string{dir}})
		}
	}
	return jobs
}

func TestAwkwardSchemas(t *testing.T) {
	t.Parallel()
	checkAwkward(t, 0, 25)
}

func checkAwkward(t *testing.T, firstSeed, count int) {
	t.Helper()
	var jobs []job
	for _, a := range sdktest.AwkwardCases(t, "python", firstSeed, count) {
		a.Generate(t, "python", a.Dir)
		want, err := json.Marshal(a)
		if err != nil {
			t.Fatal(err)
		}
		testkit.WriteFile(t, filepath.Join(a.Dir, "want.json"), string(want))
		jobs = append(jobs, job{a.Name, []string{program("awkward.py"), a.Dir}, []string{a.Dir}})
	}
	if len(jobs) != count {
		t.Errorf("only %d of %d schemas were accepted", len(jobs), count)
	}
	runEach(t, "python", jobs)
}
