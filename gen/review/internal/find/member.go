package find

import (
	"cmp"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

func sideOf(d delta) pair.Side {
	switch role := d.Either().Role; {
	case role == api.Output:
		return pair.Output
	// .NET has a class of an object type for lookups, whose members are the type's one list of properties.
	case role == api.State && d.owner.old.Resource != nil:
		return pair.State
	default:
		return pair.Input
	}
}

// ceiling is the most that a member can do. In a direction in which its type is not used,
// only code that names the type gets to it.
func (ch *change) ceiling(d delta) harm.Level {
	ordinary := pair.Read
	switch {
	case !ch.old.IsType():
		return harm.Breaks
	case ch.isDirect(d):
		ordinary = pair.Direct
	case d.IsSet():
		ordinary = pair.Set
	}
	if (ch.use(pair.Input) | ch.use(pair.Output)).Has(ordinary) {
		return harm.Breaks
	}
	return harm.MayBreak
}

// chargeMember judges a property's declaration, one aspect at a time.
func (ch *change) chargeMember(d delta) {
	before, after := ch.properties(d)
	side, ceiling := sideOf(d), ch.ceiling(d)
	charge := func(level harm.Level, otherwise *rules.Rule, aspects ...aspect) {
		var f *Finding
		for _, aspect := range aspects {
			f = cmp.Or(f, ch.cause(aspect, d.Either().Wire(), side))
		}
		if side == pair.Output {
			f = cmp.Or(f, ch.wholeCause(returned))
		}
		ch.blame(cmp.Or(f, ch.wholeCause(signature)), d, otherwise, min(level, ceiling))
	}
	switch {
	case d.New == nil:
		// A method that returned its only output as it was has a result now, and its own declaration says so.
		unlifted := ch.old.Function != nil && side == pair.Output
		if after == nil || !unlifted && !ch.slotOf(d).cameOrWent {
			charge(harm.Breaks.If(!d.Old.Inherited), rules.DeclarationRemoved, absence)
		}
	case d.Old == nil:
		if before == nil {
			needed := d.IsSet() && !d.New.Omissible && (!ch.old.IsType() || !ch.slotOf(d).cameOrWent)
			charge(ch.limitComputed(d, after, harm.Breaks.If(needed)), rules.SignatureChanged, presence)
		} else if f := ch.wholeCause(signature); f != nil && d.New.Position > 0 && !ch.slotOf(d).cameOrWent {
			f.hit(d.language, d.Delta, harm.Breaks) // It was passed in an object, to this same function.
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
	judge, explained := ch.Judges[d.language], false
	if flagged := d.Old.Omissible != d.New.Omissible && !before.Type.Unread; flagged || before.Required != after.Required {
		// The schema's lists can agree while those in a type's language block do not.
		optional := flagged && d.New.Omissible || !flagged && !after.Required
		level := ch.limitComputed(d, after, judge.Optionality(d.Delta, optional))
		if d.IsSet() && !optional && before.Const == nil && !before.HasDefault() && ch.requirements(ch.old).requires(pair.Input, before) {
			// The SDK starts to check what the provider needed all along, so ordinary programs give it.
			level = min(level, harm.MayBreak)
		}
		charge(level, optionalityRule(sideOf(d), !optional), optionality, defaulting, constancy, typing)
		explained = true
	}
	if !ch.types.Equal(before.Type, after.Type, d.IsSet()) {
		charge(judge.Type(d.Delta, before.Type, after.Type), rules.SignatureChanged, typing)
		explained = true
	}
	if !d.IsRetyped() {
		return
	}
	if differs(before.Const, after.Const) && !before.Type.Unread {
		// A program that gave the old constant as a literal has to give the new one.
		level := max(harm.MayBreak, harm.Breaks.If(d.IsSet() && before.Const != nil && after.Const != nil))
		charge(level, rules.SignatureChanged, constancy)
	} else if !explained && !ch.mentionsRedeclared(before.Type, d.language) {
		charge(judge.Respelling(d.Delta), rules.SignatureChanged, defaulting, secrecy)
	}
}

// chargeShift blames a parameter's new position on each one that came or went before it.
func (ch *change) chargeShift(moved delta) {
	level, slot, shown := ch.Judges[moved.language].Position(moved.Delta), ch.slotOf(moved), moved
	if slot.kept != nil {
		shown = *slot.kept // The function's signature shows a shift best.
	}
	came, went := slot.came.charge(moved.New.Position, shown, level), slot.went.charge(moved.Old.Position, shown, level)
	if f := ch.wholeCause(signature); f != nil || !came && !went {
		ch.blame(cmp.Or(f, ch.firstCause(optionality, pair.Input)), shown, rules.SignatureChanged, level)
	}
}

// limitComputed lowers the harm of a member that a language requires though the provider computes it.
// Only a program that builds the type's class has to give it. Ordinary ones need not
// if they can pass a dict, or if the type has nothing for them to set.
func (ch *change) limitComputed(d delta, after *schema.Property, level harm.Level) harm.Level {
	if !d.IsSet() || after == nil || !ch.requirements(ch.new).computes(after) {
		return level
	}
	if _, lenient := ch.Judges[d.language].(api.Lenient); lenient || !ch.requirements(ch.new).settable {
		return min(level, harm.MayBreak)
	}
	return level
}
