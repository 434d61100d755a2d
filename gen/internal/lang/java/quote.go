package java

import (
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

// maxLiteral is how many bytes of text go into one string literal. A class file holds 65,535 bytes for
// each, in an encoding that takes at most twice as many as UTF-8.
const maxLiteral = 32_000

// quote returns an expression for a string. It leaves characters outside ASCII to [appendASCII].
func quote(text string) string {
	if len(text) <= maxLiteral {
		return `"` + escape(text, '"') + `"`
	}
	// With +, the compiler would join the pieces again. With concat, it would run out of stack.
	return `java.lang.String.join("", ` + quoteList(pieces(text)) + ")"
}

// pieces cuts a text between characters, so that each piece fits into a literal.
func pieces(text string) []string {
	var list []string
	for len(text) > maxLiteral {
		piece := prefix(text, maxLiteral)
		list, text = append(list, piece), text[len(piece):]
	}
	return append(list, text)
}

// prefix returns the first bytes of a longer text, without a part of a character.
func prefix(text string, size int) string {
	cut := size
	for cut > size-utf8.UTFMax && !utf8.RuneStart(text[cut]) {
		cut--
	}
	return text[:cut]
}

// groovy returns an expression for a string in a Gradle script, in the quotes that do not expand "$".
func groovy(text string) string {
	list := pieces(text)
	for i, piece := range list {
		list[i] = "'" + escape(piece, '\'') + "'"
	}
	var p printer.Printer
	appendASCII(&p, []byte(strings.Join(list, " + ")))
	return string(p.Bytes())
}

// escape returns what stands between two quotation marks.
func escape(text string, mark byte) string {
	if !byteset.NotInWord.In(text) {
		return text
	}
	quoted := make([]byte, 0, len(text))
	for i := range len(text) {
		switch c := text[i]; {
		case c == mark || c == '\\':
			quoted = append(quoted, '\\', c)
		case c == '\n':
			quoted = append(quoted, `\n`...)
		case c < ' ' || c == 0x7f:
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(quoted)
}

func literal(value any) string        { return printer.Quoter(quote).Literal(value) }
func quoteList(texts []string) string { return printer.Quoter(quote).List(texts) }

// appendASCII prints source code with each character outside ASCII as a Unicode escape, which Java
// reads anywhere in a file. Before version 18, javac takes a file's encoding from the machine's locale.
func appendASCII(p *printer.Printer, code []byte) {
	done := 0
	for i := 0; i < len(code); i++ {
		// Every byte of an SDK passes here, so eight are looked at in one go.
		for i+8 < len(code) && binary.LittleEndian.Uint64(code[i:])&0x8080808080808080 == 0 {
			i += 8
		}
		if code[i] < utf8.RuneSelf {
			continue
		}
		p.Append(code[done:i])
		r, size := utf8.DecodeRune(code[i:])
		for _, unit := range utf16.AppendRune(nil, r) {
			p.Append(fmt.Appendf(nil, `\u%04x`, unit))
		}
		i, done = i+size-1, i+size
	}
	p.Append(code[done:])
}
