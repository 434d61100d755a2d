package describe

import (
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// Readme returns the README of an SDK whose maintainer gives none: the package's description and its attribution.
func Readme(pkg *schema.Package) string {
	var paragraphs []string
	for _, text := range []string{pkg.Description, pkg.Attribution} {
		if text != "" {
			paragraphs = append(paragraphs, strings.TrimSuffix(text, "\n")+"\n")
		}
	}
	return strings.Join(paragraphs, "\n")
}
