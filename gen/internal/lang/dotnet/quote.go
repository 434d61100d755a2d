package dotnet

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
)

// literal spells a bool, an int64, a float64 or a string in C#.
func literal(value any) string {
	switch v := value.(type) {
	case string:
		return quote(v)
	case float64:
		text := strconv.FormatFloat(v, 'g', -1, 64)
		if !strings.ContainsAny(text, ".e") {
			text += ".0"
		}
		return text
	default:
		return fmt.Sprint(v)
	}
}

// quote returns a C# string literal. Go's would not do: C# reads up to four digits after \x.
func quote(text string) string { return `"` + escape(text) + `"` }

// escape returns what stands between the quotes.
func escape(text string) string {
	if !byteset.NotLiteral.In(text) {
		return text
	}
	var quoted []byte
	for _, r := range text {
		switch i := strings.IndexRune("\"\\\n\r\t", r); {
		case i >= 0:
			quoted = append(quoted, '\\', `"\nrt`[i])
		case needsEscape(r):
			for _, unit := range utf16.AppendRune(nil, r) {
				quoted = fmt.Appendf(quoted, `\u%04x`, unit)
			}
		default:
			quoted = append(quoted, string(r)...)
		}
	}
	return string(quoted)
}

func needsEscape(r rune) bool { return r == '"' || r == '\\' || !strconv.IsPrint(r) }

func quoteAll(texts []string) []string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return quoted
}
