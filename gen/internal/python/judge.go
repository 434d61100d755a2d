package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/fit"
	"github.com/sdkforge/sdkforge/gen/internal/harm"
)

// A judge knows which changes to an SDK a Python program survives.
type judge struct{ api.Unions }

func newJudge(types fit.Types) api.Judge { return judge{api.Unions{Types: types, View: fit.Nominal}} }

func (j judge) Optionality(d api.Delta, optional bool) harm.Level {
	return j.OptionalityWith(d, optional, harm.MayBreak)
}

// Position takes it that opts is passed by keyword, as it is in all of Pulumi's examples.
func (judge) Position(d api.Delta) harm.Level {
	return harm.MayBreak.If(!d.IsDeclaration() && d.Old.Position > 0)
}

func (judge) Values() (added, changed harm.Level) { return harm.MayBreak, harm.None }
