package find

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

func (ch *change) compareProperty(p *pair.Property) {
	var edits []edit
	described, reworded := false, false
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
			edits = append(edits, ch.addition(side, use, after))
		default:
			edits = append(edits, ch.edits(p, side, use)...)
			reworded = reworded || isRegrouped(before.Type.Union, after.Type.Union) || differOptions(before.Language, after.Language) > 0
			described = described || before.Description != after.Description ||
				before.Deprecation != "" && before.Deprecation != after.Deprecation
		}
	}
	if described {
		ch.Descriptions++
	}
	if reworded && len(edits) == 0 {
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
	f := ch.reportOnce(lead.rule, on, strings.Join(details, "; "))
	f.HasSides = ch.old.Object == nil && f.twin == ""
	f.aboutInput = f.aboutInput || lead.side == pair.Input && ch.isGiven()
	for _, e := range edits {
		f.Deployed = max(f.Deployed, e.deployed)
		ch.explain(f, e.aspect, p.Name, e.side)
		if e.aspect == absence || e.aspect == typing || e.aspect == optionality && p.Old[e.side].Type.Definition() != nil {
			f.released = append(f.released, p.Old[e.side].Type)
		}
	}
	ch.fitTexts(f, p, lead, edits)
	ch.proposeOptional(f, p, lead)
}

// isGiven reports whether programs or stacks give values to the definition's inputs.
func (ch *change) isGiven() bool { return ch.use(pair.Input).Has(pair.Set | pair.Sent) }

// fitTexts replaces those of a rule's texts that do not fit a finding about a property.
func (ch *change) fitTexts(f *Finding, p *pair.Property, lead edit, edits []edit) {
	has := func(rule *rules.Rule) bool {
		return slices.ContainsFunc(edits, func(e edit) bool { return e.rule == rule })
	}
	switch {
	case lead.rule == rules.Deprecated:
		f.Detail = p.New[lead.side].Deprecation
	case lead.aspect == absence:
		f.Removal = true
	case lead.rule == rules.InputBecameOptional && has(rules.OutputBecameOptional) && ch.use(pair.Output).Has(pair.Read) && !ch.old.IsConfig():
		f.Includes = rules.OutputBecameOptional
		if f.Token == ch.new.Token {
			f.Rule.Summary, f.Rule.Advice, f.Rule.Upgrade = rules.Relaxed, rules.KeepOutput, rules.OutputBecameOptional.Upgrade
		}
		if ch.old.IsType() {
			f.Rule.Advice = rules.KeepSharedType
		}
	case ch.old.Function != nil && (lead.rule == rules.RequiredInputAdded || lead.rule == rules.InputBecameRequired):
		f.Rule.Risk = rules.CallsFail
	}
	for _, e := range edits {
		if before := p.Old[e.side]; before != nil {
			f.wasDeprecated(before.Deprecation)
		}
	}
}

// A setting is one edit to a variable of the config.
type setting struct{ family, property, detail string }

// reportOnce is [change.report], but for an edit that both the config and the provider have:
// they are two ways to give one setting, so the provider's edit joins the config's finding.
func (ch *change) reportOnce(rule *rules.Rule, on subject, detail string) *Finding {
	key := setting{rule.Family, on.property, detail}
	if r := ch.old.Resource; r != nil && r.IsProvider {
		f := ch.settings[key]
		if rule.Family == rules.InputAdded.Family {
			// A provider's input is commonly optional where the config requires it.
			f = cmp.Or(f, ch.settings[setting{rules.RequiredInputAdded.Family, on.property, detail}])
		}
		if f != nil {
			ch.addSubject(f)
			f.twin, f.OtherIDs = on.token, append(f.OtherIDs, rule.ID(on.token, on.property, detail))
			return f
		}
	}
	f := ch.report(rule, on, detail)
	if ch.old.IsConfig() {
		ch.settings[key] = f
	}
	return f
}

// leadingEdit picks the edit that names the finding: the first, among the sides in use. That is the input's
// if there is one, since an output commonly just follows it.
func (ch *change) leadingEdit(edits []edit) edit {
	lead := edits[max(0, slices.IndexFunc(edits, func(e edit) bool {
		return e.side != pair.State && ch.use(e.side).Has(pair.Set|pair.Sent|pair.Read) && !e.computed
	}))]
	if lead.rule == rules.RequiredInputAdded && lead.side == pair.Output {
		lead.rule = rules.OutputAdded
	}
	return lead
}
