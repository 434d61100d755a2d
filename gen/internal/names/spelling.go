package names

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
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

var device = regexp.MustCompile(`^(?i:con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *$`)

// IsDevice reports whether Windows takes a file of this name for a device, whatever extension follows.
func IsDevice(stem string) bool {
	// Every part of every path passes here, so most are let go before the pattern is tried.
	return len(stem) >= len("aux") && len(stem) <= len("conout$ ") && strings.IndexByte("acnlpACNLP", stem[0]) >= 0 && device.MatchString(stem)
}
