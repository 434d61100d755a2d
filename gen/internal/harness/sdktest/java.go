//go:build !bare

package sdktest

import (
	"path/filepath"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A JavaJob is an SDK to compile, with programs that use it.
type JavaJob struct {
	// SDKs are the folders of the SDK and of those that it refers to. They are compiled for Java 11.
	SDKs []string `json:"sdks"`
	// Strict fails the SDKs for any warning, of javac or about their doc comments.
	Strict   bool          `json:"strict"`
	Programs []JavaProgram `json:"programs"`
}

// A JavaProgram is a folder of sources, which may use the class Engine of testdata/programs/java.
type JavaProgram struct {
	Dir string `json:"dir"`
	// Run calls the main method of the class Program, if the sources compile.
	Run bool `json:"run"`
}

// A JavaResult is what came of a [JavaJob].
type JavaResult struct {
	// Errors are the SDKs'. With any, the rest is empty.
	Errors []string `json:"errors"`
	// Exports has the public classes and their members, with every class under its full name.
	Exports []Export `json:"exports"`
	// Programs has the errors of each program, from compiling it or from running it.
	Programs [][]string `json:"programs"`
}

// RunJava does all the jobs in one JVM, since starting and warming one costs more than a small SDK does.
func RunJava(t testing.TB, jobs []JavaJob) []JavaResult {
	t.Helper()
	dir := t.TempDir()
	text, err := json.Marshal(jobs)
	must(t, err)
	testkit.WriteFile(t, filepath.Join(dir, "jobs.json"), string(text))

	support := testkit.Path("testdata", "programs", "java")
	cmd := testkit.Command(t, dir, "java", append(testkit.JavaFlags,
		"--add-opens", "java.base/java.util=ALL-UNNAMED", // For Engine to set environment variables.
		"-cp", testkit.JavaRuntime(t), filepath.Join(support, "Runner.java"), filepath.Join(support, "Engine.java"))...)
	cmd.Env = append(cmd.Env, "LC_ALL=C.UTF-8") // A class can have a name outside ASCII, and so can its file.
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("java: %v\n%s", err, out)
	}
	var results []JavaResult
	must(t, json.Unmarshal([]byte(testkit.ReadFile(t, filepath.Join(dir, "results.json"))), &results, jsontext.AllowInvalidUTF8(true)))
	return results
}
