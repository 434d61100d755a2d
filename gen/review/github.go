package review

import (
	"cmp"
	"fmt"
	"io"
	"strings"
)

// These escapes are the runner's own, for a command's message and for its properties.
var (
	escapeMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A").Replace
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C").Replace
)

// writeAnnotations puts what was removed on the line of what held it, since GitHub shows only the new file.
// GitHub also shows only the first ten annotations of each level in a step, so the worst come first.
func (r *Report) writeAnnotations(w io.Writer, path string) {
	if r.isTouching() {
		r.writeTouchingAnnotations(w, path)
		return
	}
	file := escapeProperty(plain(cmp.Or(path, r.NewFile)))
	if notice := r.notice(); notice != "" {
		level, title := "warning", "The old version has errors"
		if r.Baseline == baselineNew {
			level, title = "notice", "Nothing to compare with"
		}
		fmt.Fprintf(w, "::%s file=%s,line=1,title=%s::%s\n", level, file, title, notice)
	}
	for _, c := range r.worstFirst() {
		annotate(w, r.annotationLevel(c), file, c, r.annotation(c))
	}
	if r.writeLintAnnotations(w, file); r.isLint {
		fmt.Fprintf(w, "%s: %s.\n", plain(r.Package), r.lintVerdict())
		return
	}
	for _, entry := range r.Unmatched {
		fmt.Fprintf(w, "::warning title=An accepted id matches nothing::%s\n", escapeMessage(plain(entry.ID+" "+entry.Reason)))
	}
	if len(r.Droppable) > 0 {
		fmt.Fprintf(w, "%s: %s\n", droppableTitle, some(r.Droppable, plain))
	}
	for _, note := range r.NotChecked {
		fmt.Fprintf(w, "Not checked: %s\n", plain(note))
	}
	if outcome := r.outcome(); outcome != "" {
		fmt.Fprintln(w, outcome)
	}
	fmt.Fprintf(w, "%s: %s. Recommended bump: %s.\n", plain(r.Package), r.verdict(), r.recommendation())
}

func annotate(w io.Writer, level, file string, c Change, message string) {
	fmt.Fprintf(w, "::%s file=%s,line=%d,title=%s::%s\n", level, file, max(c.anchor, 1), escapeProperty(c.Summary), escapeMessage(message))
}

func (r *Report) annotationLevel(c Change) string {
	switch {
	case c.Accepted:
		return "notice"
	case c.Fails || c.counted() == Breaks && r.Gate.Bump != "major":
		return "error"
	case c.counted() != None:
		return "warning"
	default:
		return "notice"
	}
}

func (r *Report) annotation(c Change) string {
	lines := []string{plain(c.subject())}
	add := func(label, text string) {
		if text != "" {
			lines = append(lines, label+": "+text)
		}
	}
	add("Change", plain(c.Detail))
	var levels []string
	for _, col := range c.Impact.columns() {
		levels = append(levels, col.Name+" "+string(col.Level))
	}
	add("Impact", strings.Join(levels, ", "))
	add("Deployed (inferred)", c.Risk)
	add("Reaches", some(c.Reaches, plain))
	for _, d := range c.Declarations {
		for _, line := range (terminal{}).declaration(d) {
			add(d.Language, line)
		}
	}
	if c.Side == "old" {
		add("Was at", plain(r.place(c)))
	}
	add("To avoid it", c.Advice)
	for _, n := range c.notes() {
		add(n.Label, plain(n.Text))
	}
	add("Rule", c.Rule+", id "+c.ID)
	return strings.Join(lines, "\n")
}
