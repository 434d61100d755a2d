package review

import (
	"fmt"
	"io"
	"strings"

	"github.com/sdkforge/sdkforge/schema/diagnose"
)

const (
	lintTitle = "Probably wrong in the new schema (lint)"
	// lintMarker is [marker] for the comment of sdkforge lint.
	lintMarker = "<!-- sdkforge-lint -->"
)

// openLint returns the findings that people have to see: those that are neither accepted nor turned off.
func (r *Report) openLint() []Change {
	return filter(r.Lint, func(c Change) bool { return !c.Accepted && c.CountsAs != None })
}

// lintVerdict is the one-line answer of sdkforge lint.
func (r *Report) lintVerdict() string {
	open, accepted := len(r.openLint()), len(filter(r.Lint, func(c Change) bool { return c.Accepted }))
	parts := []string{diagnose.Count(open, "finding")}
	if accepted > 0 {
		parts = append(parts, fmt.Sprint(accepted, " accepted"))
	}
	if off := len(r.Lint) - open - accepted; off > 0 {
		parts = append(parts, fmt.Sprint(off, " turned off"))
	}
	return strings.Join(parts, ", ")
}

// lintNotes are the parts of a finding that every format for people shows, with the tokens through show.
func (c Change) lintNotes(show func(string) string) []note {
	notes := []note{{"Also in", some(c.Also, show)}, {"Harm", c.Risk}, {"Cure", c.Advice}}
	return filter(notes, func(n note) bool { return n.Text != "" })
}

func (t terminal) lint(c Change, place string) {
	fmt.Fprintf(t, "\n  %s: %s\n", c.Summary, t.paint(bold, plain(c.subject())))
	t.field("at", fmt.Sprintf("%s  %s  id %s", plain(place), c.Rule, c.ID))
	t.field("why", plain(c.Detail))
	for _, n := range c.lintNotes(plain) {
		t.field(strings.ToLower(n.Label), n.Text)
	}
	t.field("policy", c.Policy)
}

func (r *Report) writeLintText(t terminal) {
	for _, c := range r.openLint() {
		t.lint(c, r.place(c))
	}
	fmt.Fprintf(t, "\n%s: %s.\n", plain(r.Package), r.lintVerdict())
}

// lintPart returns the findings as a part of a comment, in at most room bytes. Each rule's harm and cure stand once.
func (r *Report) lintPart(title string, room int) *commentPart {
	part := &commentPart{title: title}
	var lines []string
	for _, rule := range groupBy(r.openLint(), func(c Change) string { return c.Rule }) {
		first := rule.Changes[0]
		heading := fmt.Sprintf("\n**%s** (`%s`). %s %s\n\n", first.Summary, first.Rule, first.Risk, first.Advice)
		for _, c := range rule.Changes {
			line := fmt.Sprintf("%s- %s%s at line %d", heading, code(c.subject()), c.detail(code), c.Line)
			if len(c.Also) > 0 {
				line += " · also in " + some(c.Also, func(token string) string { return code(shortName(token)) })
			}
			if c.Fails && !r.isLint {
				line += " · fails the gate"
			}
			part.changes, lines, heading = append(part.changes, c), append(lines, line+" · `"+c.ID+"`\n"), ""
		}
	}
	part.fill(room, lines)
	return part
}

func (r *Report) lintMarkdown() string {
	head := fmt.Sprintf("%s\n### Lint of %s in %s\n\n**%s.**\n", lintMarker, code(r.Package), code(r.NewFile), capital(r.lintVerdict()))
	return head + r.lintPart("Findings", maxComment-len(head)-sectionFrame).String()
}

func (r *Report) writeLintAnnotations(w io.Writer, file string) {
	for _, c := range r.openLint() {
		level, lines := "warning", []string{plain(c.subject()) + c.detail(plain)}
		if c.Fails {
			level = "error"
		}
		for _, n := range c.lintNotes(plain) {
			lines = append(lines, n.Label+": "+n.Text)
		}
		annotate(w, level, file, c, strings.Join(append(lines, "Rule: "+c.Rule+", id "+c.ID), "\n"))
	}
}
