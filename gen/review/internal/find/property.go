package find

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/fit"
	"github.com/sdkforge/sdkforge/gen/internal/harm"
	"github.com/sdkforge/sdkforge/gen/internal/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// An aspect is the part of a symbol that a cause can explain.
type aspect uint8

const (
	absence aspect = iota
	presence
	typing
	optionality
	constancy
	defaulting
	naming
	signature
	returned
	invisible
)

// A cause is a finding as the explanation of one aspect of a property's symbols.
type cause struct {
	*Finding
	aspect   aspect
	property string
	side     pair.Side
}

// An edit is one change to a property on one side. Like edits on several sides become one finding.
type edit struct {
	rule     *rules.Rule
	aspect   aspect
	side     pair.Side
	detail   string
	deployed harm.Level
}

func (ch *change) compareProperty(p *pair.Property) {
	var edits []edit
	described, regrouped := false, false
	for side := range pair.Sides {
		before, after, use := p.Old[side], p.New[side], ch.use(side)
		if slices.ContainsFunc(p.New[:], reach.Replaces) {
			use |= pair.Replacing
		}
		switch {
		case before == nil && after == nil, side == pair.Output && ch.resultChanged():
		case after == nil:
			edits = append(edits, removal(side, use))
		case before == nil:
			edits = append(edits, addition(side, use, after))
		default:
			edits = append(edits, ch.edits(side, use, before, after)...)
			regrouped = regrouped || isRegrouped(before.Type.Union, after.Type.Union)
			described = described || before.Description != after.Description ||
				before.Deprecation != "" && before.Deprecation != after.Deprecation
		}
	}
	if described {
		ch.Descriptions++
	}
	if regrouped && len(edits) == 0 {
		ch.Details++
	}
	// An input that is new and required is also a new output.
	if slices.ContainsFunc(edits, func(e edit) bool { return e.rule == rules.RequiredInputAdded }) {
		for i, e := range edits {
			if e.aspect == presence {
				edits[i].rule = rules.RequiredInputAdded
			}
		}
	}
	for len(edits) > 0 {
		family := edits[0].rule.Family
		others := func(e edit) bool { return e.rule.Family != family }
		ch.reportEdits(p, slices.DeleteFunc(slices.Clone(edits), others))
		edits = slices.DeleteFunc(edits, func(e edit) bool { return !others(e) })
	}
}

// isRegrouped reports two unions that are written differently in ways that no program can tell.
func isRegrouped(before, after *schema.Union) bool {
	return before != nil && after != nil && (before.Discriminator != after.Discriminator || !maps.Equal(before.Mapping, after.Mapping) ||
		!slices.EqualFunc(before.Members, after.Members, func(a, b *schema.Type) bool { return a.Kind == b.Kind }))
}

// reportEdits makes one finding of edits of one family.
func (ch *change) reportEdits(p *pair.Property, edits []edit) {
	lead := ch.leadingEdit(edits)
	on := subject{token: ch.new.Token, property: p.Name}
	if after := p.New[lead.side]; after != nil {
		on.Place = inNew(after.Pos)
	} else {
		on.token, on.Place = ch.old.Token, inOld(p.Old[lead.side].Pos, ch.onNew().Pos)
	}
	var details []string
	for _, e := range edits {
		if e.detail != "" && !slices.Contains(details, e.detail) {
			details = append(details, e.detail)
		}
	}
	f := ch.report(lead.rule, on, strings.Join(details, "; "))
	if lead.rule == rules.Deprecated {
		f.Detail = p.New[lead.side].Deprecation
	}
	for _, e := range edits {
		f.Deployed = max(f.Deployed, e.deployed)
		ch.causes = append(ch.causes, cause{f, e.aspect, p.Name, e.side})
		if e.aspect == absence || e.aspect == typing || e.aspect == optionality && p.Old[e.side].Type.Definition() != nil {
			f.released = append(f.released, p.Old[e.side].Type)
		}
	}
}

