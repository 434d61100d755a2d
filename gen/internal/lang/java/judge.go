package java

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/schema"
)

// A judge knows which changes to an SDK a Java program survives.
type judge struct{ types fit.Types }

func newJudge(types fit.Types) api.Judge { return judge{types} }

func (judge) Optionality(d api.Delta, _ bool) harm.Level {
	switch {
	case !d.IsSet():
		// A getter gains or loses its Optional, but for a collection in an output class.
		return harm.Breaks.If(d.IsRetyped())
	case d.Old.Omissible && !d.New.Omissible:
		return harm.Breaks // build() throws.
	default:
		// The setters stay, and only code that reads the arguments back meets an Optional come or go.
		return harm.MayBreak.If(d.Old.Kind == api.Setter && d.Old.Optional != d.New.Optional)
	}
}

func (j judge) Type(d api.Delta, before, after *schema.Type) harm.Level {
	switch {
	case !d.IsRetyped():
		return harm.None
	case d.IsSet() && stillTakes(d.Old.Type, d.New.Type, d.New.Kind == api.Setter), !d.IsSet() && j.stillReads(before, after):
		return harm.MayBreak
	default:
		return harm.Breaks
	}
}

// stillTakes reports whether all that an input of one type took can be given to one of another.
// An Output<String> is no Output of a wider type, so only a setter of Object takes the old Outputs.
func stillTakes(before, after *api.Type, hasOverloads bool) bool {
	value := after.Inside(api.OutputType)
	if value.Kind == api.AnyType || value.Equal(before) || value.Name == assetClass.name && before.Name == archiveClass.name {
		return true
	}
	return hasOverloads && (value.Kind == api.ListType || value.Kind == api.UnionType) && slices.ContainsFunc(value.Args, before.Equal)
}

// stillReads reports whether a program that names no types can read a value of a new type as it did one of the old.
func (j judge) stillReads(before, after *schema.Type) bool {
	before, after = fit.Items(before, after)
	if before.Object == nil || after.Object == nil {
		return before.Kind == schema.KindAny
	}
	// Another class with the same getters is read in the same way.
	return !slices.ContainsFunc(before.Object.Properties, func(old *schema.Property) bool {
		return !slices.ContainsFunc(after.Object.Properties, func(p *schema.Property) bool {
			return p.Name == old.Name && p.Required == old.Required && j.types.Equal(old.Type, p.Type, false)
		})
	})
}

// Respelling includes a union whose members changed places: an Either<A, B> is no Either<B, A>.
func (judge) Respelling(d api.Delta) harm.Level {
	return max(d.Spelling(), harm.Breaks.If(d.Old.Type.Count(api.UnionType) > 0))
}

func (judge) Position(d api.Delta) harm.Level {
	if d.Old.Slot == functionSlot || d.Old.Slot == plainPrefix+functionSlot {
		return harm.MayBreak // Only a call that passed InvokeArgs.Empty to reach the options notices.
	}
	return harm.Breaks // Java has no parameters that can be left out.
}

// NewResult is for code that names Output<Void>.
func (judge) NewResult() harm.Level { return harm.MayBreak }

// Values says that a new constant stops a switch expression that lists all the others.
func (judge) Values() (added, changed harm.Level) { return harm.MayBreak, harm.None }

// Advise is for release notes.
func (judge) Advise(d api.Delta) string {
	if d.New == nil && d.Old.Kind == api.Constructor {
		return "Only its constructor is gone: use its builder."
	}
	if d.Old == nil || d.New == nil || d.IsSet() || d.Old.Omissible == d.New.Omissible {
		return ""
	}
	if d.New.Omissible {
		return "Call orElseThrow() on the Optional, or handle an empty one."
	}
	return "Drop the calls on the Optional: the value is always there."
}
