package parity

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// A Check is one of the two parts of a comparison.
type Check string

// The checks.
const (
	API       Check = "api"
	Behaviour Check = "behaviour"
)

// An Outcome is the result of one check on one schema in one language.
type Outcome struct {
	Schema   string
	Language string
	Check    Check
	// Obstacle says why nothing could be compared, or is empty.
	Obstacle string
	// Facts counts those of Pulumi's SDK that ours was held to.
	Facts int
	// Differences are those that no rule explains.
	Differences []known.Difference
	// Deliberate has the others, by their rules' ids.
	Deliberate map[string][]known.Difference
	// Extra lists the public names that only our SDK has. No existing program can notice them.
	Extra []string
	// Untested has the steps that fail with both SDKs though they should not, and so show nothing.
	Untested []known.Difference
}

func (p *pair) judge(check Check, theirs, ours probe.Result) Outcome {
	outcome := p.outcome(check)
	if len(theirs.Errors) > 0 {
		verdict := "though sdkforge's does"
		if len(ours.Errors) > 0 {
			// Ours may well work under names of its own, which nothing here looks for.
			verdict = "nor does sdkforge's under the same names"
		}
		outcome.Obstacle = "Pulumi's SDK does not build or load, " + verdict + ":\n" + excerpt(theirs.Errors)
		return outcome
	}
	outcome.Facts = len(theirs.Facts)
	if len(ours.Errors) > 0 {
		p.note(&outcome, "build", "no errors", excerpt(ours.Errors))
	}
	// The members of a name that one side lacks go without saying.
	implied := func(key string) bool {
		name, _, isMember := strings.Cut(key, "#")
		return isMember && (theirs.Facts[name] == "") != (ours.Facts[name] == "")
	}
	unequal := map[string]bool{}
	for _, facts := range []probe.Facts{theirs.Facts, ours.Facts} {
		for key := range facts {
			if theirs.Facts[key] != ours.Facts[key] && !implied(key) {
				unequal[key] = true
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(unequal)) {
		if check == API && theirs.Facts[key] == "" && !strings.Contains(key, "#") {
			outcome.Extra = append(outcome.Extra, key)
		} else {
			p.note(&outcome, key, theirs.Facts[key], ours.Facts[key])
		}
	}
	return outcome
}

// note adds a difference to an outcome.
func (p *pair) note(outcome *Outcome, key, theirs, ours string) {
	d := known.Difference{Key: key, Pulumi: theirs, Ours: ours, Package: p.pkg}
	id := known.Explain(p.language, d)
	if id == "" {
		outcome.Differences = append(outcome.Differences, d)
		return
	}
	if outcome.Deliberate == nil {
		outcome.Deliberate = map[string][]known.Difference{}
	}
	outcome.Deliberate[id] = append(outcome.Deliberate[id], d)
}
