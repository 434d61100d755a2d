package golang_test

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A checker type-checks SDKs in memory against the real runtime, which takes a hundredth of the time of compiling them.
type checker struct {
	t       *testing.T
	fset    *token.FileSet
	runtime types.Importer
}

func newChecker(t *testing.T) *checker {
	t.Helper()
	const runtime = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	listing := testkit.Go(t, testkit.Path("sdk"), "list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}",
		runtime+"/config", runtime+"/internals", runtime+"x")
	exports := map[string]string{}
	for line := range strings.Lines(listing) {
		importPath, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		exports[importPath] = file
	}
	fset := token.NewFileSet()
	return &checker{t: t, fset: fset, runtime: importer.ForCompiler(fset, "gc", func(importPath string) (io.ReadCloser, error) {
		return os.Open(exports[importPath])
	})}
}

// A checkedSDK is the result of a check, by import path.
type checkedSDK struct {
	*checker
	syntax   map[string][]*ast.File
	packages map[string]*types.Package
}

// check holds the files of [generate] to gofmt and to the compiler's rules.
func (c *checker) check(files map[string]string) *checkedSDK {
	c.t.Helper()
	sdk := &checkedSDK{checker: c, syntax: map[string][]*ast.File{}, packages: map[string]*types.Package{}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !strings.HasSuffix(name, ".go") {
			continue
		}
		file, err := parser.ParseFile(c.fset, name, files[name], parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			c.t.Fatal(err)
		}
		sdk.syntax[path.Dir(name)] = append(sdk.syntax[path.Dir(name)], file)
		var formatted strings.Builder
		if err := format.Node(&formatted, c.fset, file); err != nil || formatted.String() != files[name] {
			c.t.Errorf("%s is not as gofmt has it (%v): %s", name, err, firstDifference(files[name], formatted.String()))
		}
	}
	for importPath := range sdk.syntax {
		if _, err := sdk.Import(importPath); err != nil {
			c.t.Fatal(err)
		}
	}
	return sdk
}

func (s *checkedSDK) Import(importPath string) (*types.Package, error) {
	if s.syntax[importPath] == nil {
		return s.runtime.Import(importPath)
	}
	if pkg, started := s.packages[importPath]; pkg != nil {
		return pkg, nil
	} else if started {
		return nil, fmt.Errorf("%s is in an import cycle", importPath)
	}
	s.packages[importPath] = nil
	config := types.Config{Importer: s, GoVersion: "go1.26", Error: func(err error) { s.t.Error(err) }}
	s.packages[importPath], _ = config.Check(importPath, s.fset, s.syntax[importPath], nil)
	return s.packages[importPath], nil
}

func firstDifference(got, want string) string {
	gotLines, wantLines := strings.Split(got+"\n", "\n"), strings.Split(want+"\n", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			return fmt.Sprintf("line %d is %q, not %q", i+1, gotLines[i], wantLines[i])
		}
	}
	return "its length differs"
}

func TestEverySDKIsFormattedAndMarkedAsGenerated(t *testing.T) {
	checker := newChecker(t)
	for _, c := range append(sdktest.Cases(t, "go"), sdktest.Spotinst()) {
		for _, files := range checker.check(generateWithRefs(t, c)).syntax {
			for _, file := range files {
				name := checker.fset.Position(file.Pos()).Filename
				if !ast.IsGenerated(file) && len(glob(t, c.Dir, "overlays", "go", "*", path.Base(name))) == 0 {
					t.Errorf("%s is not marked as generated", name)
				}
			}
		}
	}
}
