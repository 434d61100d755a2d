package plan

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// CheckPatterns returns an error for each --only pattern that matches in none of the packages.
func CheckPatterns(patterns []string, pkgs ...*schema.Package) error {
	var errs []error
	for _, pattern := range patterns {
		if slices.ContainsFunc(pkgs, func(pkg *schema.Package) bool { return len(reach.Match(pkg, pattern)) > 0 }) {
			continue
		}
		var tokens []string
		for _, pkg := range pkgs {
			for _, def := range reach.Members(pkg) {
				tokens = append(tokens, def.Token)
			}
		}
		source := "--only"
		if pkgs[0].Installed {
			source = "only:"
		}
		message := fmt.Sprintf("%s %q matches no resource, function or type", source, pattern)
		if hint := diagnose.Suggest(strings.Trim(pattern, "*"), tokens); hint != "" {
			message += "\n  " + hint
		}
		errs = append(errs, errors.New(message))
	}
	return errors.Join(errs...)
}
