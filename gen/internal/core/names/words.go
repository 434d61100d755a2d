package names

import (
	"fmt"
	"strings"
)

var symbolWords = map[rune]string{
	'!': "bang", '"': "quote", '#': "hash", '$': "dollar", '%': "percent", '&': "ampersand",
	'\'': "apostrophe", '(': "open paren", ')': "close paren", '*': "asterisk", '+': "plus",
	',': "comma", '-': "dash", '.': "dot", '/': "slash", ':': "colon", ';': "semicolon",
	'<': "less", '=': "equal", '>': "greater", '?': "question", '@': "at", '[': "open bracket",
	'\\': "backslash", ']': "close bracket", '^': "caret", '_': "underscore", '`': "backtick",
	'{': "open brace", '|': "bar", '}': "close brace", '~': "tilde", ' ': "space",
	'\t': "tab", '\n': "newline", '\r': "return",
}

// Words spells any text in ASCII letters, digits and spaces, starting with a letter, so that
// strcase can make an identifier of it: "<=" is "less equal" and "3d" is "value 3d".
func Words(text string) string {
	if text == "" {
		return "empty"
	}
	var b strings.Builder
	if isDigit(rune(text[0])) {
		b.WriteString("value ")
	}
	for _, r := range text {
		switch word, ok := symbolWords[r]; {
		case ok:
			b.WriteString(" " + word + " ")
		case isDigit(r) || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z':
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, " u%04x ", r)
		}
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
