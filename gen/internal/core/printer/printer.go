// Package printer appends generated code to a buffer, a line at a time.
package printer

import (
	"cmp"
	"strings"
)

// A Printer collects one file. The zero value is empty and indents with four spaces.
type Printer struct {
	buf   []byte
	depth int
	// unit is one level of indentation, and margin is some levels of it, which are printed in one piece.
	unit, margin string
}

// WithRoom returns an empty Printer that can take n bytes before it has to move them.
func WithRoom(n int) Printer { return Printer{buf: make([]byte, 0, n)} }

// IndentWith sets the text of one level of indentation.
func (p *Printer) IndentWith(unit string) { p.unit, p.margin = unit, "" }

// Line prints the parts as one indented line.
func (p *Printer) Line(parts ...string) {
	p.Start(parts...)
	p.buf = append(p.buf, '\n')
}

// Blank prints an empty line.
func (p *Printer) Blank() { p.buf = append(p.buf, '\n') }

// Open prints a line and indents what follows.
func (p *Printer) Open(parts ...string) {
	p.Line(parts...)
	p.depth++
}

// Close ends one level of indentation and prints a line.
func (p *Printer) Close(parts ...string) {
	p.depth--
	p.Line(parts...)
}

// Indent adds one level of indentation.
func (p *Printer) Indent() { p.depth++ }

// Dedent ends one level of indentation.
func (p *Printer) Dedent() { p.depth-- }

// Start begins an indented line, for [Printer.Text] and [Printer.End] to go on with.
func (p *Printer) Start(parts ...string) {
	if p.depth > 0 {
		if p.margin == "" || p.depth*len(p.unit) > len(p.margin) {
			p.widenMargin()
		}
		p.buf = append(p.buf, p.margin[:p.depth*len(p.unit)]...)
	}
	p.Text(parts...)
}

func (p *Printer) widenMargin() {
	p.unit = cmp.Or(p.unit, "    ")
	// For runs of spaces and of tabs, this allocates nothing.
	p.margin = strings.Repeat(p.unit, p.depth+8)
}

// Text prints the parts as they are.
func (p *Printer) Text(parts ...string) {
	buf := p.buf
	for _, part := range parts {
		buf = append(buf, part...)
	}
	p.buf = buf
}

// End prints the parts and ends the line.
func (p *Printer) End(parts ...string) {
	p.Text(parts...)
	p.buf = append(p.buf, '\n')
}

// Append prints b as it is.
func (p *Printer) Append(b []byte) { p.buf = append(p.buf, b...) }

// Write makes a Printer an io.Writer that never fails.
func (p *Printer) Write(b []byte) (int, error) {
	p.Append(b)
	return len(b), nil
}

// Len returns the number of bytes printed.
func (p *Printer) Len() int { return len(p.buf) }

// Bytes returns what has been printed. It is valid until the next [Printer.Reset].
func (p *Printer) Bytes() []byte { return p.buf }

// Reset empties the printer and keeps its memory.
func (p *Printer) Reset() { *p = Printer{buf: p.buf[:0]} }

// Take empties the printer, and returns what it held without a last newline.
func (p *Printer) Take() string {
	defer p.Reset()
	return strings.TrimSuffix(string(p.buf), "\n")
}
