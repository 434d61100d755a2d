package plan

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/schema"
)

// checkKeptNames refuses the entries of the keep file that no language would follow.
func checkKeptNames(pkg *schema.Package) (problems schema.Diagnostics) {
	for _, entry := range pkg.Kept() {
		var able []string
		for _, language := range lang.All {
			if slices.Contains(language.KeepsNamesOf, entry.Kind) {
				able = append(able, language.Name)
			}
		}
		if entry.Name != "" && !slices.Contains(able, entry.Language) {
			problems.Errorf(entry.Pos, "a %s cannot keep a name in %q", entry.Kind, entry.Language).Hint = "choose from " + strings.Join(able, ", ")
		}
	}
	return problems
}
