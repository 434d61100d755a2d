package golang

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"strings"

	gomodule "golang.org/x/mod/module"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// A checker type-checks one SDK from its sources, and the declarations of the SDKs that it needs.
type checker struct {
	ctx      context.Context
	module   *module
	sdk      *probe.SDK
	fset     *token.FileSet
	packages map[string]*types.Package
	// linked lists, for each package, its imports for which [onlyLinked] holds.
	linked map[string][]string
	errors []string
	// missing has the packages that a shipped SDK imports and that cannot be had.
	missing []string
}

func newChecker(ctx context.Context, m *module, sdk *probe.SDK) *checker {
	return &checker{
		ctx: ctx, module: m, sdk: sdk, fset: token.NewFileSet(),
		packages: map[string]*types.Package{}, linked: map[string][]string{},
	}
}

// owner returns the SDK that has a package, and the package's folder in it.
func owner(sdk *probe.SDK, importPath string) (found *probe.SDK, folder string) {
	for _, candidate := range append(sdk.Closure(), sdk) {
		rest, ok := strings.CutPrefix(importPath+"/", candidate.Import+"/")
		if ok && (found == nil || len(candidate.Import) >= len(found.Import)) {
			found, folder = candidate, path.Clean("./"+rest)
		}
	}
	return found, folder
}

// onlyLinked reports a blank import of a third party's package, which the option
// internalDependencies asks for. No schema describes that package, and nothing of it is used.
func onlyLinked(sdk *probe.SDK, spec *ast.ImportSpec) (importPath string, ok bool) {
	importPath = strings.Trim(spec.Path.Value, "\"`")
	host, _, _ := strings.Cut(importPath, "/")
	if spec.Name == nil || spec.Name.Name != "_" || !strings.Contains(host, ".") || strings.HasPrefix(importPath, runtimePath) {
		return importPath, false
	}
	from, _ := owner(sdk, importPath)
	return importPath, from == nil
}

// goFiles lists the files in a folder of an SDK that the go command would compile.
func goFiles(sdk *probe.SDK, folder string) []string {
	dir := filepath.Join(sdk.Dir, sdk.Root, folder)
	entries, _ := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		if match, err := build.Default.MatchFile(dir, name); match || err != nil {
			names = append(names, path.Join(folder, name))
		}
	}
	return names
}

// Import implements [types.Importer].
func (c *checker) Import(importPath string) (*types.Package, error) {
	if pkg, seen := c.packages[importPath]; seen {
		if pkg == nil {
			return nil, errors.New("import cycle")
		}
		return pkg, nil
	}
	sdk, folder := owner(c.sdk, importPath)
	if sdk == nil {
		return c.importOther(importPath)
	}
	report := func(err error) {
		// Pulumi's generator leaves unused imports in a file whose types are all overlays. Its API is still clear.
		excused := sdk == sdk.Reference && strings.HasSuffix(err.Error(), "imported and not used")
		if sdk == c.sdk && !excused && !strings.Contains(err.Error(), errMissing.Error()) {
			c.errors = append(c.errors, err.Error())
		}
	}
	var files []*ast.File
	for _, name := range goFiles(sdk, folder) {
		text, err := sdk.Read(name)
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(c.fset, name, text, parser.SkipObjectResolution)
		if err != nil {
			report(err)
		}
		for _, spec := range file.Imports {
			// A shipped SDK has no Needs, so it may also use what it imports in this way.
			if linked, ok := onlyLinked(sdk, spec); ok && !sdk.Shipped {
				c.packages[linked] = types.NewPackage(linked, "linked")
				c.packages[linked].MarkComplete()
				c.linked[importPath] = append(c.linked[importPath], linked)
			}
		}
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("no SDK has the package %s", importPath)
	}
	c.packages[importPath] = nil
	config := types.Config{Importer: c, Error: report, IgnoreFuncBodies: sdk != c.sdk}
	pkg, _ := config.Check(importPath, c.fset, files, nil) // report has seen every error.
	c.packages[importPath] = pkg
	return pkg, nil
}

var errMissing = errors.New("it is missing, and has a stand-in")

// importOther imports a package of no SDK. With an error and a package, the type checker goes on, and accepts every use of that package.
func (c *checker) importOther(importPath string) (*types.Package, error) {
	pkg, err := c.module.Import(c.ctx, importPath)
	if err == nil || !c.sdk.Shipped {
		return pkg, err
	}
	// The first three parts of a path name its repository.
	parts := strings.Split(importPath, "/")
	c.missing = append(c.missing, path.Join(parts[:min(3, len(parts))]...))
	// By convention, a major version or a suffix such as ".v3" is no part of a package's name.
	prefix, _, _ := gomodule.SplitPathVersion(importPath)
	return types.NewPackage(importPath, strings.TrimPrefix(path.Base(prefix), "go-")), errMissing
}
