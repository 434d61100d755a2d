package nodejs

import (
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
)

// A judge knows which changes to an SDK a TypeScript program survives.
type judge struct{ api.Unions }

func newJudge(types fit.Types) api.Judge {
	return judge{api.Unions{Types: types, View: fit.Structural}}
}

func (j judge) Optionality(d api.Delta, optional bool) harm.Level {
	return j.OptionalityWith(d, optional, harm.Breaks)
}

func (judge) Respelling(d api.Delta) harm.Level { return d.Spelling() }

func (judge) Position(d api.Delta) harm.Level {
	if d.StandsAlone() {
		return harm.MayBreak // Only a call that passes options notices.
	}
	return harm.Breaks
}

func (judge) Values() (added, changed harm.Level) { return harm.MayBreak, harm.MayBreak }

func (j judge) Advise(d api.Delta) string {
	return j.AdviseWith(d, "Move the arguments and the options to their new places.", "Handle undefined.")
}
