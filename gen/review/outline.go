package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema/diagnose"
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
	const deployed, breaks, mayBreak, unwanted, waived, accepted, additions, deprecations, harmless = 0, 1, 2, 3, 4, 5, 6, 7, 8
	all := []section{
		deployed: {Title: "Deployed resources (inferred)"}, breaks: {Title: "Breaks programs"}, mayBreak: {Title: "May break programs"},
		unwanted: {Title: "Harms nobody, but fails the gate"}, waived: {Title: "Let through by the policy"}, accepted: {Title: "Accepted"},
		additions: {Title: "Additions", Brief: true}, deprecations: {Title: "Deprecations", Brief: true},
		harmless: {Title: "Harmless changes", Brief: true},
	}
	for _, c := range r.Changes {
		i := harmless
		switch {
		case c.Accepted:
			i = accepted
		case c.isWaived():
			i = waived
		case c.Impact.Deployed != None:
			i = deployed
		case c.Impact.Worst() == Breaks:
			i = breaks
		case c.Impact.Worst() == MayBreak:
			i = mayBreak
		case c.Fails:
			i = unwanted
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
	chosen := map[string]Level{}
	if r.sdks != nil {
		for _, l := range r.sdks.languages {
			chosen[l.Name] = None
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
	add(len(r.openLint()), "lint finding", "lint findings")
	switch {
	case r.Baseline == baselineInvalid:
		return "nothing was compared"
	case len(parts) == 0:
		return "no changes"
	default:
		return strings.Join(parts, ", ")
	}
}

// recommendation is the bump, as far as it is known.
func (r *Report) recommendation() string {
	if r.Baseline == baselineInvalid {
		return r.Bump + " or more"
	}
	return r.Bump
}

// notice is what every format says first, where a review that passes could be taken for more than it is.
func (r *Report) notice() string {
	switch {
	case r.isUnused:
		return "No source of the program imports this package, under the name that its schema gives it."
	case r.Baseline == baselineNew:
		return "The schema is new: there is no old version to compare it with, so everything in it is an addition."
	case r.Baseline == baselineInvalid:
		return "The old version cannot be read, so this review says nothing about what the change breaks."
	case r.sdks != nil && r.sdks.oldErrors() != nil:
		return "The old schema is invalid, and was compared in all that can be read of it."
	default:
		return ""
	}
}

// outcome says whether the gate passes, and what helps it to. It is empty if nothing could have failed it.
func (r *Report) outcome() string {
	var reasons []string
	if r.Gate.FailOn == Never {
		reasons = append(reasons, "it is set never to fail")
	} else if r.Gate.Bump != "" {
		reasons = append(reasons, "a "+r.Gate.Bump+" release is planned")
	}
	if n := len(r.changesThat(Change.isWaived)); n > 0 {
		reasons = append(reasons, "the policy lets "+diagnose.Count(n, "change")+" through")
	}
	text := "The gate passes"
	if n := len(r.failures()); n > 0 {
		text = "The gate fails on " + diagnose.Count(n, "change")
	} else if !slices.ContainsFunc(r.Changes, func(c Change) bool { return c.Impact.Worst() != None }) {
		return ""
	}
	if len(reasons) > 0 {
		text += " (" + strings.Join(reasons, ", and ") + ")"
	}
	if n := len(r.changesThat(func(c Change) bool { return c.Fixable })); n > 0 {
		text += fmt.Sprintf(`. "%s" would avoid %s`, fixCommand, diagnose.Count(n, "change"))
	}
	return text + "."
}

const (
	fixCommand     = "sdkforge review --fix"
	droppableTitle = "Entries of the keep file that can go in this major release"
)

// worstFirst returns the changes with those that fail the gate first, and then by their harm.
func (r *Report) worstFirst() []Change {
	rank := func(c Change) int {
		if c.Fails {
			return Breaks.rank() + 1 + c.Impact.Worst().rank()
		}
		return c.Impact.Worst().rank()
	}
	return slices.SortedStableFunc(slices.Values(r.Changes), func(a, b Change) int { return rank(b) - rank(a) })
}

// A group is the changes that have one key.
type group struct {
	Key     string
	Changes []Change
}

// groupBy keeps the order in which the keys first appear.
func groupBy(changes []Change, key func(Change) string) []group {
	var groups []group
	index := map[string]int{}
	for _, c := range changes {
		k := key(c)
		if _, known := index[k]; !known {
			index[k], groups = len(groups), append(groups, group{Key: k})
		}
		groups[index[k]].Changes = append(groups[index[k]].Changes, c)
	}
	return groups
}

// A note is a labelled piece of a change that can hold text of the schema, the policy or the accept list.
type note struct{ Label, Text string }

const wasDeprecated = "Was deprecated"

// notes say how a change stands with its users and with the gate.
func (c Change) notes() []note {
	notes := []note{{wasDeprecated, c.Deprecation}, {"Policy", c.Policy}, {"Accepted", c.Reason}}
	if c.Outgrown != "" {
		notes = append(notes, note{"Not accepted", fmt.Sprintf("its entry in the accept list goes only up to %s", c.Outgrown)})
	}
	if c.WrittenFor != "" {
		notes = append(notes, note{"Not accepted", "its entry in the accept list was written for " + c.WrittenFor})
	}
	if c.Fixable {
		notes = append(notes, note{"Fix", fixCommand})
	}
	return slices.DeleteFunc(notes, func(n note) bool { return n.Text == "" })
}
