package python

import (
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
	if d.StandsAlone() {
		return harm.MayBreak.If(d.Old.Position == 1)
	}
	return harm.MayBreak.If(d.Old.Position > 0)
}

// Respelling overlooks pulumi.InputType. It stands for dicts, which have declarations of their own.
func (judge) Respelling(d api.Delta) harm.Level { return d.Spelling(inputOrDict) }

func (j judge) Advise(d api.Delta) string {
	return j.AdviseWith(d, "Pass the arguments and opts by keyword.", "Handle None.")
}

func (judge) TakesDicts() {}

func (judge) Values() (added, changed harm.Level) { return harm.MayBreak, harm.None }

var _ api.Lenient = judge{}
