package golang

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/schema"
)

// A judge knows which changes to an SDK a Go program survives.
type judge struct{ types fit.Types }

func newJudge(types fit.Types) api.Judge { return judge{types} }

func (judge) Optionality(d api.Delta, _ bool) harm.Level {
	switch {
	case d.IsSet() && d.Old.Omissible && !d.New.Omissible:
		return harm.Breaks
	case !d.IsRetyped():
		return harm.None
	case (d.Old.Type.Kind == api.PointerType) != (d.New.Type.Kind == api.PointerType):
		return harm.Breaks
	case !d.IsSet():
		// Only a pointer's Output has Elem, and a function that is given to ApplyT takes either the pointer or the value.
		return harm.Breaks
	default:
		// pulumi.String is both a StringInput and a StringPtrInput, and so is a StringOutput.
		return harm.MayBreak
	}
}

func (j judge) Type(d api.Delta, before, after *schema.Type) harm.Level {
	if !d.IsRetyped() {
		return harm.None
	}
	survives := false
	if d.IsSet() {
		// An Input is an interface, which an enum meets as its primitive type does.
		old, now := d.Old.Type, d.New.Type
		isInterface := old.Kind == api.InputType && now.Kind == api.InputType
		survives = now.Kind == api.AnyType || isOwnInput(old, now) || isInterface &&
			(now.Args[0].Kind == api.AnyType || before.Kind == schema.KindEnum && takesKind(after, before.Enum.Kind))
	} else {
		// Another struct with the same fields is read in the same way.
		before, after = fit.Items(before, after)
		survives = before.Object != nil && after.Object != nil && j.types.Reading(fit.Structural, before, after) == harm.None
	}
	if survives {
		return harm.MayBreak
	}
	return harm.Breaks
}

// isOwnInput reports a plain field that now has the Input of the same type, which its old values implement.
// Those of Go's own types, and slices and maps, have to be wrapped.
func isOwnInput(before, after *api.Type) bool {
	// An object's Args struct is a named type that stands for the plain one.
	value := before.Inside(api.PointerType).Inside(api.NamedType)
	return value.Kind == api.NamedType && !slices.Contains(predeclaredNames[:], value.Name) &&
		after.Kind == api.InputType && value.Equal(after.Args[0].Inside(api.PointerType))
}

func takesKind(t *schema.Type, kind schema.Kind) bool {
	if t.Kind == schema.KindUnion {
		return slices.ContainsFunc(t.Union.Members, func(member *schema.Type) bool { return member.Kind == kind })
	}
	return t.Kind == kind
}

func (judge) Respelling(d api.Delta) harm.Level   { return d.Spelling() }
func (judge) Position(api.Delta) harm.Level       { return harm.Breaks }
func (judge) NewResult() harm.Level               { return harm.Breaks }
func (judge) Values() (added, changed harm.Level) { return harm.None, harm.None }

// IsDirect reports the plain struct of an object type.
func (judge) IsDirect(s *api.Declaration) bool { return s.Slot == "plain" }

// IsForOptional reports FooPtr, FooPtrInput and FooPtrOutput.
func (judge) IsForOptional(s *api.Declaration) bool { return strings.HasPrefix(s.Slot, "ptr") }

func (judge) Advise(d api.Delta) string {
	if !d.IsRetyped() || d.StandsAlone() {
		return ""
	}
	pointsTo := func(pointer, t *api.Type) bool { return pointer.Kind == api.PointerType && pointer.Args[0].Equal(t) }
	before, after := d.Old.Type, d.New.Type
	switch outputs := before.Kind == api.OutputType && after.Kind == api.OutputType; {
	case pointsTo(after, before) && d.IsSet():
		return "Give it a pointer."
	case pointsTo(after, before):
		return "Check for nil, and dereference it."
	case pointsTo(before, after):
		return "Use the value without a pointer."
	case outputs && pointsTo(after.Args[0], before.Args[0]):
		return "Call Elem() on it, or take a pointer in ApplyT."
	case outputs && pointsTo(before.Args[0], after.Args[0]):
		return "Drop Elem(), and take the value in ApplyT."
	default:
		return ""
	}
}

var _ api.Variants = judge{}
