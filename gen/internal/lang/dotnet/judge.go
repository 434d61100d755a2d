package dotnet

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/schema"
)

// A judge knows which changes to an SDK a C# program survives. A new warning about
// null may break a program, since it fails a build that allows no warnings.
type judge struct{ types fit.Types }

func newJudge(types fit.Types) api.Judge { return judge{types} }

// boxes reports whether a member changed between a value type and its Nullable, which are different types.
func boxes(d api.Delta) bool {
	return d.Old.Type.Count(api.PointerType) != d.New.Type.Count(api.PointerType)
}

func (judge) Optionality(d api.Delta, optional bool) harm.Level {
	switch {
	case d.IsSet() && d.Old.Omissible && !d.New.Omissible:
		// The runtime refuses arguments that lack it.
		return harm.Breaks
	case d.IsSet():
		// Only code that reads the arguments back, or that passes a null, sees the difference.
		return harm.MayBreak.If(d.IsRetyped())
	case boxes(d):
		return harm.Breaks
	case optional:
		// An absent list has the type of any other, and throws when it is read.
		return harm.MayBreak.If(d.New.Omissible)
	default:
		// An Output<string> is not taken for an Output<string?> without a warning.
		return harm.MayBreak.If(d.IsRetyped() && d.Old.Type.Kind == api.OutputType)
	}
}

func (j judge) Type(d api.Delta, before, after *schema.Type) harm.Level {
	switch {
	case !d.IsRetyped():
		return harm.None
	case d.IsSet() && j.stillTakes(before, after) && !losesOutputs(d), !d.IsSet() && j.readsAlike(before, after):
		// The type is another all the same, to code that names it.
		return harm.MayBreak
	default:
		return harm.Breaks
	}
}

// losesOutputs reports an input that took Outputs and now takes only values.
func losesOutputs(d api.Delta) bool {
	before, after := d.Old.Type.Inside(api.OptionalType), d.New.Type.Inside(api.OptionalType)
	return before.Kind == api.InputType && after.Kind != api.InputType && after.Kind != api.AnyType
}

// stillTakes reports whether the usual ways to give a value of one type compile against another.
func (j judge) stillTakes(before, after *schema.Type) bool {
	takes := func(t *schema.Type) bool { return j.stillTakes(before, t) }
	switch {
	case before.Kind.IsCollection():
		// A collection is filled by an initializer, which no other type has.
		return before.Kind == after.Kind && j.stillTakes(before.Elem, after.Elem)
	case after.Kind == schema.KindAny:
		return true
	case before.Kind == schema.KindUnion:
		isLost := func(t *schema.Type) bool { return !j.stillTakes(t, after) && !j.hasMember(after, t) }
		return !slices.ContainsFunc(before.Union.Members, isLost)
	case after.Kind == schema.KindUnion:
		return slices.ContainsFunc(after.Union.Members, takes)
	case before.Definition() != nil && after.Definition() != nil:
		return j.types.Equal(before, after, false)
	default:
		// A whole number converts to either kind of number, and an archive is among the assets.
		return before.Kind == after.Kind || isNumber(before) && isNumber(after) || before.Kind == schema.KindArchive && after.Kind == schema.KindAsset
	}
}

func (j judge) hasMember(union, t *schema.Type) bool {
	return union.Kind == schema.KindUnion && slices.ContainsFunc(union.Union.Members, func(member *schema.Type) bool { return j.types.Equal(member, t, false) })
}

func isNumber(t *schema.Type) bool { return t.Kind == schema.KindInt || t.Kind == schema.KindNumber }

// readsAlike reports whether code that reads a value without naming its type compiles against both types.
func (j judge) readsAlike(before, after *schema.Type) bool {
	before, after = fit.Items(before, after)
	// What was an object has been cast, and the cast still compiles.
	return before.Kind == schema.KindAny ||
		before.Object != nil && after.Object != nil && j.types.Reading(fit.Structural, before, after) == harm.None
}

// Respelling judges a type that is spelled differently though the schema's is the same.
// That includes a union whose members changed places, since a program reads it by AsT0 and AsT1,
// and a required input that can be null because it has become secret.
func (judge) Respelling(d api.Delta) harm.Level {
	if d.Old.Type.Count(api.UnionType) > 0 {
		return max(d.Spelling(), harm.MayBreak, harm.Breaks.If(!d.IsSet()))
	}
	return max(d.Spelling(), harm.MayBreak.If(d.Old.Optional != d.New.Optional))
}

func (judge) Position(d api.Delta) harm.Level {
	if d.StandsAlone() {
		return harm.MayBreak // Only a call that passes options notices.
	}
	return harm.Breaks
}

// NewResult is harmless: a Task<T> is a Task, and a call may ignore its result.
func (judge) NewResult() harm.Level { return harm.None }

func (judge) Values() (added, changed harm.Level) { return harm.None, harm.None }

// Advise says what a program has to change, where the two declarations do not make that plain.
func (judge) Advise(d api.Delta) string {
	switch {
	case d.Old == nil || d.New == nil || d.IsSet() || d.StandsAlone() || d.Old.Omissible == d.New.Omissible:
		return ""
	case d.New.Omissible && !d.IsRetyped():
		return "Check IsDefault before you read it."
	case d.New.Omissible:
		return "Check it for null, or give a default with ??."
	case boxes(d):
		return "Read it without .Value or ??."
	default:
		return ""
	}
}
