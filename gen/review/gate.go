package review

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// A Policy says which changes fail a review. It changes the gate and not the facts:
// a change keeps its impact, and the report its recommended bump.
type Policy struct {
	// FailOn is the level that fails: [Breaks], which is the default, [MayBreak] or [Never].
	FailOn Level
	// Bump is the release that is planned, or empty. A "major" one may have any change, a "minor"
	// one none that reaches FailOn, and a "patch" only what is harmless and no addition or deprecation.
	Bump string

	// Levels gives the changes of a rule, by its name, the level at which they count.
	Levels map[string]Level
	// Ignore holds patterns as [gen.Options.Only] does. Changes to the resources and functions
	// that they match count as [None], and so do those to types that nothing else uses.
	Ignore []string
	// AllowDeprecatedRemoval makes the removal of what the old schema had deprecated count as [None].
	AllowDeprecatedRemoval bool
}

// A Gate is the part of a [Policy] that is about all changes alike.
type Gate struct {
	FailOn Level  `json:"failOn"`
	Bump   string `json:"bump,omitempty"`
}

// Rules returns the name of every rule that a review can report, those of [Lint] too.
func Rules() []string { return append(rules.Names(rules.Sections...), LintRules()...) }

func (p Policy) validate() error {
	var errs []error
	if !slices.Contains([]Level{"", Breaks, MayBreak, Never}, p.FailOn) {
		errs = append(errs, fmt.Errorf("a review cannot fail on %q", p.FailOn))
	}
	if !slices.Contains([]string{"", "major", "minor", "patch"}, p.Bump) {
		errs = append(errs, fmt.Errorf("%q is not a release", p.Bump))
	}
	for _, rule := range slices.Sorted(maps.Keys(p.Levels)) {
		if !slices.Contains(Rules(), rule) {
			errs = append(errs, fmt.Errorf("there is no rule %q", rule))
		} else if !slices.Contains(harmLevels, p.Levels[rule]) {
			errs = append(errs, fmt.Errorf("%q is not a level", p.Levels[rule]))
		}
	}
	return errors.Join(errs...)
}

// harmLevels are the levels that a change can have.
var harmLevels = []Level{Breaks, MayBreak, None}

// Apply decides by a policy which changes fail, in place of any earlier one. [Compare] applies the zero policy.
func (r *Report) Apply(p Policy) error {
	if err := p.validate(); err != nil {
		return err
	}
	r.Gate = Gate{cmp.Or(p.FailOn, Breaks), p.Bump}
	if r.Droppable = nil; p.Bump == "major" && r.sdks != nil {
		r.Droppable = lines(r.sdks.after.Package.Kept())
	}
	ignored := r.ignored(p.Ignore)
	for c := range r.findings {
		c.CountsAs, c.Policy = p.count(c, ignored)
	}
	r.applyGate()
	return nil
}

// count returns the level that the policy gives a change and the reason, or nothing.
func (p Policy) count(c *Change, ignored map[string]string) (Level, string) {
	users := c.Reaches
	if len(users) == 0 {
		users = []string{c.Token}
	}
	if !slices.ContainsFunc(users, func(token string) bool { return ignored[token] == "" }) {
		return None, "ignored by the pattern " + ignored[users[0]]
	}
	if p.AllowDeprecatedRemoval && c.removal && c.Deprecation != "" {
		return None, "removal after deprecation is allowed"
	}
	for _, rule := range []string{c.Rule, c.includes} {
		if level, ok := p.Levels[rule]; ok {
			return level, fmt.Sprintf("%s counts as %s", rule, level)
		}
	}
	return "", ""
}

// ignored leads from each token that the patterns match to the first that does.
// The provider and the config serve every resource, so as with --only, no pattern leaves them out.
func (r *Report) ignored(patterns []string) map[string]string {
	ignored := map[string]string{}
	items := r.ignorable()
	for _, pattern := range slices.Backward(patterns) {
		matches := reach.Matcher(pattern)
		for _, it := range items {
			if f := it.Function; matches(it.Definition) || f != nil && f.Receiver != nil && matches(&f.Receiver.Definition) {
				ignored[it.Token] = pattern
			}
		}
	}
	return ignored
}

func (r *Report) ignorable() []*pair.Item {
	if r.sdks == nil {
		return nil
	}
	var items []*pair.Item
	for _, v := range r.sdks.variants() {
		items = slices.Concat(items, pair.Items(v.before), pair.Items(v.after))
	}
	return slices.DeleteFunc(items, func(it *pair.Item) bool { return it.IsConfig() || it.Resource != nil && it.Resource.IsProvider })
}

// CheckPattern returns an error, with a suggestion, if a pattern for [Policy.Ignore] matches nothing in either schema.
func (r *Report) CheckPattern(pattern string) error {
	if len(r.ignored([]string{pattern})) > 0 {
		return nil
	}
	var candidates []string
	for _, it := range r.ignorable() {
		if it.Module != "" {
			candidates = append(candidates, it.Module+".*")
		}
		if !it.IsType() && !strings.HasSuffix(pattern, ".*") {
			candidates = append(candidates, it.Token)
		}
	}
	slices.Sort(candidates)
	message := fmt.Sprintf("the pattern %q matches nothing in either schema", pattern)
	if hint := diagnose.Suggest(pattern, slices.Compact(candidates)); hint != "" {
		message += "; " + hint
	}
	return errors.New(message)
}

// counted returns the level at which the change counts at the gate.
func (c Change) counted() Level { return cmp.Or(c.CountsAs, c.Impact.Worst()) }

// isWaived reports a change that does harm, and passes only because a policy counts it lower.
func (c Change) isWaived() bool {
	return !c.Fails && !c.Accepted && c.counted().rank() < c.Impact.Worst().rank()
}

func (r *Report) applyGate() {
	for c := range r.findings {
		if c.Fails = r.Gate.stops(*c); r.isLint && c.CountsAs == "" {
			c.Fails = !c.Accepted
		}
	}
}

// findings yields the changes, and then the lint.
func (r *Report) findings(yield func(*Change) bool) {
	for _, list := range [][]Change{r.Changes, r.Lint} {
		for i := range list {
			if !yield(&list[i]) {
				return
			}
		}
	}
}

func (g Gate) stops(c Change) bool {
	switch {
	// No planned release excuses what is wrong in the schema itself.
	case c.Accepted || g.FailOn == Never || g.Bump == "major" && !c.isLint():
		return false
	case g.Bump == "patch" && !c.isLint():
		return c.counted() != None || c.CountsAs == "" && c.Kind != rules.Change.String()
	default:
		return c.counted().rank() >= cmp.Or(g.FailOn, Breaks).rank()
	}
}

// failures returns the changes and the lint that fail the gate.
func (r *Report) failures() []Change {
	return filter(slices.Concat(r.Changes, r.Lint), func(c Change) bool { return c.Fails })
}

// Failing returns the changes that are not accepted and reach a level, [Breaks] or [MayBreak],
// in any column or by the policy. [Change.Fails] marks those that fail the gate, which also goes by the planned release.
func (r *Report) Failing(level Level) []Change {
	return r.changesThat(func(c Change) bool { return !c.Accepted && c.counted().rank() >= max(level.rank(), 1) })
}

func (r *Report) changesThat(holds func(Change) bool) []Change { return filter(r.Changes, holds) }

func filter[T any](list []T, holds func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !holds(item) })
}
