package python

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

// quote returns a literal for text. It uses only the escapes that Python, TOML and JSON have in common.
func quote(text string) string { return `"` + escape(text, false) + `"` }

// escape makes text fit between quotes. In a docstring, a quote stays as it is unless it could end it.
func escape(text string, docstring bool) string {
	var b strings.Builder
	done := 0
	for i := byteset.NotLiteral.Next(text, 0); i < len(text); i = byteset.NotLiteral.Next(text, i+1) {
		r, size := utf8.DecodeRuneInString(text[i:])
		var escaped string
		switch {
		case r == '"' && docstring && i+1 < len(text) && text[i+1] != '"':
			continue
		case r == '"' || r == '\\':
			escaped = `\` + string(r)
		case r == '\n':
			escaped = `\n`
		case r == '\r':
			escaped = `\r`
		case r == '\t':
			escaped = `\t`
		case r > 0xffff || r != utf8.RuneError && unicode.IsGraphic(r):
			i += size - 1
			continue
		default:
			escaped = `\u` + strconv.FormatInt(0x10000+int64(r), 16)[1:]
		}
		b.Grow(len(text) - done + len(escaped))
		b.WriteString(text[done:i])
		b.WriteString(escaped)
		i += size - 1
		done = i + 1
	}
	if done == 0 {
		return text
	}
	b.WriteString(text[done:])
	return b.String()
}

func quoteList(texts []string) string { return "[" + printer.Quoter(quote).List(texts) + "]" }

// literal spells a default, a constant or an enum's value.
func literal(value any) string {
	switch v := value.(type) {
	case bool:
		return names.UpperFirst(strconv.FormatBool(v))
	case int64:
		return strconv.FormatInt(v, 10)
	case float64:
		// Pulumi writes a whole number without a point, which shows where a provider's input is sent as JSON.
		if v > -1e15 && v < 1e15 && v == float64(int64(v)) {
			return strconv.FormatInt(int64(v), 10)
		}
		return strconv.FormatFloat(v, 'g', -1, 64)
	default:
		return quote(value.(string))
	}
}
