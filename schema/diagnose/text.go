package diagnose

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns the text of a file that people write line by line, without its byte order mark, and with no line that ends in a lone carriage return.
func Text(data []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil || !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return "", errors.New("has to be UTF-8, or UTF-16 with a byte order mark")
	}
	return strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text), nil
}
