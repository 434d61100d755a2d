package find

import (
	"cmp"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// chargeDeltas judges each declaration that differs, and charges it to its cause.
func (ch *change) chargeDeltas() {
	for _, d := range ch.deltas {
		switch {
		case d.StandsAlone():
			ch.chargeDeclaration(d)
		case d.Either().Role == api.Value:
			ch.chargeValue(d)
		default:
			ch.chargeMember(d)
		}
	}
	ch.lookup = nil
}

// blame charges a delta to its cause, or makes it a side effect if that is nil.
func (ch *change) blame(f *Finding, d delta, otherwise *rules.Rule, level harm.Level) {
	if f != nil {
		f.hit(d.language, d.Delta, level)
	} else {
		ch.sideEffect(d, otherwise, level)
	}
}

// sideEffect charges a delta that no edit inside the definition explains: to the definition's move,
// to the options, or else to a finding of its own.
func (ch *change) sideEffect(d delta, rule *rules.Rule, level harm.Level) {
	if level == harm.None {
		return
	}
	f := ch.own
	switch {
	case f != nil:
	case ch.old.Module != ch.new.Module && ch.old.Token == ch.new.Token:
		f = ch.add(rules.OptionsChanged, ch.onPackage(inNew(ch.New.Pos)), "meta.moduleFormat")
	case ch.isRenamed():
		f = ch.packageRenamed()
	case ch.upgradeBehind(d) != nil:
		f = ch.upgradeBehind(d)
		f.OtherIDs = append(f.OtherIDs, rule.ID(ch.new.Token, ch.sideEffectSubject(d).property, ""))
	default:
		f = ch.options[d.language].explain(d)
	}
	if f == nil {
		f = ch.reportSideEffect(d, rule)
	}
	f.hit(d.language, d.Delta, level)
}

func (ch *change) sideEffectSubject(d delta) subject {
	on := ch.onNew()
	if !d.StandsAlone() && !ch.redeclared[d.language] {
		on.property = d.Either().Wire()
		if _, after := ch.properties(d); after != nil {
			on.Place = inNew(after.Pos)
		}
	}
	return on
}

func (ch *change) reportSideEffect(d delta, rule *rules.Rule) *Finding {
	f := ch.report(rule, ch.sideEffectSubject(d), "")
	if d.IsRenamed() && d.StandsAlone() {
		ch.proposeName(f, d)
	}
	if d.IsRenamed() && f.Detail == "" {
		if token := ch.newcomers[nameIn{d.language, d.Old.ShortPath()}]; token != "" {
			f.Detail = d.Old.ShortPath() + " now belongs to " + token
		}
	}
	f.isSideEffect = true
	return f
}

// isDirect is [api.Variants.IsDirect], in any language.
func (c *comparison) isDirect(d delta) bool {
	variants, ok := c.Judges[d.language].(api.Variants)
	return ok && variants.IsDirect(d.Either())
}

// lossOf judges a declaration that is gone or renamed. No ordinary program builds a type that nothing takes.
func (ch *change) lossOf(d delta) harm.Level {
	if ch.old.Object == nil || ch.old.IsConfig() {
		return d.Loss()
	}
	switch use := ch.oldGraph.Use(ch.old.Definition); {
	case !use.Has(pair.Set):
		return harm.MayBreak
	case ch.isDirect(d) && use.Has(pair.Direct) && use.Has(pair.Invoked):
		return harm.Breaks
	default:
		return d.Loss()
	}
}

func (ch *change) chargeDeclaration(d delta) {
	switch {
	case d.Old == nil:
		ch.chargeNewDeclaration(d)
	case d.IsImport():
		if d.IsRenamed() || d.IsRetyped() {
			ch.importChanged(d).hit(d.language, d.Delta, harm.Breaks)
		}
	case d.New == nil && d.Old.Kind == api.Constructor:
		// Only a class without members has one. If the whole class is gone, that says enough.
		if f := cmp.Or(ch.firstCause(presence, pair.Input), ch.firstCause(presence, pair.Output), ch.firstCause(presence, pair.State)); f != nil {
			f.hit(d.language, d.Delta, harm.MayBreak)
		}
	case d.New == nil && d.AppliesDefaults():
		// What applies defaults goes with the last of them, in this type or in one that it holds.
		ch.blame(ch.lostDefault(map[*change]bool{}), d, rules.DeclarationRemoved, ch.lossOf(d))
	case d.New == nil && ch.old.IsType():
		ch.stranded = append(ch.stranded, d)
	case d.New == nil:
		// A declaration goes with the last argument or result, or with the way of passing them.
		f := cmp.Or(ch.wholeCause(signature), ch.wholeCause(returned))
		for side, list := range ch.new.Properties() {
			if len(list) == 0 {
				f = cmp.Or(f, ch.firstCause(absence, pair.Side(side)))
			}
		}
		ch.blame(f, d, rules.DeclarationRemoved, ch.lossOf(d))
	case d.IsRenamed():
		ch.blame(ch.wholeCause(returned), d, rules.NameChanged, ch.lossOf(d))
	case ch.old.Enum != nil:
		if f := ch.wholeCause(typing); f != nil {
			f.hit(d.language, d.Delta, harm.MayBreak)
		}
	}
	if d.Old == nil || d.New == nil {
		return
	}
	if d.Old.Position != d.New.Position {
		side := pair.Input
		if ch.old.Resource != nil {
			side = pair.State
		}
		ch.blame(cmp.Or(ch.wholeCause(signature), ch.firstCause(membership, side)), d, rules.SignatureChanged, ch.Judges[d.language].Position(d.Delta))
	}
	if d.IsRetyped() && ch.old.Function != nil && d.Old.Kind != api.Class {
		ch.chargeResult(d)
	} else if f := ch.wholeCause(signature); f != nil && d.Old.Text != d.New.Text {
		f.hit(d.language, d.Delta, harm.MayBreak)
	}
}

// chargeNewDeclaration lists options that add to the API. Other additions are listed by their causes.
func (ch *change) chargeNewDeclaration(d delta) {
	if len(ch.causes) > 0 {
		return
	}
	if f := ch.options[d.language].explain(d); f != nil {
		f.hit(d.language, d.Delta, harm.None)
	}
}

// chargeResult judges a function or method whose result is spelled differently.
func (ch *change) chargeResult(d delta) {
	before, after, judge := ch.old.Function, ch.new.Function, ch.Judges[d.language]
	isVoid := func(f *schema.Function) bool {
		return f.Returns == nil || f.Result() != nil && len(f.Result().Properties) == 0
	}
	f := cmp.Or(ch.wholeCause(returned), ch.firstCause(membership, pair.Output))
	level := harm.Breaks
	switch {
	case isVoid(before):
		level = judge.NewResult()
	case isVoid(after) || before.Returns.Plain != after.Returns.Plain:
	case ch.resultChanged():
		level = judge.Type(d.Delta, before.Returns, after.Returns)
	case ch.redeclared[d.language] || ch.mentionsRedeclared(before.Returns, d.language):
		return
	case f == nil && slices.ContainsFunc(ch.deltas, func(member delta) bool {
		return member.language == d.language && member.Either().Role == api.Output && member.IsRetyped()
	}):
		return // A method returns its only output as it is, and that has been judged.
	}
	ch.blame(f, d, rules.SignatureChanged, level)
}

// mentionsRedeclared reports whether an old type names one whose own finding covers its new spelling, or one that had an error.
func (c *comparison) mentionsRedeclared(t *schema.Type, language int) bool {
	found := false
	t.Leaves(func(leaf *schema.Type) {
		if ch := c.byOld[leaf.Definition()]; leaf.Unread || ch != nil && ch.redeclared[language] {
			found = true
		}
	})
	return found
}

// lostDefault returns a finding that takes a default out of an object or out of one that it holds, or nil.
func (ch *change) lostDefault(seen map[*change]bool) *Finding {
	if ch == nil || seen[ch] {
		return nil
	}
	if seen[ch] = true; ch.defaultsCause != nil {
		return ch.defaultsCause
	}
	for _, p := range ch.old.Properties()[pair.Input] {
		f := ch.cause(defaulting, p.Name, pair.Input)
		if p.HasDefault() || p.Type.Object != nil {
			f = cmp.Or(f, ch.cause(absence, p.Name, pair.Input), ch.cause(typing, p.Name, pair.Input))
		}
		if f == nil {
			f = ch.byOld[p.Type.Definition()].lostDefault(seen)
		}
		if f != nil {
			ch.defaultsCause = f
			return f
		}
	}
	return nil
}
