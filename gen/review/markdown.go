package review

import (
	"fmt"
	"strings"
)

const (
	// marker lets a pipeline find its earlier comment.
	marker = "<!-- sdkforge-review -->"
	// maxComment is GitHub's 65,536 characters, less room for a line of the pipeline's own.
	// It is counted in bytes, which are never fewer.
	maxComment = 65_536 - 512
	// sectionFrame is more than a section's heading and its count of what is left out can take.
	sectionFrame = 256
)

var levelMarks = map[Level]string{Breaks: "🔴 breaks", MayBreak: "🟡 may break", None: "none", Unchecked: "not checked"}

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

func (r *Report) markdown() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n### Schema review of %s\n\n**%s.** Recommended bump: **%s**.\n", marker, code(r.Package), capital(r.verdict()), r.Bump)
	sections, footer := r.sections(), r.markdownFooter()
	if len(r.Failing(MayBreak)) > 0 {
		b.WriteString("\n| | Breaks | May break |\n|---|--:|--:|\n")
		for _, t := range r.tallies() {
			if t.Checked {
				fmt.Fprintf(&b, "| %s | %d | %d |\n", t.Name, t.Breaks, t.MayBreak)
			}
		}
	}
	// The worst changes come first, so whatever is cut matters less than what stays.
	full := false
	for i, s := range sections {
		if s.Brief {
			fmt.Fprintf(&b, "\n<details><summary>%s (%d)</summary>\n\n", s.Title, len(s.Changes))
		} else {
			fmt.Fprintf(&b, "\n#### %s\n", s.Title)
		}
		limit, shown := maxComment-len(footer)-(len(sections)-i)*sectionFrame, 0
		for _, c := range s.Changes {
			text := r.markdownChange(c, s.Brief)
			if full = full || b.Len()+len(text) > limit; full {
				break
			}
			b.WriteString(text)
			shown++
		}
		if rest := len(s.Changes) - shown; rest > 0 {
			fmt.Fprintf(&b, "\n*%d more left out to fit one comment. `--format html` and `--format json` have them all.*\n", rest)
		}
		if s.Brief {
			b.WriteString("\n</details>\n")
		}
	}
	return b.String() + footer
}

func (r *Report) markdownChange(c Change, brief bool) string {
	detail := ""
	if c.Detail != "" {
		detail = " (" + code(c.Detail) + ")"
	}
	if brief {
		return fmt.Sprintf("- %s: %s%s\n", c.Summary, code(c.subject()), detail)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "\n**%s:** %s%s\n\n", c.Summary, code(c.subject()), detail)
	var levels []string
	for _, col := range c.Impact.columns() {
		levels = append(levels, col.Name+": "+levelMarks[col.Level])
	}
	fmt.Fprintf(&b, "- %s\n", strings.Join(levels, " · "))
	item := func(label, text string) {
		if text != "" {
			fmt.Fprintf(&b, "- %s: %s\n", label, text)
		}
	}
	item("Deployed", c.Risk)
	item("Reaches", some(c.Reaches, code))
	item("To avoid it", c.Advice)
	if c.Accepted {
		item("Accepted", code(c.Reason))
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

func (r *Report) markdownFooter() string {
	var b strings.Builder
	if len(r.Unmatched) > 0 {
		ids := make([]string, len(r.Unmatched))
		for i, entry := range r.Unmatched {
			ids[i] = entry.ID
		}
		fmt.Fprintf(&b, "\n**Accepted ids that match nothing:** %s\n", some(ids, code))
	}
	b.WriteString("\n<details><summary>Not checked</summary>\n\n```text\n")
	for _, note := range r.NotChecked {
		fmt.Fprintf(&b, "- %s\n", plain(note))
	}
	return b.String() + "```\n\n</details>\n"
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
