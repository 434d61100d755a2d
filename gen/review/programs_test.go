//go:build slow

package review_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestPrograms checks every case's programs against both SDKs, in one run of each checker.
func TestPrograms(t *testing.T) {
	for language, check := range map[string]func(*testing.T, []*project){"nodejs": checkTypeScript, "python": checkPython, "go": checkGo} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			checkPrograms(t, language, check)
		})
	}
}

// collect gives each line of a tool's output to the trial whose file it starts with. Any other
// error is in an SDK or in the test, and must not pass for a predicted one.
func collect(t *testing.T, projects []*project, output string) {
	t.Helper()
	byName := map[string]*trial{}
	for _, p := range projects {
		for _, tr := range p.trials {
			byName[tr.name] = tr
		}
	}
	for line := range strings.Lines(output) {
		file := line[:max(strings.IndexAny(line, ".:"), 0)]
		if tr := byName[path.Base(file)]; tr != nil {
			tr.errors = append(tr.errors, strings.TrimSpace(line))
		} else if !strings.HasPrefix(line, " ") {
			t.Errorf("outside the programs: %s", line)
		}
	}
}

func checkTypeScript(t *testing.T, projects []*project) {
	dir := testkit.NodeProject(t)
	for _, p := range projects {
		_, name, _ := strings.Cut(p.sdk["package.json"], `"name": "`)
		name, _, _ = strings.Cut(name, `"`)
		for file, contents := range p.sdk {
			testkit.WriteFile(t, filepath.Join(dir, p.name, "node_modules", name, file), contents)
		}
		for _, tr := range p.trials {
			tr.source = review.Source{Path: tr.name + ".ts", Text: "import * as pulumi from \"@pulumi/pulumi\";\nimport * as p from \"@pulumi/p\";\n" + tr.text}
			testkit.WriteFile(t, filepath.Join(dir, p.name, tr.source.Path), tr.source.Text)
		}
	}
	testkit.WriteFile(t, filepath.Join(dir, "tsconfig.json"), `{
		"compilerOptions": {"strict": true, "noEmit": true, "skipLibCheck": true, "module": "nodenext", "target": "es2022"},
		"include": ["*/*.ts"], "exclude": ["node_modules"]}`)
	collect(t, projects, testkit.RunFailing(t, dir, "tsc", "--pretty", "false"))
}

// checkPython also runs the programs, because only that finds a missing input of a resource.
func checkPython(t *testing.T, projects []*project) {
	dir := t.TempDir()
	var files []string
	for _, p := range projects {
		rename := strings.NewReplacer("pulumi_p", "sdk_"+p.name).Replace
		for file, contents := range p.sdk {
			if strings.HasPrefix(file, "pulumi_p/") {
				testkit.WriteFile(t, filepath.Join(dir, rename(file)), rename(contents))
			}
		}
		for _, tr := range p.trials {
			tr.source = review.Source{Path: tr.name + ".py", Text: "import typing\nimport pulumi\nimport pulumi_p as p\n" + tr.text}
			files = append(files, tr.source.Path)
			testkit.WriteFile(t, filepath.Join(dir, tr.source.Path), rename(tr.source.Text))
		}
	}
	collect(t, projects, testkit.RunFailing(t, dir, "mypy", append([]string{"--strict", "--no-error-summary", "--follow-imports=silent"}, files...)...))
	collect(t, projects, testkit.Run(t, dir, "python", append([]string{testkit.Path("testdata", "review", "run_programs.py")}, files...)...))
}

