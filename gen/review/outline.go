package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
)

// A section is a heading of a report for people, with its changes.
type section struct {
	Title string
	// Brief sections give each change one line.
	Brief   bool
	Changes []Change
}

// sections returns those that have changes, in the order in which all formats show them.
func (r *Report) sections() []section {
	const deployed, breaks, mayBreak, accepted, additions, deprecations, harmless = 0, 1, 2, 3, 4, 5, 6
	all := []section{
		deployed: {Title: "Deployed resources (inferred)"}, breaks: {Title: "Breaks programs"},
		mayBreak: {Title: "May break programs"}, accepted: {Title: "Accepted"},
		additions: {Title: "Additions", Brief: true}, deprecations: {Title: "Deprecations", Brief: true},
		harmless: {Title: "Harmless changes", Brief: true},
	}
	for _, c := range r.Changes {
		i := harmless
		switch {
		case c.Accepted:
			i = accepted
		case c.Impact.Deployed != None:
			i = deployed
		case c.Impact.Worst() == Breaks:
			i = breaks
		case c.Impact.Worst() == MayBreak:
			i = mayBreak
		case c.Kind == rules.Addition.String():
			i = additions
		case c.Kind == rules.Deprecation.String():
			i = deprecations
		}
		all[i].Changes = append(all[i].Changes, c)
	}
	return slices.DeleteFunc(all, func(s section) bool { return len(s.Changes) == 0 })
}

// A tally counts the changes that are not accepted, in one column.
type tally struct {
	Name             string
	Checked          bool
	Breaks, MayBreak int
}

// columns returns those that each of the report's impacts has.
func (r *Report) columns() []column {
	if len(r.Changes) > 0 {
		return r.Changes[0].Impact.columns()
	}
	var chosen []column
	if r.sdks != nil {
		for _, l := range r.sdks.languages {
			chosen = append(chosen, column{Name: l.Name})
		}
	}
	return impactOf(chosen).columns()
}

func (r *Report) tallies() []tally {
	var tallies []tally
	for _, col := range r.columns() {
		t := tally{Name: col.Name, Checked: r.sdks == nil || r.sdks.isCompared(col.Name)}
		for _, c := range r.Changes {
			switch level := c.Impact.Of(col.Name); {
			case c.Accepted:
			case level == Breaks:
				t.Breaks++
			case level == MayBreak:
				t.MayBreak++
			}
		}
		tallies = append(tallies, t)
	}
	return tallies
}

// verdict is the one-line answer: "2 breaking changes, 1 that may break, 3 additions".
func (r *Report) verdict() string {
	var breaks, mayBreak, accepted int
	kinds := map[string]int{}
	for _, c := range r.Changes {
		switch worst := c.Impact.Worst(); {
		case c.Accepted:
			accepted++
		case worst == Breaks:
			breaks++
		case worst == MayBreak:
			mayBreak++
		default:
			kinds[c.Kind]++
		}
	}
	var parts []string
	add := func(n int, one, many string) {
		if n == 1 {
			parts = append(parts, "1 "+one)
		} else if n > 1 {
			parts = append(parts, fmt.Sprintf("%d %s", n, many))
		}
	}
	add(breaks, "breaking change", "breaking changes")
	add(mayBreak, "change that may break", "changes that may break")
	add(accepted, "accepted change", "accepted changes")
	add(kinds[rules.Addition.String()], "addition", "additions")
	add(kinds[rules.Deprecation.String()], "deprecation", "deprecations")
	add(kinds[rules.Change.String()], "harmless change", "harmless changes")
	add(r.Descriptions, "changed description", "changed descriptions")
	add(r.Metadata, "change to metadata", "changes to metadata")
	if len(parts) == 0 {
		return "no changes"
	}
	return strings.Join(parts, ", ")
}

// subject returns the token with the property.
func (c Change) subject() string {
	if c.Property == "" {
		return c.Token
	}
	return c.Token + "." + c.Property
}

// place returns "file:line".
func (r *Report) place(c Change) string {
	file := r.NewFile
	if c.Side == "old" {
		file = r.OldFile
	}
	return fmt.Sprintf("%s:%d", file, c.Line)
}

// maxListed is how many names of a list a report for people shows. The JSON has them all.
const maxListed = 8

// some joins the first names of a list, each through show, and counts the rest.
func some(names []string, show func(string) string) string {
	shown := make([]string, min(len(names), maxListed))
	for i := range shown {
		shown[i] = show(names[i])
	}
	text := strings.Join(shown, ", ")
	if rest := len(names) - len(shown); rest > 0 {
		text += fmt.Sprintf(" and %d more", rest)
	}
	return text
}

// showsLost reports whether Lost says more than Before and After do.
func (d Declaration) showsLost() bool { return len(d.Lost) > 1 }
