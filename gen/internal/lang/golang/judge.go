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
	case d.IsSet() && d.Old.Optional && !d.New.Optional:
		return harm.Breaks
	case !d.IsRetyped():
		return harm.None
	case strings.HasPrefix(d.Old.Type, "*") != strings.HasPrefix(d.New.Type, "*"):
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
		isInterface := strings.HasSuffix(d.Old.Type, "Input") && strings.HasSuffix(d.New.Type, "Input")
		survives = d.New.Type == "interface{}" || d.New.Type == "any" || isOwnInput(d, before) || isInterface &&
			(d.New.Type == "pulumi.Input" || before.Kind == schema.KindEnum && takesKind(after, before.Enum.Kind))
	} else {
		// Another struct with the same fields is read in the same way.
		for before.Kind == after.Kind && (before.Kind == schema.KindArray || before.Kind == schema.KindMap) {
			before, after = before.Elem, after.Elem
		}
		survives = before.Object != nil && after.Object != nil && j.types.Reading(fit.Structural, before, after) == harm.None
	}
	if survives {
		return harm.MayBreak
	}
	return harm.Breaks
}

// isOwnInput reports a plain field that now has the Input of the same type, which its old values implement.
// Those of Go's own types, and slices and maps, have to be wrapped.
func isOwnInput(d api.Delta, before *schema.Type) bool {
	name, isArgs := strings.CutSuffix(strings.TrimPrefix(d.Old.Type, "*"), "Args")
	switch before.Kind {
	case schema.KindObject:
		return isArgs && (d.New.Type == name+"Input" || d.New.Type == name+"PtrInput")
	case schema.KindEnum, schema.KindResource, schema.KindAsset, schema.KindArchive:
		name = strings.TrimPrefix(d.Old.Type, "*")
		return d.New.Type == name+"Input" || d.New.Type == name+"PtrInput"
	default:
		return false
	}
}

func takesKind(t *schema.Type, kind schema.Kind) bool {
	if t.Kind == schema.KindUnion {
		return slices.ContainsFunc(t.Union.Members, func(member *schema.Type) bool { return member.Kind == kind })
	}
	return t.Kind == kind
}

func (judge) Position(api.Delta) harm.Level       { return harm.Breaks }
func (judge) NewResult() harm.Level               { return harm.Breaks }
func (judge) Values() (added, changed harm.Level) { return harm.None, harm.None }

// IsDirect reports the plain struct of an object type.
func (judge) IsDirect(s *api.Symbol) bool { return s.Slot == "plain" }

// IsForOptional reports FooPtr, FooPtrInput and FooPtrOutput.
func (judge) IsForOptional(s *api.Symbol) bool { return strings.HasPrefix(s.Slot, "ptr") }

func (judge) Advise(d api.Delta) string {
	if !d.IsRetyped() || d.IsDeclaration() {
		return ""
	}
	switch before, after := d.Old.Type, d.New.Type; {
	case after == "*"+before && d.IsSet():
		return "Give it a pointer."
	case after == "*"+before:
		return "Check for nil, and dereference it."
	case before == "*"+after:
		return "Use the value without a pointer."
	case after == strings.TrimSuffix(before, "Output")+"PtrOutput":
		return "Call Elem() on it, or take a pointer in ApplyT."
	case before == strings.TrimSuffix(after, "Output")+"PtrOutput":
		return "Drop Elem(), and take the value in ApplyT."
	default:
		return ""
	}
}

var _ interface {
	api.Variants
	api.Adviser
} = judge{}
