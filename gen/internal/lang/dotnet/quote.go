package dotnet

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

func literal(value any) string        { return printer.Quoter(quote).Literal(value) }
func quoteList(texts []string) string { return printer.Quoter(quote).List(texts) }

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
