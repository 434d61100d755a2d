package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
)

const (
	// marker lets a pipeline find its earlier comment.
	marker = "<!-- sdkforge-review -->"
	// maxComment is GitHub's 65,536 characters, less room for a line of the pipeline's own.
	// It is counted in bytes, which are never fewer.
	maxComment = 65_536 - 512
	// sectionFrame is more than a section's heading and its count of what is left out can take.
	sectionFrame = 256
	// maxLineDetail is the longest detail of a property that its line shows. A longer one would wrap, and is among the details.
	maxLineDetail = 50
	// maxUnfolded is the longest list of changes that may break that starts open.
	maxUnfolded = 10
)

var levelDots = map[Level]string{Breaks: "🔴", MayBreak: "🟡"}

// code shows a schema's text in a code span, where it is no markup, link or mention.
// The span must not stand in a table, which would split it at "|".
func code(text string) string {
	text = plain(text)
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if fence != "`" || strings.TrimSpace(text) != text || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// A commentPart is one section of the comment.
type commentPart struct {
	title   string
	folded  bool
	changes []Change
	// text shows the first of the changes, as many as shown.
	text  string
	shown int
}

// fill takes the first of the items, one for each change, that fit in room, and returns the bytes that it used.
func (p *commentPart) fill(room int, items []string) int {
	var b strings.Builder
	for p.shown = 0; p.shown < len(items) && b.Len()+len(items[p.shown]) <= room; p.shown++ {
		b.WriteString(items[p.shown])
	}
	p.text = b.String()
	return b.Len()
}

func (p *commentPart) String() string {
	if len(p.changes) == 0 {
		return ""
	}
	text := p.text
	if rest := len(p.changes) - p.shown; rest > 0 {
		text += fmt.Sprintf("\n*%d more left out to fit one comment. `--format json` has them all.*\n", rest)
	}
	if p.folded {
		return fmt.Sprintf("\n<details><summary>%s (%d)</summary>\n%s\n</details>\n", p.title, len(p.changes), text)
	}
	return fmt.Sprintf("\n#### %s (%d)\n%s", p.title, len(p.changes), text)
}

// A lineStyle says how much a change's line shows. Each has the id.
type lineStyle int

const (
	fullLine lineStyle = iota
	// shortLine has the short name, and no detail.
	shortLine
	// bareLine has only the short name.
	bareLine
)

// markdown shares out the comment's room. Lines for breaks come first, and get shorter before any is cut.
func (r *Report) markdown() string {
	if r.isLint {
		return r.lintMarkdown()
	} else if r.isTouching() {
		return r.touchingMarkdown()
	}
	failing, breaks, mayBreak := &commentPart{title: "Fails the gate"}, &commentPart{title: "Breaks, but passes the gate"}, &commentPart{title: "May break"}
	additions, deprecations := &commentPart{title: "Additions", folded: true}, &commentPart{title: "Deprecations", folded: true}
	harmless := &commentPart{title: "Harmless changes", folded: true}
	details := &commentPart{title: "Details", folded: true}
	for _, c := range r.worstFirst() {
		part := harmless
		switch worst := c.Impact.Worst(); {
		case c.Fails:
			part = failing
		case worst == Breaks:
			part = breaks
		case worst == MayBreak:
			part = mayBreak
		case c.Kind == rules.Addition.String():
			part = additions
		case c.Kind == rules.Deprecation.String():
			part = deprecations
		}
		if c.Fails || c.Impact.Worst() != None {
			details.changes = append(details.changes, c)
		}
		part.changes = append(part.changes, c)
	}
	mayBreak.folded = len(mayBreak.changes) > maxUnfolded
	minor := []*commentPart{mayBreak, additions, deprecations, harmless}
	parts := slices.Concat([]*commentPart{failing, breaks}, minor, []*commentPart{details})

	head, footer := r.markdownHead(), r.markdownUnmatched()+r.markdownDroppable()+r.markdownNotChecked()
	room := maxComment - len(head) - len(footer) - len(parts)*sectionFrame
	room -= fillLines(room, failing, breaks)
	lint := r.lintPart(lintTitle, room/4-sectionFrame)
	parts, room = slices.Insert(parts, 2, lint), room-len(lint.String())

	// The details of what fails the gate may take half of what is left before the harmless lines get theirs.
	texts := make([]string, len(details.changes))
	for i, c := range details.changes {
		texts[i] = r.markdownDetails(c)
	}
	reserved := min(len(strings.Join(texts[:len(failing.changes)], "")), room/2)
	for _, p := range minor {
		room -= fillLines(room-reserved, p)
	}
	details.fill(room, texts)

	for _, p := range parts {
		head += p.String()
	}
	return head + footer
}

// fillLines gives parts their lines, in the fullest style in which all fit, and returns the bytes that it used.
func fillLines(room int, parts ...*commentPart) int {
	for style := fullLine; ; style++ {
		used, whole := 0, true
		for _, p := range parts {
			used += p.fill(room-used, markdownLines(p.changes, style))
			whole = whole && p.shown == len(p.changes)
		}
		if whole || style == bareLine {
			return used
		}
	}
}

func (r *Report) markdownHead() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n### Schema review of %s in %s\n\n", marker, code(r.Package), code(r.NewFile))
	if notice := r.notice(); notice != "" {
		fmt.Fprintf(&b, "> **%s**\n\n", notice)
	}
	fmt.Fprintf(&b, "**%s.** Recommended bump: **%s**.%s\n", capital(r.verdict()), r.recommendation(), spaced(r.outcome()))

	harmful := slices.DeleteFunc(r.worstFirst(), func(c Change) bool { return c.Impact.Worst() == None })
	if len(harmful) == 0 {
		return b.String()
	}
	columns := slices.DeleteFunc(r.tallies(), func(t tally) bool { return !t.Checked })
	b.WriteString("\n| Rule |")
	for _, col := range columns {
		b.WriteString(" " + col.Name + " |")
	}
	b.WriteString("\n|---|" + strings.Repeat("---|", len(columns)) + "\n")
	for _, rule := range groupBy(harmful, func(c Change) string { return c.Rule }) {
		b.WriteString("| `" + rule.Key + "` |")
		for _, col := range columns {
			counts := map[Level]int{}
			for _, c := range rule.Changes {
				counts[c.Impact.Of(col.Name)]++
			}
			for _, level := range []Level{Breaks, MayBreak} {
				if counts[level] > 0 {
					fmt.Fprintf(&b, " %s %d", levelDots[level], counts[level])
				}
			}
			b.WriteString(" |")
		}
		b.WriteString("\n")
	}
	return b.String() + fmt.Sprintf("\n%s breaks · %s may break\n", levelDots[Breaks], levelDots[MayBreak])
}

