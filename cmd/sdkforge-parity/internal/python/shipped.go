package python

import (
	"regexp"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

var shipped = language.Shipped{Ignored: []string{"bin", "venv", "build", "dist"}, Locate: locate, Name: nameOf, Harmless: harmless}

func locate(dir string) (importPath, root string, err error) {
	root, err = probe.FindRoot(dir, "__init__.py")
	return strings.ReplaceAll(root, "/", "."), root, err
}

var overload = regexp.MustCompile(` \(overload \d+\)$`)

// nameOf leaves out the manifests, and counts a parameter once for all overloads.
func nameOf(key string) string {
	if name, _, _ := strings.Cut(key, "#"); name == "manifest" || name == "pulumi-plugin.json" || name == "py.typed" {
		return ""
	}
	return strings.ReplaceAll(overload.ReplaceAllString(key, ""), "#", ".")
}

var (
	none        = strings.NewReplacer(" | None", "", "None | ", "")
	outputClass = regexp.MustCompile(` \| (\w+\.)*outputs\.\w+|(\w+\.)*outputs\.\w+ \| `)
)

// harmless reports an input that also takes an Output of None, or the class of an output, as it does from newer generators.
func harmless(shipped, ours string) bool {
	if !strings.Contains(shipped, "outputs.") {
		ours = outputClass.ReplaceAllString(ours, "")
	}
	narrows := strings.Contains(shipped, "None") && !strings.Contains(ours, "None")
	return !narrows && (shipped == ours || strings.Contains(ours, "Input[") && none.Replace(shipped) == none.Replace(ours))
}
