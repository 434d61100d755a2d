package dotnet

import (
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/fit"
	"github.com/sdkforge/sdkforge/gen/internal/harm"
)

type judge struct{ api.Unions }

func newJudge(types fit.Types) api.Judge { return judge{api.Unions{Types: types, View: fit.Nominal}} }

func (j judge) Optionality(d api.Delta, optional bool) harm.Level {
	return j.OptionalityWith(d, optional, harm.Breaks)
}
func (judge) Position(d api.Delta) harm.Level     { return harm.Breaks }
func (judge) Values() (added, changed harm.Level) { return harm.None, harm.None }