// markdownLines returns a line for each change. The first of each kind starts with a heading for them all.
func markdownLines(changes []Change, style lineStyle) []string {
	var lines []string
	for _, kind := range groupBy(changes, func(c Change) string { return c.Summary }) {
		heading := fmt.Sprintf("\n**%s**\n\n", kind.Key)
		for _, c := range kind.Changes {
			lines, heading = append(lines, heading+markdownLine(c, style)), ""
		}
	}
	return lines
}

func markdownLine(c Change, style lineStyle) string {
	line := "- " + code(c.shortSubject())
	if style == fullLine {
		if line = "- " + code(c.subject()); c.Property == "" || len(c.Detail) <= maxLineDetail {
			line += c.detail(code)
		}
	}
	if c.Impact.Worst() == None && !c.Fails {
		return line + "\n"
	}
	for _, level := range []Level{Breaks, MayBreak} {
		var names []string
		for _, col := range c.Impact.columns() {
			if col.Level == level {
				names = append(names, col.Name)
			}
		}
		if len(names) > 0 && style <= shortLine {
			line += " " + levelDots[level] + " " + strings.Join(names, ", ")
		}
	}
	for _, n := range c.notes() {
		if style == fullLine && n.Label != wasDeprecated {
			line += " · " + strings.ToLower(n.Label) + ": " + code(n.Text)
		} else {
			line += " · " + strings.ToLower(n.Label)
		}
	}
	return line + " · `" + c.ID + "`\n"
}

func (r *Report) markdownDetails(c Change) string {
	var b strings.Builder
	fmt.Fprintf(&b, "\n**%s:** %s%s\n\n", c.Summary, code(c.subject()), c.detail(code))
	item := func(label, text string) {
		if text != "" {
			fmt.Fprintf(&b, "- %s: %s\n", label, text)
		}
	}
	item("Deployed", c.Risk)
	item("Reaches", some(c.Reaches, code))
	item("To avoid it", c.Advice)
	for _, n := range c.notes() {
		item(n.Label, code(n.Text))
	}
	fmt.Fprintf(&b, "- At %s, rule `%s`, id `%s`\n", code(r.place(c)), c.Rule, c.ID)
	if len(c.Declarations) == 0 {
		return b.String()
	}
	// Each line starts with a mark of ours, so none can close the fence.
	b.WriteString("\n```diff\n")
	for _, d := range c.Declarations {
		fmt.Fprintf(&b, "# %s\n", d.Language)
		for _, line := range (terminal{}).declaration(d) {
			fmt.Fprintln(&b, line)
		}
	}
	return b.String() + "```\n"
}

func (r *Report) markdownUnmatched() string {
	if len(r.Unmatched) == 0 {
		return ""
	}
	ids := make([]string, len(r.Unmatched))
	for i, entry := range r.Unmatched {
		ids[i] = entry.ID
	}
	return fmt.Sprintf("\n**Accepted ids that match nothing:** %s\n", some(ids, code))
}

func (r *Report) markdownDroppable() string {
	if len(r.Droppable) == 0 {
		return ""
	}
	return fmt.Sprintf("\n**%s:** %s\n", droppableTitle, some(r.Droppable, code))
}

func (r *Report) markdownNotChecked() string {
	var b strings.Builder
	b.WriteString("\n<details><summary>Not checked</summary>\n\n```text\n")
	for _, note := range r.NotChecked {
		fmt.Fprintf(&b, "- %s\n", plain(note))
	}
	return b.String() + "```\n\n</details>\n"
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
