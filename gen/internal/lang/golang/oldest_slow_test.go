//go:build slow

package golang_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

const runtimeModule = "github.com/pulumi/pulumi/sdk/v3"

// requireRuntime gives a module that version of the runtime, and nothing else that could raise it.
// The SDKs in it are compiled as the Go that the runtime declares, and the tests' programs as today's.
func requireRuntime(t *testing.T, dir, version string) {
	t.Helper()
	testkit.WriteFile(t, filepath.Join(dir, "go.mod"), "module "+casesModule+"\ngo "+runtimes.GoDirectives[version]+"\nrequire "+runtimeModule+" v"+version)
	for _, program := range slices.Concat(glob(t, dir, "*.go"), glob(t, dir, "programs", "*.go")) {
		testkit.WriteFile(t, program, "//go:build go1.26\n\n"+testkit.ReadFile(t, program))
	}
}

// runPrograms also fails if the go command has moved to another runtime.
func runPrograms(t *testing.T, dir, pkg, version string) {
	t.Helper()
	testkit.Run(t, dir, "go", "test", "-mod=mod", "-vet=off", unoptimized, "-ldflags=-s -w", pkg)
	if mod := testkit.ReadFile(t, filepath.Join(dir, "go.mod")); !strings.Contains(mod, runtimeModule+" v"+version) {
		t.Errorf("the programs did not run on %s:\n%s", version, mod)
	}
}

// The SDK is a module of its own here, so it is compiled and vetted as the old Go that its go.mod declares.
func TestExampleOnTheOldestRuntime(t *testing.T) {
	const sdkModule = "github.com/sdkforge/sdkforge/sdk/go"
	c, dir := sdktest.Spotinst().ForOldest(), t.TempDir()
	c.Options.Local = true
	c.Generate(t, "go", filepath.Join(dir, "sdk"))
	testkit.Run(t, filepath.Join(dir, "sdk"), "go", "vet", "-mod=mod", unoptimized, "./...")
	if mod := testkit.ReadFile(t, filepath.Join(dir, "sdk", "go.mod")); !strings.Contains(mod, "\ngo 1.21\n") {
		t.Errorf("the go command has raised the directive:\n%s", mod)
	}

	testkit.CopyDir(t, testkit.Path("sdk", "example", "go"), dir)
	requireRuntime(t, dir, gen.OldestPulumi)
	testkit.Run(t, dir, "go", "mod", "edit", "-require="+sdkModule+"@v0.0.0", "-replace="+sdkModule+"=./sdk")
	runPrograms(t, dir, ".", gen.OldestPulumi)
}

func TestProgramsOnTheOldestRuntime(t *testing.T) {
	cases := sdktest.OldestCases(t, "go")
	dir := workspaceOf(t, cases)
	// This runtime's mocks panic at a call of a method, so the SDKs that have any are only compiled.
	for _, c := range cases {
		if strings.Contains(testkit.ReadFile(t, c.Schema), "methods") {
			for _, program := range glob(t, dir, "programs", c.Name+"-*") {
				testkit.WriteFile(t, program, "package programs")
			}
		}
	}
	requireRuntime(t, dir, gen.OldestPulumi)
	testkit.Run(t, dir, "go", "build", "-mod=mod", unoptimized, "./...")
	runPrograms(t, dir, "./programs", gen.OldestPulumi)
}

// This is also a runtime that has InvokeOutput, and takes no Outputs in it.
func TestProgramsOnTheFirstRuntimeWithDeepCollections(t *testing.T) {
	deep := runtimes.DeepCollections[runtimes.Go]
	cases := slices.DeleteFunc(sdktest.Cases(t, "go"), func(c sdktest.Case) bool {
		return !slices.Contains([]string{"go-values", "nested-primitive", "old-runtime", "secret-results"}, c.Name)
	})
	for i := range cases {
		cases[i].Options.MinPulumi = deep
	}
	dir := workspaceOf(t, cases)
	requireRuntime(t, dir, deep)
	runPrograms(t, dir, "./programs", deep)
}

func TestGoDirectivesAreTheRuntimes(t *testing.T) {
	for version, want := range runtimes.GoDirectives {
		got := testkit.Run(t, t.TempDir(), "go", "list", "-m", "-f", "{{.GoVersion}}", runtimeModule+"@v"+version)
		if strings.TrimSpace(got) != want {
			t.Errorf("the runtime %s asks for Go %s, not %s", version, got, want)
		}
	}
}
