package parity

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
)

// Evidence is what one check saw of a pair of SDKs.
type Evidence struct {
	Theirs, Ours probe.Result

	pair  *pair
	check Check
	// steps are those that were taken, if the check is of behaviour.
	steps []*scenario.Planned
}

// A judge compares two sets of facts, which are its own to change.
type judge struct {
	Outcome
	pair         *pair
	theirs, ours probe.Facts
	steps        map[string]*scenario.Planned
}

// Judge compares the two sides.
func (e Evidence) Judge() Outcome {
	j := judge{e.pair.outcome(e.check), e.pair, maps.Clone(e.Theirs.Facts), maps.Clone(e.Ours.Facts), map[string]*scenario.Planned{}}
	if len(e.Theirs.Errors) > 0 {
		verdict := "though sdkforge's does"
		if len(e.Ours.Errors) > 0 {
			// Ours may well work under names of its own, which nothing here looks for.
			verdict = "nor does sdkforge's under the same names"
		}
		j.Obstacle = "Pulumi's SDK does not build or load, " + verdict + ":\n" + excerpt(e.Theirs.Errors)
		return j.Outcome
	}
	j.Evidence = &e
	if len(e.Ours.Errors) > 0 {
		j.Differences = append(j.Differences, Difference{Key: "build", Pulumi: "no errors", Ours: excerpt(e.Ours.Errors)})
		if e.check != API {
			return j.Outcome
		}
	}
	for _, s := range e.steps {
		j.steps[s.Title] = s
	}
	if e.check != API {
		j.settleFailures()
	}
	j.Facts = len(j.theirs)
	for _, key := range j.unequal() {
		if e.check == API && j.theirs[key] == "" && !strings.Contains(key, "#") {
			j.Extra = append(j.Extra, key)
		} else {
			j.note(key)
		}
	}
	for _, excused := range j.Deliberate {
		j.holdToPlan(excused, e.Ours.Facts)
	}
	return j.Outcome
}

// unequal returns the keys under which the two sides differ. The members of a name that one side lacks go without saying.
func (j *judge) unequal() []string {
	keys := map[string]bool{}
	for _, facts := range []probe.Facts{j.theirs, j.ours} {
		for key := range facts {
			name, _, isMember := strings.Cut(key, "#")
			if j.theirs[key] != j.ours[key] && (!isMember || (j.theirs[name] == "") == (j.ours[name] == "")) {
				keys[key] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(keys))
}

func (j *judge) fact(key string) known.Fact {
	title, _, _ := strings.Cut(key, "#")
	return known.Fact{Key: key, Pulumi: j.theirs[key], Package: j.pair.pkg, Theirs: j.theirs, Step: j.steps[title]}
}

// note adds a difference. It is deliberate if a rule expects the very value that our SDK has.
func (j *judge) note(key string) {
	d := Difference{Key: key, Pulumi: j.theirs[key], Ours: j.ours[key]}
	for _, rule := range Rules(j.pair.language.Language, j.Check) {
		want := rule.Expect(j.fact(key))
		if want == nil {
			continue
		}
		if want.Holds(d.Ours) {
			j.Deliberate = append(j.Deliberate, Difference{key, d.Pulumi, d.Ours, rule, want.String()})
			return
		}
		if d.Rule == nil && !want.Holds(d.Pulumi) {
			d.Rule, d.Expected = rule, want.String()
		}
	}
	j.Differences = append(j.Differences, d)
}

// settleFailures makes two failures of a step equal, whatever their words, and drops the details of a step that fails on either side.
func (j *judge) settleFailures() {
	failed := map[string]bool{}
	for _, title := range slices.Sorted(maps.Keys(j.theirs)) {
		theirsFails, oursFails := strings.HasPrefix(j.theirs[title], engine.Fails), strings.HasPrefix(j.ours[title], engine.Fails)
		if strings.Contains(title, "#") || !theirsFails && !oursFails {
			continue
		}
		failed[title] = true
		if theirsFails && !strings.HasSuffix(title, " "+scenario.Empty) {
			j.Untested = append(j.Untested, Difference{Key: title, Pulumi: j.theirs[title], Ours: j.ours[title]})
		}
		// A function that cannot be serialized today is in no program, so it does no harm if ours can.
		if theirsFails && (oursFails || j.Check == Serialization) {
			j.ours[title] = j.theirs[title]
		}
	}
	for _, facts := range []probe.Facts{j.theirs, j.ours} {
		maps.DeleteFunc(facts, func(key, _ string) bool {
			title, _, isDetail := strings.Cut(key, "#")
			return isDetail && failed[title]
		})
	}
}

// holdToPlan looks for what our SDK lost in a step where a rule excused something. Comparing the sides cannot show
// a value that both lack, and Pulumi's lacks all values if it fails, or a value under its right name if it uses another.
func (j *judge) holdToPlan(excused Difference, ours probe.Facts) {
	s := j.fact(excused.Key).Step
	if s == nil {
		return
	}
	report := func(key, want string) {
		if !slices.ContainsFunc(j.Differences, func(d Difference) bool { return d.Key == key }) {
			j.Differences = append(j.Differences, Difference{key, "", ours[key], excused.Rule, want})
		}
	}
	given, defaults := s.Sent()
	if excused.Key != s.Title {
		maps.Copy(given, defaults)
		for _, key := range slices.Sorted(maps.Keys(given)) {
			if j.theirs[key] == "" && ours[key] == "" {
				if want := excused.Rule.Expect(j.fact(key)); want != nil && !want.Holds("") {
					report(key, want.String())
				}
			}
		}
		return
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if ours[key] != given[key] {
			report(key, given[key])
		}
	}
	var outputs strings.Builder
	for key, value := range ours {
		if strings.HasPrefix(key, s.Title+"#output") {
			outputs.WriteString(value + "\n")
		}
	}
	for _, mark := range slices.Sorted(slices.Values(s.Marks())) {
		if !strings.Contains(outputs.String(), mark) {
			report(s.Title+"#output", "an output that has "+mark)
		}
	}
}
