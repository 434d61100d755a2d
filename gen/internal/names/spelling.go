package names

import (
	"regexp"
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
func IsDevice(stem string) bool { return len(stem) <= len("conout$ ") && device.MatchString(stem) }
