package parity

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// losses finds the names that the shipped SDK has and ours lacks, and the declarations that ours changes.
func (p *pair) losses(shipped, ours probe.Result) Outcome {
	j := judge{Outcome: p.outcome(API), pair: p, theirs: shipped.Facts, ours: followAliases(shipped.Facts, ours.Facts)}
	nameOf := p.language.Shipped.Name
	if nameOf == nil {
		nameOf = func(key string) string { return key }
	}
	names, lost := map[string]bool{}, map[string]bool{}
	for key := range j.theirs {
		names[nameOf(key)] = true
	}
	delete(names, "")
	for _, key := range j.unequal() {
		original, isAlias := strings.CutPrefix(j.theirs[key], probe.SameAs)
		switch {
		case j.theirs[key] == "" || nameOf(key) == "":
		case j.ours[key] != "":
			if harmless := p.language.Shipped.Harmless; harmless == nil || !harmless(j.theirs[key], j.ours[key]) {
				j.note(key)
			}
		// Another path to something that is lost altogether is no further loss.
		case !isAlias || j.ours[original] != "":
			lost[nameOf(key)] = true
		}
	}
	if p.theirs.Import != p.ours.Import {
		lost[p.theirs.Import+", which becomes "+p.ours.Import] = true
	}

	outcome := p.outcome(Names)
	if len(names) == 0 {
		outcome.Obstacle = "no name can be found in the shipped SDK:\n" + excerpt(shipped.Errors)
		return outcome
	}
	outcome.Facts, outcome.Lost, outcome.Changed = len(names), slices.Sorted(maps.Keys(lost)), j.Differences
	if broken := newErrors(shipped.Errors, ours.Errors); len(broken) > 0 {
		outcome.Differences = []Difference{{Key: "build", Pulumi: "no such errors", Ours: excerpt(broken)}}
	}
	missing := slices.Compact(slices.Sorted(slices.Values(append(shipped.Missing, ours.Missing...))))
	if len(missing) > 0 {
		outcome.Unseen = append(outcome.Unseen, "what comes from packages that are not installed: "+strings.Join(missing, ", "))
	}
	if len(shipped.Errors) > 0 {
		outcome.Unseen = append(outcome.Unseen, "any names that errors in the shipped SDK hide:\n"+excerpt(shipped.Errors))
	}
	return outcome
}

// followAliases returns our facts with what the shipped SDK declares under a name that is only another path in ours.
// Which path counts as the first depends on the others that an SDK has, and no program can tell.
func followAliases(shipped, ours probe.Facts) probe.Facts {
	followed := maps.Clone(ours)
	for key, fact := range shipped {
		name, member, isMember := strings.Cut(key, "#")
		original, isAlias := strings.CutPrefix(ours[name], probe.SameAs)
		switch {
		case strings.HasPrefix(fact, probe.SameAs):
			if ours[key] != "" {
				followed[key] = fact
			}
		case isAlias && isMember:
			followed[key] = ours[original+"#"+member]
		case isAlias && ours[original] != "":
			followed[key] = ours[original]
		}
	}
	return followed
}

// newErrors returns those of our errors that the shipped SDK does not have at the same place, which is the text before the first ": ".
// A hand-written file is in both, and has the same errors in both when a package that it needs is missing.
func newErrors(shipped, ours []string) []string {
	places := map[string]bool{}
	for _, text := range shipped {
		place, _, _ := strings.Cut(text, ": ")
		places[place] = true
	}
	return slices.DeleteFunc(slices.Clone(ours), func(text string) bool {
		place, _, _ := strings.Cut(text, ": ")
		return places[place]
	})
}
