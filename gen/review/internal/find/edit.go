package find

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// An edit is one change to a property on one side. Like edits on several sides become one finding.
type edit struct {
	rule     *rules.Rule
	aspect   aspect
	side     pair.Side
	detail   string
	deployed harm.Level
	// computed marks an edit to an input that the provider fills in. It only follows the edit to the output.
	computed bool
}

func bySide(side pair.Side, input, output *rules.Rule) *rules.Rule {
	if side == pair.Output {
		return output
	}
	return input
}

func optionalityRule(side pair.Side, required bool) *rules.Rule {
	if required {
		return bySide(side, rules.InputBecameRequired, rules.OutputBecameRequired)
	}
	return bySide(side, rules.InputBecameOptional, rules.OutputBecameOptional)
}

func removal(side pair.Side, use pair.Use) edit {
	return edit{
		rule: bySide(side, rules.InputRemoved, rules.OutputRemoved), aspect: absence, side: side,
		deployed: harm.MayBreak.If(use.Has(pair.Sent | pair.Stored)),
	}
}

func isSupplied(p *schema.Property) bool { return p.Default != nil || p.Const != nil }

// blocks reports whether a value that programs now have to give, and do not, stops their stacks from updating.
// A type that only functions take does not count: most calls leave such a block out.
func (ch *change) blocks(use pair.Use) bool {
	return use.Has(pair.Sent) || use.Has(pair.Invoked) && !ch.old.IsType()
}

func (ch *change) addition(side pair.Side, use pair.Use, p *schema.Property) edit {
	e := edit{rule: bySide(side, rules.InputAdded, rules.OutputAdded), aspect: presence, side: side}
	switch {
	case side != pair.Input:
	case isSupplied(p):
		e.deployed = resent(use).If(use.Has(pair.Sent))
	case ch.requirements(ch.new).requires(side, p):
		e.rule, e.deployed = rules.RequiredInputAdded, harm.Breaks.If(ch.blocks(use))
	case p.Required:
		e.rule, e.computed = rules.OutputAdded, true
	}
	return e
}

// optionalityEdit returns the change, if there is one, to whether a property is required on one side.
func (ch *change) optionalityEdit(p *pair.Property, side pair.Side, use pair.Use) (edit, bool) {
	before, after := p.Old[side], p.New[side]
	was, is := ch.requirements(ch.old).requires(side, before), ch.requirements(ch.new).requires(side, after)
	e := edit{rule: optionalityRule(side, is), aspect: optionality, side: side}
	switch {
	case was == is:
		// The provider is as it was, but the languages that go by the type's one "required" list are not.
		e.rule, e.computed = optionalityRule(pair.Output, after.Required), side == pair.Input
		return e, before.Required != after.Required
	case before.Required == after.Required && !use.Has(pair.Set|pair.Sent|pair.Read):
		return e, false // The list is for a direction in which the type is not used.
	case is:
		e.deployed = harm.Breaks.If(ch.blocks(use) && !isSupplied(after))
	case side == pair.Output:
		e.deployed = harm.MayBreak.If(use.Has(pair.Stored) && ch.wasComputed(p))
	}
	return e, true
}

// wasComputed reports whether a property whose output was always there is an input that programs may leave
// to a provider. Components and providers themselves have no live value that leaving it out could clear.
func (ch *change) wasComputed(p *pair.Property) bool {
	before, after := p.Old[pair.Input], p.New[pair.Input]
	if r := ch.new.Resource; before == nil || after == nil || r != nil && (r.IsComponent || r.IsProvider) {
		return false
	}
	return ch.use(pair.Input).Has(pair.Sent) && !isSupplied(after) &&
		!ch.requirements(ch.old).requires(pair.Input, before) && !ch.requirements(ch.new).requires(pair.Input, after)
}

// differs compares two constants, defaults or values of an enum.
func differs(before, after any) bool { return fit.OnWire(before) != fit.OnWire(after) }

// edits compares a property that both versions have on one side.
func (ch *change) edits(p *pair.Property, side pair.Side, use pair.Use) []edit {
	var edits []edit
	add := func(rule *rules.Rule, aspect aspect, detail string, deployed harm.Level) {
		edits = append(edits, edit{rule: rule, aspect: aspect, side: side, detail: detail, deployed: deployed})
	}
	before, after, sent := p.Old[side], p.New[side], use.Has(pair.Sent|pair.Invoked)

	if !ch.types.Equal(before.Type, after.Type, false) {
		add(rules.TypeChanged, typing, arrow(spell(before.Type), spell(after.Type)), ch.deployedType(use, before, after))
	} else if side != pair.Output && !ch.types.Equal(before.Type, after.Type, true) {
		add(rules.PlainChanged, typing, arrow(spell(before.Type), spell(after.Type)), harm.None)
	}
	if e, ok := ch.optionalityEdit(p, side, use); ok {
		edits = append(edits, e)
	}
	// A property whose type has an error is loaded without its constant and its default.
	isUnread := reach.Innermost(before.Type).Unread
	if differs(before.Const, after.Const) && !isUnread {
		add(rules.ConstantChanged, constancy, arrow(literal(before.Const), literal(after.Const)), resent(use).If(sent))
	}
	if differs(before.Default, after.Default) && !isUnread || !slices.Equal(before.Environment, after.Environment) {
		level := resent(use)
		if before.HasDefault() && !after.HasDefault() && ch.blocks(use) && ch.requirements(ch.new).requires(side, after) {
			level = harm.Breaks
		}
		add(rules.DefaultChanged, defaulting, arrow(fallback(before), fallback(after)), level.If(sent))
	}
	switch {
	case before.Secret == after.Secret:
	case after.Secret:
		add(rules.SecretAdded, secrecy, "", harm.None)
	default:
		add(rules.SecretRemoved, secrecy, "", harm.Breaks.If(use.Has(pair.Exposed)))
	}
	switch was, is := reach.Replaces(before), reach.Replaces(after); {
	case ch.types.Replaces(after) && !was:
		add(rules.ReplaceAdded, invisible, "", harm.MayBreak.If(use.Has(pair.Sent|pair.Stored)))
	case ch.types.Replaces(before) && !is:
		add(rules.ReplaceRemoved, invisible, "", harm.None)
	case is && !was:
		ch.hinted = append(ch.hinted, rules.ReplaceAdded.ID(ch.new.Token, p.Name, ""))
	case was && !is:
		ch.hinted = append(ch.hinted, rules.ReplaceRemoved.ID(ch.new.Token, p.Name, ""))
	}
	if before.Deprecation == "" && after.Deprecation != "" {
		add(rules.Deprecated, invisible, "", harm.None)
	}
	return edits
}

// resent is the level of a different value that is sent though no program changed.
func resent(use pair.Use) harm.Level {
	return max(harm.MayBreak, harm.Breaks.If(use.Has(pair.Replacing)))
}

func (ch *change) deployedType(use pair.Use, before, after *schema.Property) harm.Level {
	switch {
	case use.Has(pair.Exposed) && !after.Secret && ch.types.LosesSecret(before.Type, after.Type):
		return harm.Breaks
	case use.Has(pair.Sent):
		return ch.types.Setting(fit.Wire, before.Type, after.Type)
	case use.Has(pair.Stored):
		// Dependents get a value of another shape only if it fits in neither direction.
		return min(ch.types.Setting(fit.Wire, before.Type, after.Type), ch.types.Reading(fit.Wire, before.Type, after.Type), harm.MayBreak)
	default:
		return harm.None
	}
}
