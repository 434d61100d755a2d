package python

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
)

// A judge knows which changes to an SDK a Python program survives.
type judge struct{ api.Unions }

func newJudge(types fit.Types) api.Judge { return judge{api.Unions{Types: types, View: fit.Nominal}} }

func (j judge) Optionality(d api.Delta, optional bool) harm.Level {
	return j.OptionalityWith(d, optional, harm.MayBreak)
}

// Position takes it that opts is passed by keyword, as it is in all of Pulumi's examples,
// unless it was a function's only parameter.
func (judge) Position(d api.Delta) harm.Level {
	if d.IsDeclaration() {
		return harm.MayBreak.If(d.Old.Position == 1)
	}
	return harm.MayBreak.If(d.Old.Position > 0)
}

// Respelling overlooks pulumi.InputType. It stands for dicts, which have symbols of their own.
func (judge) Respelling(d api.Delta) harm.Level {
	before, after := *d.Old, *d.New
	before.Type, after.Type = strings.ReplaceAll(before.Type, "pulumi.InputType", ""), strings.ReplaceAll(after.Type, "pulumi.InputType", "")
	return api.Delta{Old: &before, New: &after}.Spelling()
}

func (judge) Advise(d api.Delta) string {
	switch {
	case d.Old == nil || d.New == nil:
		return ""
	case d.Old.Position != d.New.Position:
		return "Pass the arguments and opts by keyword."
	case !d.IsSet() && !d.Old.Optional && d.New.Optional:
		return "Handle None."
	default:
		return ""
	}
}

func (judge) TakesDicts() {}

func (judge) Values() (added, changed harm.Level) { return harm.MayBreak, harm.None }

var _ interface {
	api.Speller
	api.Lenient
	api.Adviser
} = judge{}
