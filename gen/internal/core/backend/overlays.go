package backend

import (
	"regexp"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
	"github.com/sdkforge/sdkforge/schema"
)

// A Supplier is a [Surface] whose overlays can supply a type that the schema does not define.
type Supplier interface {
	// Supplies reports whether one of the overlays declares the type, in the module where the SDK has it.
	Supplies(def *schema.Definition, overlays map[string][]byte) bool
}

// CodeFilter returns a function that takes the comments and the strings out of a source file, so that what only
// mentions a name is not taken for its declaration. notCode is the regular expression that matches those.
func CodeFilter(notCode string) func(source []byte) []byte {
	pattern := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(notCode + "|" + outline.Escaped) })
	return func(source []byte) []byte { return pattern().ReplaceAll(source, []byte(" ")) }
}

// The regular expressions for the comments and the strings that several languages have.
const (
	SlashComment = `//.*|/\*(?s:.*?)(?:\*/|\z)`
	TripleQuoted = `"""(?s:.*?)"""`
	Quoted       = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`
)

// Declares reports whether code has a match of a regular expression in which NAME stands for the whole name.
func Declares(code []byte, pattern, name string) bool {
	whole := regexp.QuoteMeta(name) + `(?:[^\pL\pN_$]|\z)`
	matches, _ := regexp.Match(strings.ReplaceAll(pattern, "NAME", whole), code) // A name that is not UTF-8 is not declared.
	return matches
}

// An Outliner is a [Surface] that can tell what its overlays export.
type Outliner interface {
	// Outline returns nil for a file that gives programs nothing: a test, a private file, or one that is no source.
	Outline(path string, source []byte, private bool) *outline.Outline
}
