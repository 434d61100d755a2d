// Package describe turns a schema's descriptions into one language's: with its own
// examples and its own spelling of names, and none of the markup that chooses them.
package describe

import (
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/schema"
)

// Markers say how descriptions mark the parts that are meant for one language.
type Markers struct {
	Span  string // the ending of its pulumi-lang attribute
	Fence string // the name of its fenced code blocks
}

// A Filter filters the descriptions of one package for one language. It is safe for concurrent use.
type Filter struct {
	markers  Markers
	pkg      *schema.Package
	namer    Namer
	filtered sync.Map
}

// New returns a filter.
func New(markers Markers, pkg *schema.Package, namer Namer) *Filter {
	return &Filter{markers: markers, pkg: pkg, namer: namer}
}

// Text filters a description or a deprecation message. Text without markup comes back as it is,
// with its white space. The result is Markdown, and still has to be quoted for the language.
func (f *Filter) Text(text string) string {
	if !hasMarkup(text) {
		return text
	}
	if filtered, ok := f.filtered.Load(text); ok {
		return filtered.(string)
	}
	filtered := f.resolveRefs(f.chooseSpellings(f.chooseExamples(text)))
	f.filtered.Store(text, filtered)
	return filtered
}

func hasMarkup(text string) bool {
	// A search for one byte is much the faster, and most texts have none of these.
	has := func(c byte) bool { return strings.IndexByte(text, c) >= 0 }
	return has('`') && strings.Contains(text, "```") || has('%') && strings.Contains(text, "{{%") ||
		has('<') && (strings.Contains(text, spanStart) || strings.Contains(text, "PulumiCodeChooser"))
}
