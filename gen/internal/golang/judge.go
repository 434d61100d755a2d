package golang

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/fit"
	"github.com/sdkforge/sdkforge/gen/internal/harm"
	"github.com/sdkforge/sdkforge/schema"
)

// A judge knows which changes to an SDK a Go program survives.
type judge struct{ types fit.Types }

func newJudge(types fit.Types) api.Judge { return judge{types} }

func (judge) Optionality(d api.Delta, optional bool) harm.Level {
	switch {
	case d.IsSet() && d.Old.Optional && !d.New.Optional:
		return harm.Breaks
	case !d.IsRetyped():
		return harm.None
	case strings.HasPrefix(d.Old.Type, "*") != strings.HasPrefix(d.New.Type, "*"), !d.IsSet() && optional:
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
		survives = d.New.Type == "interface{}" || d.New.Type == "any" || isInterface &&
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

func takesKind(t *schema.Type, kind schema.Kind) bool {
	if t.Kind == schema.KindUnion {
		return slices.ContainsFunc(t.Union.Members, func(member *schema.Type) bool { return member.Kind == kind })
	}
	return t.Kind == kind
}

func (judge) Position(api.Delta) harm.Level       { return harm.Breaks }
func (judge) NewResult() harm.Level               { return harm.Breaks }
func (judge) Values() (added, changed harm.Level) { return harm.None, harm.None }