// leadingEdit picks the edit that names the finding: the one that hurts more, among the sides in use.
func (ch *change) leadingEdit(edits []edit) edit {
	weight := func(e edit) int {
		switch {
		case e.side == pair.State || !ch.use(e.side).Has(pair.Set|pair.Sent|pair.Read):
			return 0
		case e.rule == rules.OutputBecameOptional && !ch.old.IsConfig():
			return 2
		default:
			return 1
		}
	}
	lead := slices.MaxFunc(edits, func(a, b edit) int { return cmp.Compare(weight(a), weight(b)) })
	if lead.rule == rules.RequiredInputAdded && lead.side == pair.Output {
		lead.rule = rules.OutputAdded
	}
	return lead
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

func addition(side pair.Side, use pair.Use, p *schema.Property) edit {
	e := edit{rule: bySide(side, rules.InputAdded, rules.OutputAdded), aspect: presence, side: side}
	switch {
	case side != pair.Input:
	case p.Required && !isSupplied(p):
		e.rule, e.deployed = rules.RequiredInputAdded, harm.Breaks.If(use.Has(pair.Sent|pair.Invoked))
	case isSupplied(p):
		e.deployed = resent(use).If(use.Has(pair.Sent))
	}
	return e
}

// edits compares a property that both versions have on one side.
func (ch *change) edits(side pair.Side, use pair.Use, before, after *schema.Property) []edit {
	var edits []edit
	add := func(rule *rules.Rule, aspect aspect, detail string, deployed harm.Level) {
		edits = append(edits, edit{rule, aspect, side, detail, deployed})
	}
	sent := use.Has(pair.Sent | pair.Invoked)

	if !ch.types.Equal(before.Type, after.Type, false) {
		add(rules.TypeChanged, typing, arrow(spell(before.Type), spell(after.Type)), ch.deployedType(use, before, after))
	} else if side != pair.Output && !ch.types.Equal(before.Type, after.Type, true) {
		add(rules.PlainChanged, typing, arrow(spell(before.Type), spell(after.Type)), harm.None)
	}
	if before.Required != after.Required {
		add(optionalityRule(side, after.Required), optionality, "", harm.Breaks.If(sent && after.Required && !isSupplied(after)))
	}
	if before.Const != after.Const {
		add(rules.ConstantChanged, constancy, arrow(literal(before.Const), literal(after.Const)), resent(use).If(sent))
	}
	if before.Default != after.Default || !slices.Equal(before.Environment, after.Environment) {
		level := resent(use)
		if after.Required && before.HasDefault() && !after.HasDefault() {
			level = harm.Breaks
		}
		add(rules.DefaultChanged, defaulting, arrow(fallback(before), fallback(after)), level.If(sent))
	}
	switch {
	case before.Secret == after.Secret:
	case after.Secret:
		add(rules.SecretAdded, invisible, "", harm.None)
	default:
		add(rules.SecretRemoved, invisible, "", harm.Breaks.If(use.Has(pair.Exposed)))
	}
	switch was, is := reach.Replaces(before), reach.Replaces(after); {
	case is && !was:
		add(rules.ReplaceAdded, invisible, "", harm.MayBreak.If(use.Has(pair.Sent|pair.Stored)))
	case was && !is:
		add(rules.ReplaceRemoved, invisible, "", harm.None)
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

// spell is [schema.Type.String] with the levels that are plain. Ids are made of it, so it stays as it is.
func spell(t *schema.Type) string {
	text := t.Kind.String()
	switch {
	case t.Kind == schema.KindArray || t.Kind == schema.KindMap:
		text += "<" + spell(t.Elem) + ">"
	case t.Kind == schema.KindUnion:
		members := make([]string, len(t.Union.Members))
		for i, member := range t.Union.Members {
			members[i] = spell(member)
		}
		text = strings.Join(members, " | ")
		if t.Elem != nil {
			text += " as " + t.Elem.Kind.String()
		}
	case t.Definition() != nil:
		text = t.Definition().Token
	}
	if t.Plain {
		return "plain " + text
	}
	return text
}

func literal(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return fmt.Sprintf("%q", v)
	default:
		return fmt.Sprint(v)
	}
}

// fallback spells where a property's value comes from if it is not given.
func fallback(p *schema.Property) string {
	var sources []string
	for _, name := range p.Environment {
		sources = append(sources, "$"+name)
	}
	if p.Default != nil {
		sources = append(sources, literal(p.Default))
	}
	return strings.Join(sources, " or ")
}
