package golang

import (
	"errors"
	"go/parser"
	"go/token"
	"path"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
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
		return "", "", errors.New(path.Join(root, "provider.go") + " imports no package of its own SDK, so the SDK's import path is not known")
	}
	return importPath, root, nil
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
