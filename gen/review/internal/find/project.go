package find

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/semantic"
)

// Unreadable returns the one finding of a review whose old side cannot be read, for the given reason.
func Unreadable(in Input, reason string) *Finding {
	c := &comparison{Input: in, byID: map[string]*Finding{}}
	f := c.add(rules.OldUnreadable, c.onPackage(inNew(in.New.Pos)), reason)
	f.Deployed = harm.Breaks
	c.breakEachSDK(f)
	return f
}

func (c *comparison) breakEachSDK(f *Finding) {
	for i, language := range c.Languages {
		f.Effects[i].Level = harm.Breaks.If(language.New != nil)
	}
}

// compareLanguages reports the SDKs that only one of the versions has.
func (c *comparison) compareLanguages() {
	for i, language := range c.Languages {
		on := c.onPackage(inNew(c.New.Pos))
		switch {
		case language.IsAdded:
			c.add(rules.LanguageAdded, on, language.Name)
		case language.IsRemoved:
			c.add(rules.LanguageRemoved, on, language.Name).Effects[i].Level = harm.Breaks
		case language.Refusal != nil:
			on.Place = inNew(language.Refusal.Pos)
			c.add(rules.SDKRefused, on, language.Name+": "+language.Refusal.Message).Effects[i].Level = harm.Breaks
		case language.OldRefusal != nil:
			c.add(rules.OldUnreadable, on, language.Name+": "+language.OldRefusal.Message).Effects[i].Level = harm.Breaks
		}
	}
}

func (c *comparison) compareSecrets() {
	if c.OldOptions.NoNestedSecrets == c.NewOptions.NoNestedSecrets {
		return
	}
	facts := reach.NewFacts(c.New)
	switch on := c.onPackage(inNew(c.New.Pos)); {
	case !slices.ContainsFunc(c.changes, func(ch *change) bool { return ch.new != nil && hasNestedSecrets(ch.new, facts) }):
		c.Details++
	case c.NewOptions.NoNestedSecrets:
		c.add(rules.SecretsOff, on, "").Deployed = harm.Breaks
	default:
		c.add(rules.SecretsOn, on, "")
	}
}

// hasNestedSecrets reports a resource or function with a secret that Pulumi's SDKs leave in the clear.
// Those mark only a resource's own inputs and outputs.
func hasNestedSecrets(it *pair.Item, facts *reach.Facts) bool {
	if it.Resource == nil && it.Function == nil {
		return false
	}
	for side, list := range it.Properties() {
		isAlwaysMarked := it.Resource != nil && pair.Side(side) != pair.State
		if slices.ContainsFunc(list, func(p *schema.Property) bool { return p.Secret && !isAlwaysMarked || facts.HasSecrets(p.Type) }) {
			return true
		}
	}
	return it.Function != nil && it.Function.Returns != nil && facts.HasSecrets(it.Function.Returns)
}

// compareDependencies reports each package that both versions need, and of which no version serves both.
func (c *comparison) compareDependencies() {
	c.upgrades = map[string]*Finding{}
	needed := reach.Dependencies(c.New)
	for _, before := range reach.Dependencies(c.Old) {
		versions := slices.DeleteFunc(slices.Clone(needed), func(d schema.Dependency) bool { return d.Name != before.Name })
		if c.upgrades[before.Name] != nil || len(versions) == 0 ||
			slices.ContainsFunc(versions, func(d schema.Dependency) bool { return semantic.Compatible(d.Version, before.Version) }) {
			continue
		}
		f := c.add(rules.DependencyChanged, c.onPackage(inNew(c.New.Pos)), before.Name+": "+arrow(semantic.Series(before.Version), semantic.Series(versions[0].Version)))
		c.breakEachSDK(f)
		c.upgrades[before.Name] = f
	}
}

// upgradeBehind returns the finding about another package if a delta is a property or a result that has one of its types, and otherwise nil.
func (ch *change) upgradeBehind(d delta) (f *Finding) {
	var t *schema.Type
	if before, _ := ch.properties(d); before != nil {
		t = before.Type
	} else if ch.old.Function != nil {
		t = ch.old.Function.Returns
	}
	if t != nil && d.IsRetyped() {
		t.Leaves(func(leaf *schema.Type) {
			if def := leaf.Definition(); f == nil && def != nil {
				f = ch.upgrades[def.Package.Name]
			}
		})
	}
	return f
}
