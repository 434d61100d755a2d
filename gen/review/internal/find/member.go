package find

import (
	"cmp"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/harm"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

func sideOf(d delta) pair.Side {
	switch d.Symbol().Role {
	case api.Output:
		return pair.Output
	case api.State:
		return pair.State
	default:
		return pair.Input
	}
}

// properties returns the two versions of the property behind a member.
func (ch *change) properties(d delta) (before, after *schema.Property) {
	find := func(it *pair.Item) *schema.Property {
		list := it.Properties()[sideOf(d)]
		if f := it.Function; f != nil && sideOf(d) == pair.Output && f.Returns != nil && f.Returns.Object != nil {
			list = f.Returns.Object.Properties
		}
		return named(list, d.Symbol().Property)
	}
	return find(ch.old), find(ch.new)
}

// ceiling is the most that a member can do. In a direction in which its type is not used,
// only code that names the type gets to it.
func (ch *change) ceiling(d delta) harm.Level {
	ordinary := pair.Read
	switch {
	case !ch.old.IsType():
		return harm.Breaks
	case ch.isPlainStruct(d):
		ordinary = pair.Direct
	case d.IsSet():
		ordinary = pair.Set
	}
	if (ch.use(pair.Input) | ch.use(pair.Output)).Has(ordinary) {
		return harm.Breaks
	}
	return harm.MayBreak
}

// comesWithDeclaration reports whether a member that is new or gone is so because its declaration is.
func (ch *change) comesWithDeclaration(member delta) bool {
	return slices.ContainsFunc(ch.deltas, func(d delta) bool {
		return d.language == member.language && d.IsDeclaration() && d.Symbol().Slot == member.Symbol().Slot && (d.Old == nil || d.New == nil)
	})
}

// chargeMember judges a property's symbol, one aspect at a time.
func (ch *change) chargeMember(d delta) {
	before, after := ch.properties(d)
	side, ceiling := sideOf(d), ch.ceiling(d)
	charge := func(level harm.Level, otherwise *rules.Rule, aspects ...aspect) {
		var f *Finding
		for _, aspect := range aspects {
			f = cmp.Or(f, ch.cause(aspect, d.Symbol().Property, side))
		}
		if side == pair.Output {
			f = cmp.Or(f, ch.wholeCause(returned))
		}
		ch.blame(cmp.Or(f, ch.wholeCause(signature)), d, otherwise, min(level, ceiling))
	}
	switch {
	case d.New == nil:
		// A method that returned its only output as it was has a result now, and its own symbol says so.
		unlifted := ch.old.Function != nil && side == pair.Output
		if after == nil || !unlifted && !ch.comesWithDeclaration(d) {
			charge(harm.Breaks, rules.DeclarationRemoved, absence)
		}
	case d.Old == nil:
		if before == nil {
			needed := d.IsSet() && !d.New.Optional && (!ch.old.IsType() || !ch.comesWithDeclaration(d))
			charge(harm.Breaks.If(needed), rules.SignatureChanged, presence)
		} else if f := ch.wholeCause(signature); f != nil && d.New.Position > 0 {
			f.hit(d.language, d.Delta, harm.Breaks) // It was passed in an object.
		}
	default:
		if d.Old.Position != d.New.Position {
			ch.chargeShift(d)
		}
		if d.IsRenamed() {
			charge(harm.Breaks, rules.NameChanged)
		}
		if before != nil && after != nil {
			ch.judgeKept(d, before, after, charge)
		}
	}
}

// judgeKept judges the type of a member that both versions have.
func (ch *change) judgeKept(d delta, before, after *schema.Property, charge func(harm.Level, *rules.Rule, ...aspect)) {
	judge, explained := ch.judges[d.language], false
	if flagged := d.Old.Optional != d.New.Optional; flagged || before.Required != after.Required {
		// The schema's lists can agree while those in a type's language.nodejs do not.
		optional := flagged && d.New.Optional || !flagged && !after.Required
		charge(judge.Optionality(d.Delta, optional), optionalityRule(sideOf(d), !optional), optionality, defaulting, constancy, typing)
		explained = true
	}
	if !ch.types.Equal(before.Type, after.Type, d.IsSet()) {
		charge(judge.Type(d.Delta, before.Type, after.Type), rules.SignatureChanged, typing)
		explained = true
	}
	if !d.IsRetyped() {
		return
	}
	if before.Const != after.Const {
		// A program that gave the old constant as a literal has to give the new one.
		level := max(harm.MayBreak, harm.Breaks.If(d.IsSet() && before.Const != nil && after.Const != nil))
		charge(level, rules.SignatureChanged, constancy)
	} else if !explained && !ch.mentionsRedeclared(before.Type, d.language) {
		charge(d.Spelling(), rules.SignatureChanged, defaulting)
	}
}

// chargeShift blames a parameter's new position on each one that came or went before it.
func (ch *change) chargeShift(moved delta) {
	level, blamed := ch.judges[moved.language].Position(moved.Delta), false
	for _, d := range ch.deltas {
		if d.language != moved.language || d.IsDeclaration() || d.Symbol().Slot != moved.Old.Slot {
			continue
		}
		var f *Finding
		if d.Old == nil && d.New.Position < moved.New.Position {
			f = ch.cause(presence, d.New.Property, pair.Input)
		} else if d.New == nil && d.Old.Position < moved.Old.Position {
			f = ch.cause(absence, d.Old.Property, pair.Input)
		}
		if f != nil {
			f.hit(d.language, ch.declarationOf(moved).Delta, level)
			blamed = true
		}
	}
	if f := ch.wholeCause(signature); f != nil || !blamed {
		reordered := ch.firstCause(func(c cause) bool { return c.aspect == optionality && c.side == pair.Input })
		ch.blame(cmp.Or(f, reordered), ch.declarationOf(moved), rules.SignatureChanged, level)
	}
}

// declarationOf returns the delta of a parameter's function, whose signature shows a shift best.
func (ch *change) declarationOf(member delta) delta {
	for _, d := range ch.deltas {
		if d.language == member.language && d.IsDeclaration() && d.Symbol().Slot == member.Old.Slot && !d.IsRenamed() && d.New != nil {
			return d
		}
	}
	return member
}
