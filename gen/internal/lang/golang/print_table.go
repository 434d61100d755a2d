package golang

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A row is a field or a constant: a comment, and two or three cells.
type row struct {
	comment string
	name    string
	typ     spelling
	// wireName is the name for the field's tag, or empty if it has none.
	wireName string
}

// table prints p.rows. gofmt aligns the rows from one comment up to the next.
func (p *filePrinter) table() {
	for rows := p.rows; len(rows) > 0; {
		n := 1
		for n < len(rows) && rows[n].comment == "" {
			n++
		}
		p.commentLines(rows[0].comment)
		p.align(rows[:n])
		rows = rows[n:]
	}
	p.rows = p.rows[:0]
}

func (p *filePrinter) align(rows []row) {
	nameWidth, typeWidth := 0, 0
	for i := 0; len(rows) > 1 && i < len(rows); i++ {
		nameWidth = max(nameWidth, utf8.RuneCountInString(rows[i].name))
	}
	for i := range rows {
		r := &rows[i]
		if p.Start(r.name, " "); nameWidth > 0 {
			p.pad(nameWidth - utf8.RuneCountInString(r.name))
		}
		if p.spelled(r.typ); r.wireName == "" {
			p.End()
			continue
		}
		// A row without a third cell ends that column.
		if len(rows) > 1 && (i == 0 || rows[i-1].wireName == "") {
			typeWidth = 0
			for j := i; j < len(rows) && rows[j].wireName != ""; j++ {
				typeWidth = max(typeWidth, rows[j].typ.width())
			}
		}
		if typeWidth > 0 {
			p.pad(typeWidth - r.typ.width())
		}
		p.tag(r.wireName)
	}
}

func (s spelling) width() int {
	return len(s.prefix) + utf8.RuneCountInString(s.qualifier) + utf8.RuneCountInString(s.name) + len(s.suffix)
}

func (p *filePrinter) pad(n int) { p.Text(strings.Repeat(" ", n)) }

// tag ends a row with the tag that gives a field its name on the wire.
func (p *filePrinter) tag(name string) {
	if isWord(name) {
		p.End(" `pulumi:\"", name, "\"`")
	} else if tag := "pulumi:" + quote(name); strconv.CanBackquote(tag) {
		p.End(" `", tag, "`")
	} else {
		p.End(" ", quote(tag))
	}
}

// A structStyle says what a struct's rows show.
type structStyle uint8

const (
	withInputs structStyle = 1 << iota
	withTags
	withComments
)

// structType prints a struct with the plain or the Input types of some fields.
func (p *filePrinter) structType(name string, fields []field, style structStyle) {
	if len(fields) == 0 {
		p.Line("type ", name, " struct{}")
		return
	}
	for i := range fields {
		f := &fields[i]
		r, typ := row{name: f.name}, f.plain
		if style&withInputs != 0 {
			typ = f.input
		}
		r.typ = typ.spelling(p.qualify)
		if style&withTags != 0 {
			r.wireName = f.prop.Name
		}
		if style&withComments != 0 {
			r.comment = p.commentsOf(fields)[i]
		}
		p.rows = append(p.rows, r)
	}
	p.Open("type ", name, " struct {")
	p.table()
	p.Close("}")
}
