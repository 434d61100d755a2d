package diagnose

import (
	"strings"
	"unicode"
)

// Printable keeps a line of a schema's text from steering the terminal that shows it, or a GitHub
// Actions runner, which takes "##[" anywhere in a line for a command, and "::" at its start.
func Printable(line string) string {
	line = strings.ReplaceAll(line, "##[", `##\[`)
	if strings.HasPrefix(strings.TrimSpace(line), "::") {
		line = strings.Replace(line, "::", `\::`, 1)
	}
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, line)
}