const (
	goSDK    = "example.com/p/sdk/go/p"
	goPulumi = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// goSource makes a file of a program, which is the body of a function after any imports.
func goSource(tr *trial) string {
	var imports, body string
	for line := range strings.Lines(tr.text) {
		if strings.HasPrefix(line, "import ") {
			imports += line
		} else {
			body += line
		}
	}
	return fmt.Sprintf("package program\nimport %q\nimport %q\n%s"+
		"var _ p.Provider\nfunc must[T any](v T, err error) T { if err != nil { panic(err) }; return v }\n"+
		"func Run(ctx *pulumi.Context) {\n%s}\n", goSDK, goPulumi, imports, body)
}

// checkGo type-checks in this process: compiling hundreds of SDKs would take minutes.
func checkGo(t *testing.T, projects []*project) {
	fset, needed := token.NewFileSet(), map[string]bool{}
	parseFile := func(name, text string) *ast.File {
		file, err := parser.ParseFile(fset, name, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !strings.HasPrefix(imported, "example.com/") {
				needed[imported] = true
			}
		}
		return file
	}
	importers := make([]*goImporter, len(projects))
	known := map[string]*types.Package{}
	for i, p := range projects {
		importers[i] = &goImporter{t: t, fset: fset, known: known, files: map[string][]*ast.File{}, checked: map[string]*types.Package{}}
		for name, text := range p.sdk {
			if strings.HasSuffix(name, ".go") {
				imported := path.Join(path.Dir(goSDK), path.Dir(name))
				importers[i].files[imported] = append(importers[i].files[imported], parseFile(name, text))
			}
		}
	}
	// The committed SDK's module has all that a generated package can import.
	load := &packages.Config{Dir: testkit.Path("sdk"), Mode: packages.NeedName | packages.NeedTypes}
	loaded, err := packages.Load(load, slices.Collect(maps.Keys(needed))...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("loading the SDKs' imports: %v", err)
	}
	for _, pkg := range loaded {
		known[pkg.PkgPath] = pkg.Types
	}
	for i, p := range projects {
		for _, tr := range p.trials {
			tr.source = review.Source{Path: tr.name + ".go", Text: goSource(tr)}
			config := types.Config{Importer: importers[i], Error: func(err error) { tr.errors = append(tr.errors, err.Error()) }}
			_, _ = config.Check("program", fset, []*ast.File{parseFile(tr.source.Path, tr.source.Text)}, nil) // Error has had it.
		}
	}
	runGo(t, projects)
}

// A goImporter checks one SDK's packages from source, and has everything else from export data.
type goImporter struct {
	t              *testing.T
	fset           *token.FileSet
	known, checked map[string]*types.Package
	files          map[string][]*ast.File
}

func (im *goImporter) Import(path string) (*types.Package, error) {
	if pkg := im.known[path]; pkg != nil {
		return pkg, nil
	}
	if im.files[path] == nil {
		return nil, fmt.Errorf("the SDK has no package %s", path)
	}
	if im.checked[path] == nil {
		pkg, err := (&types.Config{Importer: im, IgnoreFuncBodies: true}).Check(path, im.fset, im.files[path], nil)
		if err != nil {
			im.t.Fatalf("the SDK does not compile: %v", err)
		}
		im.checked[path] = pkg
	}
	return im.checked[path], nil
}

// runGo builds the programs that are marked "run" into one command, and runs them against mocks.
func runGo(t *testing.T, projects []*project) {
	dir := t.TempDir()
	testkit.GoModule(t, dir, "example.com/programs")
	var imports, calls string
	for _, p := range projects {
		move := strings.NewReplacer(path.Dir(goSDK), "example.com/programs/"+p.name).Replace
		for _, tr := range p.trials {
			if !tr.run || len(tr.errors) > 0 {
				continue
			}
			for name, text := range p.sdk {
				testkit.WriteFile(t, filepath.Join(dir, p.name, name), move(text))
			}
			testkit.WriteFile(t, filepath.Join(dir, tr.name, "program.go"), move(goSource(tr)))
			imports += fmt.Sprintf("import %s \"example.com/programs/%[1]s\"\n", tr.name)
			calls += fmt.Sprintf("run(%q, %[1]s.Run)\n", tr.name)
		}
	}
	testkit.WriteFile(t, filepath.Join(dir, "main.go"), "package main\n"+imports+"func main() {\n"+calls+"}\n")
	testkit.WriteFile(t, filepath.Join(dir, "run.go"), testkit.ReadFile(t, testkit.Path("testdata", "review", "run_programs.go")))
	collect(t, projects, testkit.Run(t, dir, "go", "run", "."))
}
