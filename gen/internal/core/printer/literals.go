package printer

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
)

// A Quoter writes a text as a string literal of one language.
type Quoter func(text string) string

// List returns the literals of some texts, with commas between them.
func (quote Quoter) List(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return strings.Join(quoted, ", ")
}

// Literal writes a value of the schema as Go, Java and C# do, where a number without a point would be an integer.
func (quote Quoter) Literal(value any) string {
	if text, ok := value.(string); ok {
		return quote(text)
	}
	text := fmt.Sprint(value)
	if _, isFloat := value.(float64); isFloat && !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

// Escape returns what stands between the quotes of a string in JavaScript or C#, with every character that cannot be seen
// as its UTF-16 units. short has the control characters that are to be one letter, and also any others to escape.
func Escape(text, short, also string) string {
	if !byteset.NotLiteral.In(text) {
		return text
	}
	var quoted []byte
	for _, r := range text {
		switch {
		case r == '"' || r == '\\' || strings.ContainsRune(short, r):
			quoted = append(quoted, '\\', `"\nrt`[strings.IndexRune("\"\\\n\r\t", r)])
		case !strconv.IsPrint(r) || strings.ContainsRune(also, r):
			for _, unit := range utf16.AppendRune(nil, r) {
				quoted = fmt.Appendf(quoted, `\u%04x`, unit)
			}
		default:
			quoted = utf8.AppendRune(quoted, r)
		}
	}
	return string(quoted)
}
