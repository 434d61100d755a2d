package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Diagnostic is one problem with a schema.
type Diagnostic struct {
	// Pos is zero for a problem that has no place in a file.
	Pos     Pos
	Message string
	// Warning marks a problem that does not stop generation.
	Warning bool
	// Related is a second place that is involved, such as the other side of a collision, or zero.
	Related Pos
	// Hint says what to do about it, or is empty.
	Hint string
}

// String returns "file:line:column: message", with the source lines and the hint below it.
func (d Diagnostic) String() string {
	var b strings.Builder
	if d.Pos.src != nil {
		b.WriteString(d.Pos.String() + ": ")
	}
	if d.Warning {
		b.WriteString("warning: ")
	}
	b.WriteString(Printable(d.Message))
	writeExcerpt(&b, d.Pos)
	if d.Related.src != nil {
		b.WriteString("\n  see also " + d.Related.String())
		writeExcerpt(&b, d.Related)
	}
	if d.Hint != "" {
		b.WriteString("\n  " + Printable(d.Hint))
	}
	return b.String()
}

func writeExcerpt(b *strings.Builder, pos Pos) {
	if pos.src == nil {
		return
	}
	if text := pos.excerpt(); strings.TrimSpace(text) != "" {
		line, _ := pos.LineColumn()
		fmt.Fprintf(b, "\n  %d | %s", line, Printable(text))
	}
}

// Printable keeps a line of a schema's text from steering the terminal that shows it, or a GitHub
// Actions runner, which takes "##[" anywhere in a line for a command, and "::" at its start.
func Printable(line string) string {
	if isPlainASCII(line) {
		return line
	}
	line = strings.ReplaceAll(line, "##[", `##\[`)
	if strings.HasPrefix(strings.TrimSpace(line), "::") {
		line = strings.Replace(line, "::", `\::`, 1)
	}
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, line)
}

// isPlainASCII is the quick way out of [Printable], which sees every line of a patch.
func isPlainASCII(line string) bool {
	var previous byte
	for i := range len(line) {
		c := line[i]
		if c < ' ' && c != '\t' || c > '~' || c == previous && (c == '#' || c == ':') {
			return false
		}
		previous = c
	}
	return true
}

// Diagnostics is a list of problems. As an error, it holds at least one that is not a warning.
type Diagnostics []Diagnostic

// Errorf adds an error. The result is for setting Hint or Related at once; a later addition may move it.
func (ds *Diagnostics) Errorf(pos Pos, format string, args ...any) *Diagnostic {
	*ds = append(*ds, Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...)})
	return &(*ds)[len(*ds)-1]
}

// Warnf adds a warning, as [Diagnostics.Errorf] adds an error.
func (ds *Diagnostics) Warnf(pos Pos, format string, args ...any) *Diagnostic {
	d := ds.Errorf(pos, format, args...)
	d.Warning = true
	return d
}

// HasErrors reports whether any problem is more than a warning.
func (ds Diagnostics) HasErrors() bool {
	return slices.ContainsFunc(ds, func(d Diagnostic) bool { return !d.Warning })
}

// Sorted returns the problems in file order, without repeats.
func (ds Diagnostics) Sorted() Diagnostics {
	sorted := slices.Clone(ds)
	slices.SortStableFunc(sorted, func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Pos.File(), b.Pos.File()),
			cmp.Compare(a.Pos.offset, b.Pos.offset),
			cmp.Compare(a.Message, b.Message),
		)
	})
	return slices.Compact(sorted)
}

// Error returns all the problems, one below the other.
func (ds Diagnostics) Error() string {
	lines := make([]string, len(ds))
	for i, d := range ds {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}
