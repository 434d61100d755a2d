package python

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"golang.org/x/text/unicode/norm"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// snakeCase returns Pulumi's Python name for a property, a function or a file.
//
// A capital starts a word unless it follows another. The last capital of a run also starts
// one, unless a digit or a plural "s" comes next: "SHA256Hash" is sha256_hash, "IPRange" is
// ip_range and "publicIPs" is public_ips.
func snakeCase(name string) string {
	// Providers published these three before the rule for plurals existed.
	plurals := name != "openXJsonSerDe" && name != "GetPublicIPs" && name != "GetUptimeCheckIPs"

	var room [96]byte
	out := room[:0]
	capitals, lastStart := 0, 0
	for i, r := range name {
		if !names.Continues(r) {
			r = '_'
		}
		if i == 0 && !names.Starts(r) {
			out = append(out, '_')
		}
		switch {
		case unicode.IsUpper(r):
			if capitals == 0 && i > 0 {
				out = append(out, '_')
			}
			capitals++
			lastStart = len(out)
			r = unicode.ToLower(r)
		case capitals > 1 && !unicode.IsDigit(r) && (r != 's' || !plurals):
			out = append(out, 0)
			copy(out[lastStart+1:], out[lastStart:])
			out[lastStart] = '_'
			capitals = 0
		default:
			capitals = 0
		}
		out = utf8.AppendRune(out, r)
	}
	if string(out) == name {
		return escapeKeyword(name)
	}
	return escapeKeyword(string(out))
}

// pascalCase returns Pulumi's Python name for the last part of a token.
func pascalCase(name string) string {
	return names.UpperFirst(cgstrings.Unhyphenate(name))
}

// enumMemberName returns Pulumi's name for a member of an enum, or "" if it has none that works.
func enumMemberName(v *schema.EnumValue, enumName string) string {
	name := names.OfValue(v)
	if short := names.ShortValues[name]; short != "" || len(name) == 1 && !names.Starts(rune(name[0])) {
		return strings.ToUpper(short)
	}
	name = strings.ToTitle(snakeCase(name))
	if strings.HasPrefix(name, "_") {
		name = strings.ToTitle(snakeCase(enumName)) + name
	}
	name = names.SingleUnderscores(name)
	// The enum module keeps names such as _ORDER_ to itself.
	if strings.HasPrefix(name, "_") && strings.HasSuffix(name, "_") {
		return ""
	}
	return usable(name)
}

// usable returns name if it is an identifier, and "" otherwise.
func usable(name string) string {
	if isIdentifier(name) {
		return name
	}
	return ""
}

// isIdentifier reports whether Python reads name as an identifier, and as that very one:
// it normalizes what it parses, so a variable written with a ligature has another name at run time.
func isIdentifier(name string) bool {
	if first, _ := utf8.DecodeRuneInString(name); !names.Starts(first) {
		return false
	}
	unfit := func(r rune) bool { return !names.Continues(r) || unicode.Is(unicode.Pattern_Syntax, r) }
	return !byteset.NotInWord.In(name) || !strings.ContainsFunc(name, unfit) && norm.NFKC.IsNormalString(name)
}

func escapeKeyword(name string) string {
	if isKeyword(name) {
		return name + "_"
	}
	return name
}

// isKeyword includes exec and print, which Pulumi still escapes for Python 2.
func isKeyword(name string) bool {
	switch name {
	case "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue", "def",
		"del", "elif", "else", "except", "exec", "finally", "for", "from", "global", "if", "import", "in", "is",
		"lambda", "nonlocal", "not", "or", "pass", "print", "raise", "return", "try", "while", "with", "yield":
		return true
	}
	return false
}
