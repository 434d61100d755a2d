package migrate

import (
	"fmt"
	"strings"

	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// Report returns the plan as text. What asks most of its reader comes last, where a terminal shows it.
// Every line but those of the patch is a heading or is indented, so that "git apply" finds only the patch.
func (p *Plan) Report() string {
	var r report
	r.section("Switching "+p.pkg.Name+" to sdkforge",
		"schema     "+p.Project.Schema,
		"SDKs       "+strings.Join(p.languages, ", ")+" in "+p.Project.Out,
		"pipeline   "+p.pipeline)
	r.section("Languages that keep Pulumi's generator", p.notSwitched...)
	r.section(fmt.Sprintf("Files to remove (%d)", len(p.removed)+len(p.copies)), append(p.copies, p.removed...)...)
	r.section("Files that may hold a person's work, and are copied to .sdkforge-saved before they are replaced or removed", p.saved...)
	r.section("Files in the SDKs that stay as they are", p.stays...)

	var moves, files, steps []string
	for _, m := range p.moves {
		moves = append(moves, fmt.Sprintf("%s -> %s (%s)", m.from, m.to, m.why))
	}
	r.section(fmt.Sprintf("Hand-written files to move (%d)", len(moves)), moves...)
	for _, f := range p.files {
		files = append(files, f.path+": "+f.why)
	}
	if p.added+p.replaced > 0 {
		files = append(files, fmt.Sprintf("%s: %s, and %d that replace today's", p.Project.Out, diagnose.Count(p.added, "new file"), p.replaced))
	}
	r.section("Files to write", files...)

	api := []string{p.comparison.verdict}
	for line := range strings.Lines(p.comparison.output) {
		api = append(api, "  "+strings.TrimRight(line, "\r\n"))
	}
	r.section("API", api...)
	for i, step := range p.steps {
		steps = append(steps, fmt.Sprintf("%d. %s", i+1, step[0]))
		for _, line := range step[1:] {
			steps = append(steps, "   "+line)
		}
	}
	r.section("Left for you", steps...)
	if p.patch != "" {
		r.WriteString("\n" + p.patch)
	}
	return r.String()
}

type report struct{ strings.Builder }

// section writes nothing if it has no lines.
func (r *report) section(heading string, lines ...string) {
	if len(lines) == 0 {
		return
	}
	if r.Len() > 0 {
		r.WriteString("\n")
	}
	r.WriteString(heading + "\n")
	for _, line := range lines {
		r.WriteString(strings.TrimRight("  "+diagnose.Printable(line), " ") + "\n")
	}
}

// someOf lists the first few names.
func someOf(names []string) string {
	const shown = 4
	if len(names) <= shown+1 {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}
