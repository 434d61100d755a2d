package parity

import (
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
)

// A Check is one part of a comparison.
type Check string

// The checks.
const (
	API       Check = "api"
	Behaviour Check = "behaviour"
	// Serialization is made only in the languages whose probers are a [probe.Serializer].
	Serialization Check = "serialization"
	// Names is the only check against shipped SDKs.
	Names Check = "names"
)

// Checks lists those against Pulumi's generator, in the order of a report.
var Checks = []Check{API, Behaviour, Serialization}

// An Outcome is the result of one check on one schema in one language.
type Outcome struct {
	Schema   string
	Language string
	Check    Check
	// Obstacle says why nothing could be compared, or is empty.
	Obstacle string
	// Facts counts those of Pulumi's SDK that ours was held to.
	Facts int
	// Differences are those that no rule explains, and Deliberate the others.
	Differences, Deliberate []Difference
	// Extra lists the public names that only our SDK has. No existing program can notice them.
	Extra []string
	// Untested has the steps that should not fail, and that fail with Pulumi's SDK, so that there is nothing to compare with.
	Untested []Difference
	// Lost lists the names that a shipped SDK has and ours lacks, and Changed the declarations that ours has in another form.
	Lost    []string
	Changed []Difference
	// Unseen says what could not be looked at in a comparison that was made.
	Unseen []string
	// Evidence is what was judged. It is nil with an Obstacle.
	Evidence *Evidence
}

// A Difference is one fact on which the two SDKs disagree.
type Difference struct {
	// Key is a public name, "Name#member", or for behaviour a step's title or "title#path".
	Key string
	// Pulumi and Ours are the fact on each side. One is empty if that SDK lacks it.
	Pulumi, Ours string
	// Rule is the one that is about this fact, or nil. Expected is what it says that ours must be.
	Rule     *known.Rule
	Expected string
}

// Rules returns the rules that can explain a difference in one check of a language.
func Rules(l *language.Language, check Check) (rules []*known.Rule) {
	for _, set := range []known.Rules{known.Everywhere, l.Known} {
		list := map[Check][]known.Rule{API: set.API, Behaviour: set.Behaviour}[check]
		for i := range list {
			rules = append(rules, &list[i])
		}
	}
	return rules
}
