package names

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// UpperFirst returns a name with its first letter in upper case.
func UpperFirst(name string) string { return MapFirst(name, unicode.ToUpper) }

// LowerFirst returns a name with its first letter in lower case.
func LowerFirst(name string) string { return MapFirst(name, unicode.ToLower) }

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
