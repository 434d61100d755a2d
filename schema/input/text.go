package input

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// byMark makes UTF-8 of what has a byte order mark, and leaves all else as it is. PowerShell's ">" writes UTF-16.
func byMark() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Decode returns a text without its byte order mark, and as UTF-8 if that said UTF-16. One that has no mark is not copied.
func Decode(data string) string {
	text, _, _ := transform.String(byMark(), data) // What cannot be decoded is replaced, and is no error.
	return text
}

// Decoded is [Decode] for a stream.
func Decoded(r io.Reader) io.Reader { return transform.NewReader(r, byMark()) }

var loneReturns = strings.NewReplacer("\r\n", "\r\n", "\r", "\n")

// Lines returns a text in which no line ends in a lone carriage return.
func Lines(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	return loneReturns.Replace(text)
}

// Text is [Decode] and [Lines] for a file that people write line by line. It refuses what is then not UTF-8.
func Text(data []byte) (string, error) {
	text := Decode(string(data))
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return "", errors.New("has to be UTF-8, or UTF-16 with a byte order mark")
	}
	return Lines(text), nil
}
