package parity

import (
	"context"
	"errors"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

// A drive is one SDK's turn at a scenario.
type drive struct {
	sdk *probe.SDK
	script
}

// A script is all of a scenario that decides what is recorded.
type script struct {
	Steps   []step.Step
	Titles  []string
	Answers []map[string]any
}

func newScript(plan []*scenario.Planned) (s script) {
	for _, p := range plan {
		s.Steps, s.Titles, s.Answers = append(s.Steps, p.Step), append(s.Titles, p.Title), append(s.Answers, p.Answer)
	}
	return s
}

// behaviour drives both SDKs of each pair through the same scenario.
func (r *runner) behaviour(ctx context.Context, prober probe.Prober, pairs []*pair) ([]Outcome, error) {
	var outcomes []Outcome
	var planned []Evidence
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
		script := newScript(plan)
		text, err := json.Marshal(script, json.Deterministic(true))
		if err != nil {
			return nil, err
		}
		planned = append(planned, Evidence{pair: p, check: Behaviour, steps: plan})
		for _, sdk := range []*probe.SDK{p.theirs, p.ours} {
			drives = append(drives, drive{sdk, script})
			keys = append(keys, cache.Key("behaviour", prober.Identity(), r.engineHash, sdk.Hash, string(text)))
		}
	}
	results, err := remember(r.cache, keys, drives, func(drives []drive) ([]probe.Result, error) { return record(ctx, prober, drives) })
	if reason, ok := errors.AsType[probe.CannotRun](err); ok {
		for _, e := range planned {
			outcome := e.pair.outcome(Behaviour)
			outcome.Obstacle = "the SDKs cannot be run here, and --api-only leaves that out:\n" + string(reason)
			outcomes = append(outcomes, outcome)
		}
		return outcomes, nil
	} else if err != nil {
		return nil, err
	}
	for i, e := range planned {
		e.Theirs, e.Ours = results[2*i], results[2*i+1]
		outcomes = append(outcomes, e.Judge())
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
