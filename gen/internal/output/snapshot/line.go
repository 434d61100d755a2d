package snapshot

import (
	"bytes"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

// A line is one fact as it is put together: a word for its kind, its subject, and any notes in brackets.
type line struct {
	text []byte
	// hasNotes says that the brackets are open.
	hasNotes bool
}

func (l *line) put(parts ...string) {
	text := l.text
	for _, part := range parts {
		text = append(text, part...)
	}
	l.text = text
}

// note adds a note, if it holds.
func (l *line) note(holds bool, parts ...string) {
	if !holds {
		return
	}
	if l.hasNotes {
		l.put(", ")
	} else {
		l.put(" [")
	}
	l.hasNotes = true
	l.put(parts...)
}

// take returns the line with its newline, and starts the next in the same memory.
func (l *line) take() []byte {
	if l.hasNotes {
		l.put("]")
	}
	if slices.ContainsFunc(l.text, func(c byte) bool { return c < ' ' || c > '~' }) {
		l.text = escape(l.text)
	}
	whole := append(bytes.TrimRight(l.text, " "), '\n')
	*l = line{text: whole[:0]}
	return whole
}

// escape spells as Go does each character of a schema's text that would end the line, or that a reader could not see.
func escape(text []byte) (escaped []byte) {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if strconv.IsPrint(r) && r != utf8.RuneError {
			escaped = append(escaped, text[:size]...)
		} else {
			quoted := strconv.Quote(string(text[:size]))
			escaped = append(escaped, quoted[1:len(quoted)-1]...)
		}
		text = text[size:]
	}
	return escaped
}

// A set holds the lines that have no order of their own.
type set []string

func (s *set) add(parts ...string) {
	var l line
	l.put(parts...)
	*s = append(*s, string(l.take()))
}

// flush prints each line once, in the order of their bytes, and empties the set.
func (s *set) flush(out *printer.Printer) {
	slices.Sort(*s)
	out.Text(slices.Compact(*s)...)
	*s = nil
}
