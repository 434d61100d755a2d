package dotnet

import (
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
)

var shipped = language.Shipped{Ignored: []string{"bin", "obj"}, Name: nameOf}

// nameOf leaves out the project file and the plugin's data, and counts a method once for all overloads.
func nameOf(key string) string {
	name, _, _ := strings.Cut(key, "(")
	if name == "" || name == "version.txt" || strings.HasPrefix(name, "pulumi-plugin.json") {
		return ""
	}
	return strings.ReplaceAll(name, "#", ".")
}
