package review

import (
	"fmt"
	"io"
	"strings"
)

// The colours, as SGR parameters.
const (
	bold   = "1"
	faint  = "2"
	red    = "31"
	green  = "32"
	yellow = "33"
)

var levelColors = map[Level]string{Breaks: red, MayBreak: yellow}

// A terminal prints a report as text. No line starts with a schema's text, where "::" would be a workflow command.
type terminal struct {
	io.Writer
	color bool
}

func (t terminal) paint(color, text string) string {
	if !t.color {
		return text
	}
	return "\x1b[" + color + "m" + text + "\x1b[0m"
}

func (t terminal) field(label, text string) {
	if text != "" {
		fmt.Fprintf(t, "    %s %s\n", t.paint(faint, fmt.Sprintf("%-8s", label)), text)
	}
}

func (r *Report) writeText(w io.Writer, color bool) {
	t := terminal{w, color}
	if r.isLint {
		r.writeLintText(t)
		return
	} else if r.isTouching() {
		r.writeTouchingText(t)
		return
	}
	if notice := r.notice(); notice != "" {
		fmt.Fprintf(t, "%s\n\n", t.paint(yellow, notice))
	}
	for _, s := range r.sections() {
		fmt.Fprintf(t, "%s\n", t.paint(bold, s.Title))
		for _, c := range s.Changes {
			if s.Brief {
				t.brief(c, r.place(c))
			} else {
				t.change(c, r.place(c))
			}
		}
		fmt.Fprintln(t)
	}
	if open := r.openLint(); len(open) > 0 {
		fmt.Fprintln(t, t.paint(bold, lintTitle))
		for _, c := range open {
			t.lint(c, r.place(c))
		}
		fmt.Fprintln(t)
	}
	if len(r.Unmatched) > 0 {
		fmt.Fprintln(t, t.paint(bold, "Accepted ids that match nothing"))
		for _, entry := range r.Unmatched {
			fmt.Fprintf(t, "  - %s (line %d): %s\n", plain(entry.ID), entry.Line, plain(entry.Reason))
		}
		fmt.Fprintln(t)
	}
	if len(r.Droppable) > 0 {
		fmt.Fprintln(t, t.paint(bold, droppableTitle))
		for _, entry := range r.Droppable {
			fmt.Fprintf(t, "  - %s\n", plain(entry))
		}
		fmt.Fprintln(t)
	}
	r.writeNotChecked(t)
	if outcome := r.outcome(); outcome != "" {
		fmt.Fprintln(t, outcome)
	}
	fmt.Fprintf(t, "%s: %s. Recommended bump: %s.\n", plain(r.Package), r.verdict(), t.paint(bold, r.recommendation()))
}

func (r *Report) writeNotChecked(t terminal) {
	fmt.Fprintln(t, t.paint(bold, "Not checked"))
	for _, note := range r.NotChecked {
		fmt.Fprintf(t, "  - %s\n", plain(note))
	}
	fmt.Fprintln(t)
}

func (t terminal) brief(c Change, place string) {
	fmt.Fprintf(t, "  %s: %s%s  %s\n", c.Summary, plain(c.subject()), c.detail(plain), t.paint(faint, plain(place)))
}

func (t terminal) change(c Change, place string) {
	fmt.Fprintf(t, "\n  %s: %s\n", c.Summary, t.paint(bold, plain(c.subject())))
	t.field("at", fmt.Sprintf("%s  %s  id %s", plain(place), c.Rule, c.ID))
	t.field("change", plain(c.Detail))
	t.field("reaches", some(c.Reaches, plain))
	var unharmed []string
	for _, col := range c.Impact.columns() {
		switch col.Level {
		case Unchecked:
		case None:
			unharmed = append(unharmed, col.Name)
		default:
			level := t.paint(levelColors[col.Level], fmt.Sprintf("%-11s", col.Level))
			t.field(col.Name, strings.TrimRight(level+strings.Join(t.evidence(c, col.Name), "\n"+strings.Repeat(" ", 24)), " "))
		}
	}
	t.field("unharmed", strings.Join(unharmed, ", "))
	t.field("avoid", c.Advice)
	for _, n := range c.notes() {
		t.field(strings.ToLower(n.Label), plain(n.Text))
	}
}

// evidence returns the lines that back a column's level.
func (t terminal) evidence(c Change, column string) []string {
	if column == "deployed" {
		return []string{c.Risk}
	}
	d, _ := c.declaration(column)
	return t.declaration(d)
}

func (t terminal) declaration(d Declaration) []string {
	var lines []string
	if d.Before != "" {
		lines = append(lines, t.paint(red, "- "+plain(d.Before)))
	}
	if d.After != "" {
		lines = append(lines, t.paint(green, "+ "+plain(d.After)))
	}
	if d.Also != nil {
		lines = append(lines, t.declaration(*d.Also)...)
	}
	if d.showsLost() {
		lines = append(lines, "lost: "+some(d.Lost, plain))
	}
	return lines
}
