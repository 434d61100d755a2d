package golang

import (
	"bytes"
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

// A linker puts many SDKs and the driver into one executable.
//
// The SDKs may have the same import paths and register the same tokens. So each is moved below
// a label of its own, and its init functions run only if the executable's first argument has that label.
// The files exist only in an overlay, at the same paths in every run, which lets Go's build cache serve.
type linker struct {
	module  *module
	dir     string
	overlay map[string]string
	// names has the exported functions and concrete types of each package that has been added, by its new path.
	names map[string]*exported
}

type exported struct{ functions, types []string }

func label(sdk *probe.SDK) string {
	if sdk == sdk.Reference {
		return "pulumi-" + sdk.Hash
	}
	return "sdkforge-" + sdk.Hash
}

func movedPath(sdk *probe.SDK, folder string) string {
	return path.Join(modulePath, label(sdk), sdk.Import, folder)
}

func link(ctx context.Context, m *module, dir string, programs []probe.Program) (string, error) {
	l := &linker{module: m, dir: dir, overlay: map[string]string{}, names: map[string]*exported{}}
	if err := l.addDriver(); err != nil {
		return "", err
	}
	var imports strings.Builder
	for _, program := range programs {
		table, err := l.addTable(program.SDK, program.Steps)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&imports, "import _ %q\n", table)
	}
	main := fmt.Sprintf("package main\n%simport %q\nfunc main() { driver.Main() }\n", &imports, driverPath)
	if err := l.put(modulePath+"/main", "main.go", []byte(main)); err != nil {
		return "", err
	}
	overlay, executable := filepath.Join(dir, "overlay.json"), filepath.Join(dir, "driver.exe")
	text, err := json.Marshal(map[string]any{"Replace": l.overlay})
	if err == nil {
		err = os.WriteFile(overlay, text, 0o644)
	}
	if err == nil {
		// Each function runs once or twice, so optimizing it is a loss.
		_, err = m.run(ctx, m.dir, "build", "-overlay", overlay, "-o", executable,
			"-gcflags", modulePath+"/...=-N -l -dwarf=false", "-ldflags", "-s -w", modulePath+"/main")
	}
	return executable, err
}

// put adds a file to the package with the given import path.
func (l *linker) put(importPath, name string, text []byte) error {
	file := filepath.Join(l.dir, strconv.Itoa(len(l.overlay))+".go")
	l.overlay[filepath.Join(l.module.dir, strings.TrimPrefix(importPath, modulePath), name)] = file
	return os.WriteFile(file, text, 0o644)
}

const (
	driverPath = modulePath + "/driver"
	stepPath   = "github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

func (l *linker) addDriver() error {
	files, err := fs.Glob(sources, "driver/*.go")
	for i := 0; i < len(files) && err == nil; i++ {
		var text []byte
		if text, err = sources.ReadFile(files[i]); err == nil {
			err = l.put(driverPath, path.Base(files[i]), bytes.ReplaceAll(text, []byte(stepPath), []byte(modulePath+"/step")))
		}
	}
	if err != nil {
		return err
	}
	return l.put(modulePath+"/step", "step.go", []byte(step.Source))
}

// addTable adds the packages of an SDK that the steps use, and one that tells the driver their functions and types.
func (l *linker) addTable(sdk *probe.SDK, steps []step.Step) (string, error) {
	table := path.Join(modulePath, "tables", label(sdk))
	if l.names[table] != nil {
		return table, nil
	}
	l.names[table] = &exported{}
	for _, s := range steps {
		if err := l.addPackage(sdk, s.Folder); err != nil {
			return "", err
		}
	}
	folders, err := publicFolders(sdk.Reference)
	if err != nil {
		return "", err
	}
	var imports, entries strings.Builder
	for i, folder := range folders {
		names, alias := l.names[movedPath(sdk, folder)], "p"+strconv.Itoa(i)
		if names == nil || len(names.functions)+len(names.types) == 0 {
			continue
		}
		for _, name := range names.functions {
			fmt.Fprintf(&entries, "%q: %s.%s,\n", path.Join(folder, name), alias, name)
		}
		for _, name := range names.types {
			fmt.Fprintf(&entries, "%q: (*%s.%s)(nil),\n", path.Join(folder, name), alias, name)
		}
		fmt.Fprintf(&imports, "import %s %q\n", alias, movedPath(sdk, folder))
	}
	text := fmt.Sprintf("package table\n%simport %q\nvar names = map[string]any{\n%s}\nfunc init() { driver.SDKs[%q] = names }\n",
		&imports, driverPath, &entries, label(sdk))
	return table, l.put(table, "table.go", []byte(text))
}

// guard is a file for each package, with the variable that its init functions look at.
const guard = `package %s
import (sdkforgeOS "os"; sdkforgeStrings "strings")
var sdkforgeActive = sdkforgeStrings.Contains(sdkforgeOS.Args[1], %q)
`

// addPackage adds one package of an SDK, and those that it imports.
func (l *linker) addPackage(sdk *probe.SDK, folder string) error {
	moved := movedPath(sdk, folder)
	if l.names[moved] != nil {
		return nil
	}
	l.names[moved] = &exported{}
	for i, name := range goFiles(sdk, folder) {
		text, err := sdk.Read(name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		if i == 0 {
			if err := l.put(moved, "sdkforgeguard.go", fmt.Appendf(nil, guard, file.Name.Name, label(sdk))); err != nil {
				return err
			}
		}
		l.names[moved].add(file)
		if text, err = l.rewrite(sdk, file, text); err != nil {
			return err
		}
		if err := l.put(moved, path.Base(name), text); err != nil {
			return err
		}
	}
	return nil
}

// rewrite moves a file's imports of SDKs and guards its init functions. Every line keeps its number.
func (l *linker) rewrite(sdk *probe.SDK, file *ast.File, text []byte) ([]byte, error) {
	var out []byte
	done := 0
	replace := func(from, to token.Pos, with string) {
		out = append(append(out, text[done:from-file.FileStart]...), with...)
		done = int(to - file.FileStart)
	}
	for _, spec := range file.Imports {
		if importPath, unused := onlyLinked(sdk, spec); unused {
			replace(spec.Path.Pos(), spec.Path.End(), `"unsafe"`)
		} else if from, folder := owner(sdk, importPath); from != nil {
			replace(spec.Path.Pos(), spec.Path.End(), strconv.Quote(movedPath(from, folder)))
			if err := l.addPackage(from, folder); err != nil {
				return nil, err
			}
		}
	}
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Name.Name == "init" && f.Recv == nil {
			replace(f.Body.Lbrace+1, f.Body.Lbrace+1, "if !sdkforgeActive { return };")
		}
	}
	return append(out, text[done:]...), nil
}

func (e *exported) add(file *ast.File) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil && decl.Name.IsExported() && decl.Type.TypeParams == nil {
				e.functions = append(e.functions, decl.Name.Name)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				spec, ok := spec.(*ast.TypeSpec)
				if !ok || !spec.Name.IsExported() || spec.TypeParams != nil {
					continue
				}
				if _, isInterface := spec.Type.(*ast.InterfaceType); !isInterface {
					e.types = append(e.types, spec.Name.Name)
				}
			}
		}
	}
}
