package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/languages"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
)

// shownByDefault is how many differences of one SDK are printed without --verbose.
const shownByDefault = 20

// A report prints outcomes as they arrive, and counts them.
type report struct {
	stdout, stderr io.Writer
	verbose        bool
	leftOut        []leftOut
	// against is the folder of the shipped SDKs, if they are what ours are compared with.
	against string
	apiOnly bool

	counts     map[row]*counts
	deliberate map[string]int
	// said holds the obstacles that were printed, since one in a schema stops every language.
	said   map[string]bool
	status int
}

type row struct {
	check    parity.Check
	language string
}

type counts struct{ same, different, leftOut, failed, facts, differences, deliberate, extra, untested int }

func newReport(stdout, stderr io.Writer, verbose bool, list []leftOut) *report {
	return &report{
		stdout: stdout, stderr: stderr, verbose: verbose, leftOut: list,
		counts: map[row]*counts{}, deliberate: map[string]int{}, said: map[string]bool{},
	}
}

func (r *report) add(o parity.Outcome) {
	key := row{o.Check, o.Language}
	if r.counts[key] == nil {
		r.counts[key] = &counts{}
	}
	n, title := r.counts[key], fmt.Sprintf("%s: %s %s", o.Schema, o.Language, o.Check)
	if o.Check == parity.Names {
		title = filepath.Join(r.against, o.Language)
	}
	var entry *leftOut
	if i := slices.IndexFunc(r.leftOut, func(l leftOut) bool { return l.covers(o) }); i >= 0 {
		entry = &r.leftOut[i]
	}

	switch {
	case o.Obstacle == "" && o.Check == parity.Names:
		r.losses(o, title)
	case o.Obstacle == "":
		r.compared(o, title, n)
		if entry != nil {
			fmt.Fprintf(r.stderr, "%s: %s can be compared: take it off this list\n", entry.place, title)
			r.status = max(r.status, exitFinding)
		}
	case entry != nil && strings.Contains(o.Obstacle, entry.message):
		n.leftOut++
		fmt.Fprintf(r.stdout, "%s: left out: %s\n", title, entry.reason)
	default:
		n.failed++
		r.status = exitFailure
		if !r.said[o.Schema+o.Obstacle] {
			r.said[o.Schema+o.Obstacle] = true
			fmt.Fprintf(r.stderr, "%s: not compared: %s\n", title, indent(o.Obstacle, "  "))
		}
		if entry != nil {
			fmt.Fprintf(r.stderr, "%s: expected a failure that says %q\n", entry.place, entry.message)
		}
	}
}

func (r *report) compared(o parity.Outcome, title string, n *counts) {
	n.facts += o.Facts
	n.differences += len(o.Differences)
	n.deliberate += len(o.Deliberate)
	n.extra += len(o.Extra)
	n.untested += len(o.Untested)
	if len(o.Differences) == 0 {
		n.same++
	} else {
		n.different++
		r.status = max(r.status, exitFinding)
		fmt.Fprintf(r.stdout, "%s: %d of %d facts differ\n", title, len(o.Differences), o.Facts)
		r.differences(o.Differences)
	}
	byID := map[string][]parity.Difference{}
	for _, d := range o.Deliberate {
		byID[d.Rule.ID] = append(byID[d.Rule.ID], parity.Difference{Key: d.Key, Pulumi: d.Pulumi, Ours: d.Ours})
	}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		r.deliberate[id] += len(byID[id])
		if r.verbose {
			fmt.Fprintf(r.stdout, "%s: deliberate (%s)\n", title, id)
			r.differences(byID[id])
		}
	}
	if r.verbose && len(o.Untested) > 0 {
		fmt.Fprintf(r.stdout, "%s: untested, because Pulumi's SDK fails\n", title)
		r.differences(o.Untested)
	}
	if r.verbose && len(o.Extra) > 0 {
		fmt.Fprintf(r.stdout, "%s: names that only sdkforge has\n  %s\n", title, indent(strings.Join(o.Extra, "\n"), "  "))
	}
}

