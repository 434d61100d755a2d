package review

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/review/internal/stack"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// These print the report of [Touching], whose reader is a package's user and not its author.

// isTouching reports whether the report is from [Touching].
func (r *Report) isTouching() bool { return r.Untouched != nil }

const touchingMarker = "<!-- sdkforge-impact -->"

// touchingVerdict is the one-line answer.
func (r *Report) touchingVerdict() string {
	lines, resources := map[Site]bool{}, map[string]bool{}
	for _, c := range r.Changes {
		for _, s := range c.Sites {
			lines[Site{File: s.File, Line: s.Line}] = true
		}
		for _, resource := range c.Resources {
			resources[resource.URN] = true
		}
	}
	var touched []string
	if len(lines) > 0 {
		touched = append(touched, diagnose.Count(len(lines), "line"))
	}
	if len(resources) > 0 {
		touched = append(touched, diagnose.Count(len(resources), "resource"))
	}
	if len(touched) == 0 {
		return fmt.Sprintf("the upgrade has %s, and touches nothing of yours", diagnose.Count(*r.Untouched, "change"))
	}
	return fmt.Sprintf("the upgrade touches %s of yours, through %d of its %s", enumerate(touched), len(r.Changes), diagnose.Count(*r.Untouched+len(r.Changes), "change"))
}

// says returns what stands after a site's place.
func (s Site) says(show func(string) string) string {
	text := "certain"
	if !s.Certain {
		text = "probably"
	}
	if s.Advice != "" {
		text += ": " + show(s.Advice)
	}
	return text
}

func (r Resource) says(show func(string) string) string {
	if r.File == "" {
		return r.Effect + " " + show(r.URN)
	}
	return fmt.Sprintf("%s %s, made at %s", r.Effect, show(r.URN), show(fmt.Sprintf("%s:%d", r.File, r.Line)))
}

// touchingNotes are what holds for all of a change's lines. show gets the text that comes from a schema.
func (c Change) touchingNotes(show func(string) string) []note {
	var notes []note
	for _, n := range []note{{"Change", c.Detail}, {wasDeprecated, c.Deprecation}} {
		if n.Text != "" {
			notes = append(notes, note{n.Label, show(n.Text)})
		}
	}
	for _, d := range c.Declarations {
		if len(c.Sites) > 0 {
			notes = append(notes, note{"In " + d.Language, d.Upgrade})
		}
	}
	if len(c.Resources) > 0 || c.Impact.Deployed == Breaks {
		notes = append(notes, note{"Deployed", c.Risk})
	}
	return slices.DeleteFunc(append(notes, note{"Upgrade", c.Upgrade}), func(n note) bool { return n.Text == "" })
}

func (r *Report) writeTouchingText(t terminal) {
	if notice := r.notice(); notice != "" {
		fmt.Fprintf(t, "%s\n\n", t.paint(yellow, notice))
	}
	for _, c := range r.worstFirst() {
		level := map[bool]Level{true: Breaks, false: MayBreak}[c.Fails]
		fmt.Fprintf(t, "%s: %s (%s)\n", c.Summary, t.paint(bold, plain(c.subject())), t.paint(levelColors[level], string(level)))
		for _, s := range c.Sites {
			fmt.Fprintf(t, "  - %s:%d: %s\n", plain(s.File), s.Line, s.says(plain))
		}
		for _, resource := range c.Resources {
			fmt.Fprintf(t, "  - %s\n", resource.says(plain))
		}
		for _, n := range c.touchingNotes(plain) {
			fmt.Fprintf(t, "  %s %s\n", t.paint(faint, n.Label+":"), plain(n.Text))
		}
		fmt.Fprintln(t)
	}
	r.writeNotChecked(t)
	fmt.Fprintf(t, "%s: %s.\n", plain(r.Package), r.touchingVerdict())
}

// mostOfAChange is how many lines, and how many resources, a comment shows of one change.
const mostOfAChange = 25

func (r *Report) touchingMarkdown() string {
	head := fmt.Sprintf("%s\n### Upgrading %s\n\n", touchingMarker, code(r.Package))
	if notice := r.notice(); notice != "" {
		head += "> **" + notice + "**\n\n"
	}
	head += "**" + capital(r.touchingVerdict()) + ".**\n"
	breaks, mayBreak, footer := &commentPart{title: "Breaks"}, &commentPart{title: "May break"}, r.markdownNotChecked()
	breaks.changes, mayBreak.changes = r.failures(), r.changesThat(func(c Change) bool { return !c.Fails })
	room := maxComment - len(head) - len(footer) - 2*sectionFrame
	for _, part := range []*commentPart{breaks, mayBreak} {
		items := make([]string, len(part.changes))
		for i, c := range part.changes {
			items[i] = c.touchingItem()
		}
		room -= part.fill(room, items)
	}
	return head + breaks.String() + mayBreak.String() + footer
}

func (c Change) touchingItem() string {
	var b strings.Builder
	fmt.Fprintf(&b, "\n**%s:** %s\n\n", c.Summary, code(c.subject()))
	for _, s := range c.Sites[:min(len(c.Sites), mostOfAChange)] {
		fmt.Fprintf(&b, "- %s %s\n", code(fmt.Sprintf("%s:%d", s.File, s.Line)), s.says(code))
	}
	for _, resource := range c.Resources[:min(len(c.Resources), mostOfAChange)] {
		fmt.Fprintf(&b, "- %s\n", resource.says(code))
	}
	if rest := max(len(c.Sites)-mostOfAChange, 0) + max(len(c.Resources)-mostOfAChange, 0); rest > 0 {
		fmt.Fprintf(&b, "- and %d more\n", rest)
	}
	for _, n := range c.touchingNotes(code) {
		fmt.Fprintf(&b, "- *%s:* %s\n", n.Label, n.Text)
	}
	return b.String()
}

// writeTouchingAnnotations annotates the program's lines. folder leads from the repository to where their paths start.
func (r *Report) writeTouchingAnnotations(w io.Writer, folder string) {
	if notice := r.notice(); notice != "" {
		fmt.Fprintf(w, "::notice title=The package is not used::%s\n", notice)
	}
	for _, c := range r.worstFirst() {
		lines := ""
		for _, n := range c.touchingNotes(plain) {
			lines += "\n" + n.Label + ": " + plain(n.Text)
		}
		at := func(file string, line int, isError bool, says string) {
			c.anchor = line
			level := map[bool]string{true: "error", false: "warning"}[isError]
			annotate(w, level, escapeProperty(plain(path.Join(folder, cmp.Or(file, "Pulumi.yaml")))), c, plain(c.subject())+"\n"+capital(says)+lines)
		}
		for _, s := range c.Sites {
			at(s.File, s.Line, c.Fails && s.Certain, s.says(plain))
		}
		for _, resource := range c.Resources {
			at(resource.File, resource.Line, resource.Effect != stack.Updated, resource.says(plain))
		}
	}
	for _, note := range r.NotChecked {
		fmt.Fprintf(w, "Not checked: %s\n", plain(note))
	}
	fmt.Fprintf(w, "%s: %s.\n", plain(r.Package), r.touchingVerdict())
}
