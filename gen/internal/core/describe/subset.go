package describe

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// Advice says how to get a member that an SDK leaves out. It is empty if the SDK is whole.
func Advice(pkg *schema.Package, keep reach.Subset) string {
	if keep == nil || !slices.ContainsFunc(reach.Members(pkg), func(def *schema.Definition) bool { return !keep.Has(def) }) {
		return ""
	}
	text := "This SDK has only a part of the package " + pkg.Name + ". "
	if pkg.Installed {
		return text + "To get another member, run `sdkforge install` again. First add the member to the package's `only` in sdkforge.yaml, " +
			"unless that has `used` and the program spells the member's name."
	}
	return text + "To get another member, run `sdkforge generate` again with one more `--only` pattern, or one more entry under `only` in sdkforge.yaml."
}

// WithAdvice returns a README that ends with the advice, if there is any.
func WithAdvice(readme, advice string) string {
	if advice == "" {
		return readme
	}
	return strings.TrimLeft(strings.TrimRight(readme, "\n")+"\n\n## Is something missing?\n\n"+advice+"\n", "\n")
}
