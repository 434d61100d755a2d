//go:build slow

package golang_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// The other tests use the newest runtime.
func TestEverySDKIsVetCleanOnTheOldestRuntime(t *testing.T) {
	const runtime = "github.com/pulumi/pulumi/sdk/v3"
	dir := newWorkspace(t)
	testkit.Run(t, dir, "go", "mod", "edit", "-replace="+runtime+"="+runtime+"@v"+runtimes.Exists[runtimes.Go])
	testkit.Run(t, dir, "go", "vet", "-mod=mod", unoptimized, "./...")
}

// A type that is registered twice, or for an interface that it lacks, shows only when a program starts.
func TestAwkwardSDKsAreVetCleanAndStart(t *testing.T) {
	dir := t.TempDir()
	testkit.GoModule(t, dir, "example.com")
	imports := ""
	for _, a := range sdktest.AwkwardCases(t, "go", 1, 5) {
		for name, contents := range generate(t, a.Case) {
			testkit.WriteFile(t, filepath.Join(dir, strings.TrimPrefix(name, "example.com")), contents)
			if folder, ok := strings.CutSuffix(name, "/init.go"); ok {
				imports += "import _ \"" + folder + "\"\n"
			}
		}
	}
	testkit.WriteFile(t, filepath.Join(dir, "main.go"), "package main\n\n"+imports+"\nfunc main() { println(\"started\") }\n")
	testkit.Run(t, dir, "go", "vet", unoptimized, "./...")
	if out := testkit.Run(t, dir, "go", "run", unoptimized, "-ldflags=-s -w", "."); out != "started\n" {
		t.Errorf("the program said %q", out)
	}
}

func TestLocalSDKServesAReplace(t *testing.T) {
	const sdkModule = "github.com/sdkforge/sdkforge/sdk/go"
	c, dir := sdktest.Spotinst(), t.TempDir()
	c.Options.Local = true
	c.Generate(t, "go", filepath.Join(dir, "sdk"))
	program := filepath.Join(dir, "program")
	testkit.GoModule(t, program, "example.com/program")
	testkit.CopyDir(t, testkit.Path("sdk", "example", "go"), program)
	testkit.Run(t, program, "go", "mod", "edit", "-require="+sdkModule+"@v0.0.0", "-replace="+sdkModule+"=../sdk")
	testkit.Run(t, program, "go", "vet", ".")
}