// losses prints what a switch from a shipped SDK would cost its users.
func (r *report) losses(o parity.Outcome, title string) {
	if len(o.Lost) == 0 {
		fmt.Fprintf(r.stdout, "%s: no name is lost, of %d\n", title, o.Facts)
	} else {
		r.status = max(r.status, exitFinding)
		fmt.Fprintf(r.stdout, "%s: %d of %d names would be lost\n  %s\n", title, len(o.Lost), o.Facts, indent(strings.Join(o.Lost, "\n"), "  "))
	}
	if len(o.Differences) > 0 {
		r.status = max(r.status, exitFinding)
		fmt.Fprintf(r.stdout, "%s: sdkforge's SDK does not build or load\n", title)
		r.differences(o.Differences)
	}
	if len(o.Changed) > 0 {
		fmt.Fprintf(r.stdout, "%s: %d declarations keep their names and change\n", title, len(o.Changed))
		r.differences(o.Changed)
	}
	for _, unseen := range o.Unseen {
		fmt.Fprintf(r.stdout, "%s: not looked at: %s\n", title, indent(unseen, "  "))
	}
}

func (r *report) differences(list []parity.Difference) {
	other := "pulumi:"
	if r.against != "" {
		other = "shipped:"
	}
	for i, d := range list {
		if i == shownByDefault && !r.verbose {
			fmt.Fprintf(r.stdout, "  and %d more, which --verbose shows\n", len(list)-i)
			return
		}
		const margin = "              "
		fmt.Fprintf(r.stdout, "  %s\n    %-9s %s\n    sdkforge: %s\n", indent(d.Key, "  "), other,
			indent(cmp.Or(d.Pulumi, "(absent)"), margin), indent(cmp.Or(d.Ours, "(absent)"), margin))
		if d.Rule != nil {
			fmt.Fprintf(r.stdout, "    expected: %s (%s)\n", indent(cmp.Or(d.Expected, "(absent)"), margin), d.Rule.ID)
		}
	}
}

// indent moves all lines but the first to the right, and keeps a schema's text from steering the terminal.
func indent(text, margin string) string {
	text = strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
	return strings.ReplaceAll(text, "\n", "\n"+margin)
}

func (r *report) summarize() error {
	fmt.Fprintln(r.stdout)
	if r.against != "" {
		for _, language := range languages.All {
			if n := r.counts[row{parity.Names, language.Name}]; n != nil && n.failed > 0 {
				fmt.Fprintf(r.stdout, "Nothing is known about %s, which could not be compared.\n", language.Name)
			}
		}
		_, err := fmt.Fprintln(r.stdout, "Only the API was compared. Without --against, behaviour is compared with that of Pulumi's generator.")
		return err
	}
	table := tabwriter.NewWriter(r.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "check\tlanguage\tsame\tdifferent\tleft out\tfailed\tfacts\tdifferences\tdeliberate\textra names\tuntested steps")
	for _, check := range parity.Checks {
		for _, language := range languages.All {
			if n := r.counts[row{check, language.Name}]; n != nil {
				fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\n",
					check, language.Name, n.same, n.different, n.leftOut, n.failed, n.facts, n.differences, n.deliberate, n.extra, n.untested)
			}
		}
	}
	err := table.Flush()
	if r.apiOnly {
		fmt.Fprintln(r.stdout, "\nBehaviour and serialization were not compared, because of --api-only.")
	}
	if len(r.deliberate) > 0 {
		fmt.Fprintln(r.stdout, "\nDeliberate differences, by their headings in the manual:")
		for _, id := range slices.Sorted(maps.Keys(r.deliberate)) {
			fmt.Fprintf(r.stdout, "  %s: %d\n", id, r.deliberate[id])
		}
	}
	return err
}
