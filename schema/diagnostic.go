package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/diagnose"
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
	// Code is for programs, since the words of Message can change.
	Code Code
}

// A Code says what kind of problem a [Diagnostic] is. Most have none.
type Code string

// The codes.
const (
	// OtherPackage is for the schema of a referenced package that is missing or cannot be used.
	OtherPackage Code = "other-package"
	// NoFile is for a schema's file that the system does not give: it is missing, a folder, or not permitted.
	NoFile Code = "no-file"
)

// String returns "file:line:column: message", with the source lines and the hint below it.
func (d Diagnostic) String() string {
	var b strings.Builder
	if d.Pos.src != nil {
		b.WriteString(d.Pos.String() + ": ")
	}
	if d.Warning {
		b.WriteString("warning: ")
	}
	b.WriteString(diagnose.Printable(d.Message))
	writeExcerpt(&b, d.Pos)
	if d.Related.src != nil {
		b.WriteString("\n  see also " + d.Related.String())
		writeExcerpt(&b, d.Related)
	}
	if d.Hint != "" {
		b.WriteString("\n  " + diagnose.Printable(d.Hint))
	}
	return b.String()
}

func writeExcerpt(b *strings.Builder, pos Pos) {
	if pos.src == nil {
		return
	}
	if text := pos.excerpt(); strings.TrimSpace(text) != "" {
		line, _ := pos.LineColumn()
		fmt.Fprintf(b, "\n  %d | %s", line, diagnose.Printable(text))
	}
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
func (ds Diagnostics) HasErrors() bool { return ds.FirstError() != nil }

// FirstError returns the first problem that is more than a warning, or nil.
func (ds Diagnostics) FirstError() *Diagnostic {
	if i := slices.IndexFunc(ds, func(d Diagnostic) bool { return !d.Warning }); i >= 0 {
		return &ds[i]
	}
	return nil
}

// Has reports whether any problem has a code.
func (ds Diagnostics) Has(code Code) bool {
	return slices.ContainsFunc(ds, func(d Diagnostic) bool { return d.Code == code })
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
