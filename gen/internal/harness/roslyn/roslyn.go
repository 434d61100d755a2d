//go:build !bare

// Package roslyn helps tests to compile many .NET SDKs and programs in one process, and to run them.
// The compiler's driver and the declaration of Pulumi's runtime are those of sdkforge-parity.
package roslyn

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A Job is an SDK to compile, with programs that use it. Compiler.cs describes the fields.
type Job struct {
	SDK      string    `json:"sdk"`
	Needs    []string  `json:"needs"`
	Facts    bool      `json:"facts"`
	Strict   bool      `json:"strict"`
	Out      string    `json:"out"`
	Programs []Program `json:"programs"`
}

// A Program is an assembly's name and the text of its files.
type Program struct {
	Name  string            `json:"name"`
	Files map[string]string `json:"files"`
}

// A Result is what the compiler had to say about an SDK or a program.
type Result struct {
	Errors   []string          `json:"errors"`
	Warnings []string          `json:"warnings"`
	Facts    map[string]string `json:"facts"`
	Programs []Result          `json:"programs"`
}

func scripts(parts ...string) string {
	return testkit.Path(append([]string{"cmd", "sdkforge-parity", "internal", "dotnet", "scripts"}, parts...)...)
}

// Declaration returns the folder of the source that declares the runtime's API. Nothing can run against it.
func Declaration() string { return scripts("runtime") }

// Runtime returns the folder of the real runtime's assemblies. The test fails if there is none.
func Runtime(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("SDKFORGE_DOTNET_RUNTIME")
	if _, err := os.Stat(filepath.Join(dir, "Pulumi.dll")); err != nil {
		t.Fatalf("SDKFORGE_DOTNET_RUNTIME names no folder with Pulumi's runtime: %v; run \"make test-dotnet\"", err)
	}
	return dir
}

// Test returns a program that runs on the real runtime, with testdata/programs/dotnet/Engine.cs in the engine's place.
// Its name is the one to which the runtime opens its internals.
func Test(t testing.TB, text string) Program {
	t.Helper()
	return Program{"Pulumi.Tests", map[string]string{
		"Program.cs": text,
		"Engine.cs":  testkit.ReadFile(t, testkit.Path("testdata", "programs", "dotnet", "Engine.cs")),
		"Monitor.cs": testkit.ReadFile(t, scripts("driver", "Monitor.cs")),
	}}
}

func run(t testing.TB, dir string, args ...string) {
	t.Helper()
	if out, err := testkit.Dotnet(t, dir, args...).CombinedOutput(); err != nil {
		t.Fatalf("dotnet %s: %v\n%s", filepath.Base(args[0]), err, out)
	}
}

// installed returns the one folder of the .NET SDK that matches a pattern.
func installed(t testing.TB, pattern string) string {
	t.Helper()
	dotnet, err := filepath.EvalSymlinks(testkit.Dotnet(t, "").Path)
	found, _ := filepath.Glob(filepath.Join(filepath.Dir(dotnet), pattern))
	if err != nil || len(found) != 1 {
		t.Fatalf("the .NET SDK has %d of %s: %v", len(found), pattern, err)
	}
	return found[0]
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	found, err := filepath.Glob(pattern)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// compiler returns the compiler's driver, which is built once for each version of its source.
func compiler(t testing.TB, framework string) string {
	t.Helper()
	roslyn, sources := installed(t, "sdk/*/Roslyn/bincore"), glob(t, scripts("compiler", "*.cs"))
	key := roslyn
	for _, source := range sources {
		key += testkit.ReadFile(t, source)
	}
	dir := testkit.Path(".tools", "cache", fmt.Sprintf("roslyn-%.8x", sha256.Sum256([]byte(key))))
	if _, err := os.Stat(dir); err != nil {
		staged := dir + "-" + strconv.Itoa(os.Getpid()) + "-" + filepath.Base(filepath.Dir(t.TempDir()))
		args := append([]string{filepath.Join(roslyn, "csc.dll"), "-nologo", "-optimize", "-nullable:enable", "-warnaserror", "-nowarn:CS1701", "-out:Compiler.dll"}, sources...)
		testkit.WriteFile(t, filepath.Join(staged, "Compiler.runtimeconfig.json"), testkit.ReadFile(t, filepath.Join(roslyn, "csc.runtimeconfig.json")))
		for _, name := range []string{"Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"} {
			testkit.WriteFile(t, filepath.Join(staged, name), testkit.ReadFile(t, filepath.Join(roslyn, name)))
			args = append(args, "-reference:"+name)
		}
		for _, assembly := range glob(t, filepath.Join(framework, "*.dll")) {
			args = append(args, "-reference:"+assembly)
		}
		run(t, staged, args...)
		// This fails only if another test was first.
		if os.Rename(staged, dir) != nil {
			_ = os.RemoveAll(staged)
		}
	}
	return filepath.Join(dir, "Compiler.dll")
}

// Compile does the jobs against a runtime, which is [Declaration] or [Runtime].
func Compile(t testing.TB, runtime string, jobs []Job) []Result {
	t.Helper()
	dir, framework := t.TempDir(), installed(t, "packs/Microsoft.NETCore.App.Ref/*/ref/net*")
	text, err := json.Marshal(jobs)
	if err != nil {
		t.Fatal(err)
	}
	testkit.WriteFile(t, filepath.Join(dir, "jobs.json"), string(text))
	run(t, dir, compiler(t, framework), framework, runtime, dir)
	results := make([]Result, len(jobs))
	for i := range results {
		if err := json.Unmarshal([]byte(testkit.ReadFile(t, filepath.Join(dir, strconv.Itoa(i)+".json"))), &results[i]); err != nil {
			t.Fatal(err)
		}
	}
	return results
}

// Run runs the program that [Test] made and a job left in a folder. The error has its output.
func Run(t testing.TB, dir string, args ...string) error {
	t.Helper()
	if out, err := testkit.Dotnet(t, dir, append([]string{"Pulumi.Tests.dll"}, args...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	return nil
}
