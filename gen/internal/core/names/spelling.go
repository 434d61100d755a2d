package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/schema"
)

// UpperFirst returns a name with its first letter in upper case.
func UpperFirst(name string) string { return MapFirst(name, unicode.ToUpper) }

// LowerFirst returns a name with its first letter in lower case.
func LowerFirst(name string) string { return MapFirst(name, unicode.ToLower) }

// Camel returns a name in Pulumi's camel case: without hyphens, and with the capitals at its start in lower case.
func Camel(name string) string {
	// The library makes three copies of each name, though most have one capital at the start or none.
	if len(name) > 1 && 'a' <= name[1] && name[1] <= 'z' && name[0] < utf8.RuneSelf && !strings.Contains(name, "-") {
		return LowerFirst(name)
	}
	return cgstrings.Camel(name)
}

// MapFirst returns a name with its first character converted.
func MapFirst(name string, convert func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(name)
	if converted := convert(first); converted != first {
		return string(converted) + name[size:]
	}
	return name
}

// Chosen returns the option "name" that a "language" block has under a key, or "".
func Chosen(block schema.Languages, key string, problems *schema.Diagnostics) string {
	if block == (schema.Languages{}) {
		return ""
	}
	var opts struct {
		Name string `json:"name"`
	}
	*problems = append(*problems, block.Decode(key, &opts)...)
	return opts.Name
}

// Starts reports what can start an identifier by Unicode's rules, which JavaScript, Python and C# each vary a little.
func Starts(r rune) bool {
	return unicode.IsLetter(r) || r == '_' || r >= utf8.RuneSelf && unicode.Is(unicode.Nl, r)
}

// Continues reports what can follow in such an identifier.
func Continues(r rune) bool {
	return Starts(r) || unicode.IsDigit(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Mn, unicode.Mc, unicode.Pc)
}
