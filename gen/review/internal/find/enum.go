package find

import (
	"fmt"

	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// valueKey spells a value as declarations do.
func valueKey(v *schema.EnumValue) string { return fmt.Sprint(v.Value) }

// changedValues leads from old to new for each member of an enum that has another value.
func (ch *change) changedValues() map[string]string {
	if ch.old == nil || ch.new == nil || ch.old.Enum == nil {
		return nil
	}
	changed, paired := map[string]string{}, pair.Values(ch.old.Enum, ch.new.Enum)
	for _, before := range ch.old.Enum.Values {
		if after := paired[before]; after != nil && valueKey(before) != valueKey(after) {
			changed[valueKey(before)] = valueKey(after)
		}
	}
	return changed
}

func (ch *change) compareEnum(before, after *schema.Enum) {
	use := ch.use(pair.Input)
	changed := resent(use).If(use.Has(pair.Sent))
	explain := func(f *Finding, aspect aspect) *Finding { return ch.explain(f, aspect, f.Property, pair.Input) }
	if before.Kind != after.Kind {
		// The engine has one type for numbers. A value that is not the same number has a finding of its own.
		isNumeric := func(e *schema.Enum) bool { return e.Kind == schema.KindInt || e.Kind == schema.KindNumber }
		explain(ch.report(rules.EnumTypeChanged, ch.onNew(), arrow(before.Kind.String(), after.Kind.String())), typing).
			Deployed = changed.If(!isNumeric(before) || !isNumeric(after))
	}
	paired, kept := pair.Values(before, after), map[*schema.EnumValue]bool{}
	for _, was := range before.Values {
		is := paired[was]
		if is == nil {
			on := subject{ch.old.Token, valueKey(was), inOld(was.Pos, after.Pos)}
			f := explain(ch.report(rules.ValueRemoved, on, ""), absence)
			f.Deployed, f.Removal = min(changed, harm.MayBreak), true
			f.wasDeprecated(was.Deprecation)
			continue
		}
		kept[is] = true
		on := subject{after.Token, valueKey(was), inNew(is.Pos)}
		if valueKey(was) != valueKey(is) && differs(was.Value, is.Value) {
			f := explain(ch.report(rules.ValueChanged, on, arrow(literal(was.Value), literal(is.Value))), constancy)
			f.Deployed = changed
			f.wasDeprecated(was.Deprecation)
		} else if was.Name != is.Name {
			explain(ch.report(rules.MemberRenamed, on, arrow(was.Name, is.Name)), naming)
		}
		ch.Descriptions += differ(was.Description, is.Description)
		ch.compareDeprecations(on, was.Deprecation, is.Deprecation)
	}
	for _, is := range after.Values {
		if !kept[is] {
			explain(ch.report(rules.ValueAdded, subject{after.Token, valueKey(is), inNew(is.Pos)}, ""), presence)
		}
	}
}

// chargeValue judges a member of an enum.
func (ch *change) chargeValue(d delta) {
	added, changed := ch.Judges[d.language].Values()
	value := d.Either().Wire()
	explained := func(aspect aspect, level harm.Level) bool {
		f := ch.cause(aspect, value, pair.Input)
		if f != nil {
			f.hit(d.language, d.Delta, level)
		}
		return f != nil
	}
	switch {
	case d.Old == nil:
		explained(presence, added)
	case d.New == nil:
		if !explained(absence, harm.Breaks) {
			ch.sideEffect(d, rules.DeclarationRemoved, harm.Breaks)
		}
	case d.IsRenamed():
		if !explained(naming, harm.Breaks) && !explained(constancy, harm.Breaks) {
			ch.sideEffect(d, rules.NameChanged, harm.Breaks)
		}
	case d.Old.Wire() != d.New.Wire():
		explained(constancy, changed)
	}
	if f := ch.cause(typing, "", pair.Input); f != nil && (d.Old == nil || d.New == nil || d.Old.Text != d.New.Text || d.IsRetyped()) {
		f.hit(d.language, d.Delta, harm.MayBreak)
	}
}
