package parity

import (
	"context"
	"maps"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
)

// A drive is one SDK's turn at a scenario.
type drive struct {
	sdk *probe.SDK
	*scenario.Scenario
}

// behaviour drives both SDKs of each pair through the same scenario.
func (r *runner) behaviour(ctx context.Context, prober probe.Prober, pairs []*pair) ([]Outcome, error) {
	var outcomes []Outcome
	var planned []*pair
	var drives []drive
	var keys []string
	for _, p := range pairs {
		plan, err := scenario.Plan(p.pkg, prober.Dialect(), p.theirs)
		if err != nil {
			outcome := p.outcome(Behaviour)
			outcome.Obstacle = "Pulumi's SDK cannot be driven:\n" + err.Error()
			outcomes = append(outcomes, outcome)
			continue
		}
		text, err := json.Marshal(plan, json.Deterministic(true))
		if err != nil {
			return nil, err
		}
		planned = append(planned, p)
		for _, sdk := range []*probe.SDK{p.theirs, p.ours} {
			drives = append(drives, drive{sdk, plan})
			keys = append(keys, cache.Key("behaviour", prober.Identity(), r.engineHash, sdk.Hash, string(text)))
		}
	}
	results, err := remember(r.cache, keys, drives, func(drives []drive) ([]probe.Result, error) { return record(ctx, prober, drives) })
	if err != nil {
		return nil, err
	}
	for i, p := range planned {
		theirs, ours := results[2*i], results[2*i+1]
		untested := p.settleFailures(drives[2*i].Titles, theirs.Facts, ours.Facts)
		if len(ours.Errors) > 0 {
			theirs.Facts = nil
		}
		outcome := p.judge(Behaviour, theirs, ours)
		outcome.Untested = untested
		outcomes = append(outcomes, outcome)
	}
	return outcomes, nil
}

// record gives each drive an engine of its own, and returns what they saw.
func record(ctx context.Context, prober probe.Prober, drives []drive) ([]probe.Result, error) {
	engines := make([]*engine.Engine, len(drives))
	programs := make([]probe.Program, len(drives))
	for i, d := range drives {
		var err error
		if engines[i], err = engine.Start(d.Answers); err != nil {
			return nil, err
		}
		defer engines[i].Stop()
		programs[i] = probe.Program{SDK: d.sdk, Engine: engines[i].Address, Steps: d.Steps}
	}
	traces, err := prober.Drive(ctx, programs)
	results := make([]probe.Result, len(traces))
	for i := 0; i < len(traces) && err == nil; i++ {
		if results[i].Errors = traces[i].Errors; len(traces[i].Errors) == 0 {
			results[i].Facts, err = engines[i].Facts(drives[i].Titles, traces[i].Results)
		}
	}
	return results, err
}

// settleFailures makes two failures of a step equal, whatever their words, and drops the details
// of a step that fails on one side. It returns the steps that fail on both sides and were not meant to.
func (p *pair) settleFailures(titles []string, theirs, ours probe.Facts) (untested []known.Difference) {
	failed := map[string]bool{}
	for _, title := range titles {
		theirsFails, oursFails := strings.HasPrefix(theirs[title], engine.Fails), strings.HasPrefix(ours[title], engine.Fails)
		failed[title] = theirsFails || oursFails
		if theirsFails && oursFails {
			if !strings.HasSuffix(title, " "+scenario.Empty) {
				untested = append(untested, known.Difference{Key: title, Pulumi: theirs[title], Ours: ours[title], Package: p.pkg})
			}
			ours[title] = theirs[title]
		}
	}
	for _, facts := range []probe.Facts{theirs, ours} {
		maps.DeleteFunc(facts, func(key, _ string) bool {
			title, _, isDetail := strings.Cut(key, "#")
			return isDetail && failed[title]
		})
	}
	return untested
}
