package golang

import (
	"cmp"
	"errors"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/schema/input"
)

var shipped = language.Shipped{Ignored: []string{"vendor"}, Locate: locate, Name: nameOf, Harmless: harmless}

// locate finds the import path in the provider's own file, which imports the SDK's package of helpers from a folder beside it.
func locate(dir string) (importPath, root string, err error) {
	if root, err = probe.FindRoot(dir, "provider.go"); err != nil {
		return "", "", err
	}
	sdk := &probe.SDK{Dir: dir, Root: root}
	text, err := sdk.Read("provider.go")
	if err != nil {
		return "", "", err
	}
	file, err := parser.ParseFile(token.NewFileSet(), "provider.go", text, parser.ImportsOnly)
	if err != nil {
		return "", "", err
	}
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, "\"`")
		parent := path.Dir(imported)
		if parent != "." && !strings.HasPrefix(imported, runtimePath) && len(goFiles(sdk, path.Base(imported))) > 0 {
			// A module's types may be imported too, from another package that has a module of the same name.
			if importPath == "" || path.Base(parent) == path.Base(root) {
				importPath = parent
			}
		}
	}
	if importPath == "" {
		importPath, err = pathInModule(filepath.Join(dir, root))
	}
	return importPath, root, err
}

// pathInModule returns a folder's import path, by the nearest go.mod. Older generators wrote no package of helpers to go by.
func pathInModule(dir string) (string, error) {
	from, err := filepath.Abs(dir)
	for below := ""; err == nil && from != filepath.Dir(from); from, below = filepath.Dir(from), path.Join(filepath.Base(from), below) {
		if text, err := input.Generated.ReadFile(filepath.Join(from, "go.mod")); err == nil {
			return path.Join(modfile.ModulePath(text), below), nil
		}
	}
	return "", cmp.Or(err, errors.New(dir+" is in no Go module, so its import path is not known"))
}

// nameOf leaves out the manifests, and the imports that are only there for their effects.
func nameOf(key string) string {
	name, _, isMember := strings.Cut(key, "#")
	if name == "go.mod" || name == "pulumi-plugin.json" || isMember && strings.HasPrefix(name, "import ") {
		return ""
	}
	return strings.ReplaceAll(key, "#", ".")
}

// harmless reports a type from a package that is missing, which the report names.
func harmless(shipped, ours string) bool {
	return strings.Contains(shipped, "invalid type") || strings.Contains(ours, "invalid type")
}
