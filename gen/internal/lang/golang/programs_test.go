package golang_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

const (
	casesModule = "example.com/cases"
	// unoptimized saves much of the time that compiling the SDKs takes. It leaves the runtime as it is cached.
	unoptimized = "-gcflags=example.com/...=-N -l -dwarf=false"
)

// newWorkspace returns a module with every case's SDK, and all their programs in the package "programs".
func newWorkspace(t *testing.T) string {
	t.Helper()
	return workspaceOf(t, sdktest.Cases(t, "go"))
}

func workspaceOf(t *testing.T, cases []sdktest.Case) string {
	t.Helper()
	dir := t.TempDir()
	testkit.GoModule(t, dir, casesModule)
	testkit.CopyDir(t, testkit.Path("testdata", "programs", "go"), filepath.Join(dir, "programs"))
	versions := "package programs\n\nvar versionOf = map[string]string{\n"
	for i, c := range cases {
		// The runtime refuses two SDKs of the same name and version.
		c.Options.Version = "1.0." + strconv.Itoa(i)
		versions += strconv.Quote(c.Name) + ": " + strconv.Quote(c.Options.Version) + ",\n"
		for name, contents := range generateWithRefs(t, c) {
			// A go.mod would take the SDK out of this module.
			if filepath.Base(name) != "go.mod" {
				testkit.WriteFile(t, filepath.Join(dir, strings.TrimPrefix(name, casesModule)), contents)
			}
		}
		programs := glob(t, c.Dir, "go", "*_test.go")
		if len(programs) == 0 {
			t.Errorf("case %s has no Go program", c.Name)
		}
		for _, program := range programs {
			testkit.WriteFile(t, filepath.Join(dir, "programs", c.Name+"-"+filepath.Base(program)), c.Program(testkit.ReadFile(t, program)))
		}
	}
	testkit.WriteFile(t, filepath.Join(dir, "programs", "versions_test.go"), versions+"}\n")
	return dir
}

func TestPrograms(t *testing.T) {
	testkit.Go(t, newWorkspace(t), "test", "-vet=off", unoptimized, "-ldflags=-s -w", "./programs")
}

// generate returns a case's Go SDK, with each file under its package's import path.
func generate(t *testing.T, c sdktest.Case) map[string]string {
	t.Helper()
	sdks, err := c.Plan("go")
	if err != nil {
		t.Fatalf("%s: %v", c.Name, err)
	}
	files := map[string]string{}
	for name, contents := range sdks.Files() {
		files[name] = string(contents)
	}
	placed := map[string]string{}
	above := importPathOfFolder(t, files)
	for name, contents := range files {
		placed[above+strings.TrimPrefix(name, "go")] = contents
	}
	return placed
}

// importPathOfFolder works out the import path of the folder "go" from how an init.go imports the internal package.
func importPathOfFolder(t *testing.T, files map[string]string) string {
	t.Helper()
	var internal string
	var imports []*ast.ImportSpec
	for name, contents := range files {
		if folder, ok := strings.CutSuffix(name, "/pulumiUtilities.go"); ok {
			internal = strings.TrimPrefix(folder, "go")
		} else if strings.HasSuffix(name, "/init.go") {
			file, err := parser.ParseFile(token.NewFileSet(), name, contents, parser.ImportsOnly)
			if err != nil {
				t.Fatal(err)
			}
			imports = file.Imports
		}
	}
	for _, spec := range imports {
		if above, ok := strings.CutSuffix(strings.Trim(spec.Path.Value, `"`), internal); ok {
			return above
		}
	}
	t.Fatalf("no init.go imports %s", internal)
	return ""
}

// generateWithRefs adds the SDKs of the packages that a case refers to.
func generateWithRefs(t *testing.T, c sdktest.Case) map[string]string {
	t.Helper()
	files := generate(t, c)
	for _, ref := range glob(t, c.Dir, "refs", "*") {
		maps.Copy(files, generate(t, c.Referenced(ref)))
	}
	return files
}

func glob(t *testing.T, pattern ...string) []string {
	t.Helper()
	matches, err := filepath.Glob(filepath.Join(pattern...))
	if err != nil {
		t.Fatal(err)
	}
	return matches
}
