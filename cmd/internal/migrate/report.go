package migrate

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// Report returns the plan as text, with what the maintainer has to do first.
// Every line but those of the patch is a heading or is indented, so that "git apply" finds only the patch.
func (p *Plan) Report() string {
	var r report
	var steps, moves, files []string
	for i, step := range p.steps {
		steps = append(steps, fmt.Sprintf("%d. %s", i+1, step[0]))
		for _, line := range step[1:] {
			steps = append(steps, "   "+line)
		}
	}
	r.section("Left for you", steps...)
	r.section("Optional", p.offer...)
	api := []string{p.comparison.verdict}
	for line := range strings.Lines(p.comparison.output) {
		api = append(api, "  "+strings.TrimRight(line, "\r\n"))
	}
	r.section("API", api...)
	r.section("Switching "+p.pkg.Name+" to sdkforge", p.findings()...)
	r.section("Languages that keep Pulumi's generator", p.notSwitched...)

	for _, f := range p.files {
		files = append(files, f.path+": "+f.why)
	}
	if removed := len(p.removed) + len(p.copies); p.added+p.replaced+removed > 0 {
		files = append(files, fmt.Sprintf("%s: %s, %d replaced and %d removed", p.Project.Out, diagnose.Count(p.added, "new file"), p.replaced, removed))
	}
	r.section("Files to change", files...)
	for _, m := range p.moves {
		moves = append(moves, fmt.Sprintf("%s -> %s (%s)", m.from, m.to, m.why))
	}
	r.section(fmt.Sprintf("Hand-written files to move (%d)", len(moves)), moves...)
	r.section("Files that may hold a person's work, and are copied to .sdkforge-saved before they are replaced or removed", p.saved...)
	r.section("Files in the SDKs that stay as they are", p.stays...)
	if p.patch != "" {
		r.WriteString("\n" + p.patch)
	}
	return r.String()
}

func (p *Plan) findings() []string {
	lines := []string{
		"schema     " + p.Project.Schema,
		"SDKs       " + strings.Join(p.languages, ", ") + " in " + p.Project.Out,
	}
	if version := cmp.Or(p.Project.SDKVersion, p.pkg.Version); version == gen.NoVersion {
		lines = append(lines, "version    none is committed, so the pipeline goes on stamping it into the packages")
	} else if version != "" {
		lines = append(lines, "version    "+version)
	}
	if p.Project.MinPulumi != "" {
		lines = append(lines, "min-pulumi "+p.Project.MinPulumi)
	}
	return append(lines, "pipeline   "+p.pipeline)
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
