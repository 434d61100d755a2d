//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/mod/modfile"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// newProject returns a folder that holds nothing but one language's programs from testdata/e2e.
func newProject(t *testing.T, language string) string {
	t.Helper()
	dir := t.TempDir()
	testkit.CopyDir(t, testkit.Path("testdata", "e2e", language), dir)
	return dir
}

// npmInstall installs a package into a project that has no other. The override pins
// Pulumi's version without installing it: the package has to ask for it.
func npmInstall(t *testing.T, dir string, args ...string) {
	t.Helper()
	pinned := run(t, testkit.Path("testdata", "tools"), nil, "node", "-p", `require("./package.json").devDependencies["@pulumi/pulumi"]`)
	testkit.WriteFile(t, filepath.Join(dir, "package.json"), `{"private": true, "overrides": {"@pulumi/pulumi": "`+pinned+`"}}`)
	testkit.Run(t, dir, "npm", append([]string{"install", "--prefer-offline", "--no-audit", "--no-fund"}, args...)...)
}

// pipInstall installs a package into the project's own environment, and returns that environment's interpreter.
func pipInstall(t *testing.T, dir string, args ...string) string {
	t.Helper()
	python := filepath.Join(dir, ".venv", "bin", "python")
	testkit.Run(t, dir, "python", "-m", "venv", "--without-pip", ".venv")
	pins := testkit.Path("testdata", "tools", "requirements.txt")
	testkit.Run(t, dir, "python", append([]string{"-m", "pip", "--python", python, "install", "--no-compile", "--constraint", pins}, args...)...)
	return python
}

// goBuild builds one of a project's commands against the module in sdk/go, through a replace directive.
// The project has the engine's other requirements, all of which are compiled already.
func goBuild(t *testing.T, dir, command string) string {
	t.Helper()
	for _, name := range []string{"go.mod", "go.sum"} {
		testkit.WriteFile(t, filepath.Join(dir, name), testkit.ReadFile(t, filepath.Join(engineModule, name)))
	}
	manifest, err := os.ReadFile(filepath.Join(dir, "sdk", "go", "go.mod"))
	check(t, err)
	module := modfile.ModulePath(manifest)
	testkit.Run(t, dir, "go", "mod", "edit", "-require="+module+"@v0.0.0", "-replace="+module+"=./sdk/go")
	testkit.Run(t, dir, "go", "build", "-ldflags=-s -w", "-o", "bin/", "./"+command)
	return filepath.Join(dir, "bin", command)
}
