package nodejs

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

// quote returns a string literal for JavaScript, TypeScript and JSON alike.
// It is the only way that a schema's text gets into code or a manifest.
func quote(text string) string { return `"` + escape(text) + `"` }

// escape returns what stands between the quotes.
func escape(text string) string { return printer.Escape(text, "\n\t", "\ufffd") }

func quoteList(texts []string) string { return "[" + printer.Quoter(quote).List(texts) + "]" }

// literal spells a constant, a default or an enum's value, with no loss of precision.
func literal(value any) string {
	switch v := value.(type) {
	case string:
		return quote(v)
	case float64:
		if size := math.Abs(v); size != 0 && (size < 1e-6 || size >= 1e21) {
			return strconv.FormatFloat(v, 'e', -1, 64)
		}
		return strconv.FormatFloat(v, 'f', -1, 64)
	default:
		return fmt.Sprint(v)
	}
}

// isPlainKey reports whether a property's name needs no quotes. Only ASCII goes without them,
// since compilers differ in which other letters they know.
func isPlainKey(name string) bool {
	return name != "" && (name[0] < '0' || name[0] > '9') && !byteset.NotInWord.In(strings.ReplaceAll(name, "$", ""))
}

// key spells a property's name in a declaration or an object literal.
func key(name string) string {
	if isPlainKey(name) {
		return name
	}
	return quote(name)
}

// accessor spells what follows an object to read one of its properties.
func accessor(name string) string {
	if isPlainKey(name) {
		return "." + name
	}
	return "[" + quote(name) + "]"
}
