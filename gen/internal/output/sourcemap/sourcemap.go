// Package sourcemap writes source maps, in version 3 of the format, that lead from generated lines to a schema's.
package sourcemap

import (
	"bytes"
	"net/url"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/schema"
)

// A Mark says that the generated line which starts at Offset comes from Pos.
type Mark struct {
	Offset int
	Pos    schema.Pos
}

// Encode returns the map for the generated file of the given name. The marks must be in order, at most
// one to a line, and all in one schema. The map names that schema without its folder, so that
// it is the same wherever it was generated.
func Encode(name string, generated []byte, marks []Mark) []byte {
	var mappings []byte
	var source string
	var offset, lastLine, lastColumn int
	for _, mark := range marks {
		line, column := mark.Pos.LineColumn()
		if line == 0 {
			continue
		}
		source = mark.Pos.File()
		for range bytes.Count(generated[offset:mark.Offset], []byte{'\n'}) {
			mappings = append(mappings, ';')
		}
		// The generated column and the source's index are always 0. A map counts from 0, and by differences.
		mappings = appendVLQ(appendVLQ(append(mappings, "AA"...), line-1-lastLine), column-1-lastColumn)
		offset, lastLine, lastColumn = mark.Offset, line-1, column-1
	}
	out := appendString([]byte(`{"version":3,"file":`), name)
	out = appendString(append(out, `,"sources":[`...), url.PathEscape(source[strings.LastIndexAny(source, `/\:`)+1:]))
	out = append(append(out, `],"names":[],"mappings":"`...), mappings...)
	return append(out, "\"}\n"...)
}

func appendString(b []byte, text string) []byte {
	// The only error is for text that is not UTF-8, which is still written, with replacement characters.
	b, _ = jsontext.AppendQuote(b, text)
	return b
}

// appendVLQ appends a number in base 64, five bits to a digit from the lowest, with the sign as the first bit.
func appendVLQ(b []byte, n int) []byte {
	const digits, more = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", 32
	bits := n << 1
	if n < 0 {
		bits = -n<<1 | 1
	}
	for ; bits >= more; bits >>= 5 {
		b = append(b, digits[bits&(more-1)|more])
	}
	return append(b, digits[bits])
}
