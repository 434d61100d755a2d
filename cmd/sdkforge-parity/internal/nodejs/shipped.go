package nodejs

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
)

var shipped = language.Shipped{Ignored: []string{"node_modules", "bin"}, Locate: locate, Name: nameOf, Harmless: harmless}

func locate(dir string) (importPath, root string, err error) {
	text, err := os.ReadFile(filepath.Join(dir, "package.json"))
	if errors.Is(err, os.ErrNotExist) {
		return "", "", errors.New("it has no package.json")
	}
	var manifest struct{ Name string }
	if err := errors.Join(err, json.Unmarshal(text, &manifest)); err != nil || !filepath.IsLocal(manifest.Name) {
		return "", "", errors.Join(errors.New("its package.json has no name that can be read"), err)
	}
	return manifest.Name, ".", nil
}

// nameOf gives one name to a value, to the type that shares its name, and to what loading the package shows of it.
func nameOf(key string) string {
	key = strings.ReplaceAll(strings.TrimPrefix(key, "type "), "#", ".")
	if name, ok := strings.CutPrefix(key, "require()."); ok {
		return name
	}
	// What a path other than the root gives when it is loaded repeats the declarations, with no way to tell what is only an alias.
	if strings.HasPrefix(key, "package.json") || strings.HasPrefix(key, "require(") || key == "import()" {
		return ""
	}
	return key
}

var undefined = strings.NewReplacer(" | undefined", "", "undefined | ", "")

// harmless reports an optional input that also takes an Output of undefined, as it does from newer generators.
func harmless(shipped, ours string) bool {
	return strings.Contains(ours, "pulumi.Input<") && len(ours) > len(shipped) && undefined.Replace(shipped) == undefined.Replace(ours)
}
