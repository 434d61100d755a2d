package parity

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/schema"
)

// A pair is the two SDKs of one case in one language.
type pair struct {
	Case
	language *toolchain
	// loaded is the schema, and pkg the same as the language sees it.
	loaded, pkg  *schema.Package
	theirs, ours *probe.SDK
	// api has the facts of Pulumi's SDK, once they are known.
	api probe.Facts
}

func (p *pair) outcome(check Check) Outcome {
	return Outcome{Schema: p.Schema, Language: p.language.Name, Check: check}
}

// compare examines one language's SDKs of a batch of cases.
func (r *runner) compare(ctx context.Context, batch []Case, language *toolchain) ([]Outcome, error) {
	if r.Against != "" {
		outcome, err := r.compareShipped(ctx, batch[0], language)
		return []Outcome{outcome}, err
	}
	var outcomes []Outcome
	var pairs []*pair
	var sdks []*probe.SDK
	for _, c := range batch {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		p := &pair{Case: c, language: language}
		refused, err := r.prepare(ctx, p)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.Schema, err)
		}
		if refused != nil {
			outcomes = append(outcomes, *refused)
			continue
		}
		pairs, sdks = append(pairs, p), append(sdks, p.theirs, p.ours)
	}

	prober := language.prober
	keys := make([]string, len(sdks))
	for i, sdk := range sdks {
		keys[i] = cache.Key("api", prober.Identity(), sdk.Hash)
	}
	results, err := remember(r.cache, keys, sdks, func(sdks []*probe.SDK) ([]probe.Result, error) { return prober.API(ctx, sdks) })
	if err != nil {
		return nil, err
	}
	var working []*pair
	for i, p := range pairs {
		theirs, ours := results[2*i], results[2*i+1]
		outcomes = append(outcomes, Evidence{Theirs: theirs, Ours: ours, pair: p, check: API}.Judge())
		// An SDK that does not build has been reported by now.
		if !r.APIOnly && len(theirs.Errors)+len(ours.Errors) == 0 {
			p.api, working = theirs.Facts, append(working, p)
		}
	}
	more, err := r.behaviour(ctx, prober, working)
	if outcomes = append(outcomes, more...); err != nil {
		return outcomes, err
	}
	more, err = r.serialization(ctx, prober, working)
	return append(outcomes, more...), err
}

// prepare generates both SDKs. If either generator refuses the schema, that is the outcome.
func (r *runner) prepare(ctx context.Context, p *pair) (*Outcome, error) {
	outcome := p.outcome(API)
	err := r.load(p)
	if err != nil {
		outcome.Obstacle = err.Error()
		return &outcome, nil //nolint:nilerr // The error is part of the outcome.
	}
	p.theirs, err = r.theirSDK(ctx, p)
	if errors.As(err, &refusal{}) {
		outcome.Obstacle = "Pulumi's generator fails:\n" + err.Error()
		return &outcome, nil
	} else if err != nil {
		return nil, err
	}
	p.ours, err = r.ourSDK(p.Case, p.loaded, p.language, p.theirs)
	if errors.As(err, &refusal{}) {
		theirs, ours := probe.Facts{"generate": "an SDK"}, probe.Facts{"generate": err.Error()}
		outcome = Evidence{Theirs: probe.Result{Facts: theirs}, Ours: probe.Result{Facts: ours}, pair: p, check: API}.Judge()
		return &outcome, nil
	}
	return nil, err
}

// remember returns a result for each job: from the cache, or else from one call of work for all that are not there.
func remember[Job any](store *cache.Cache, keys []string, jobs []Job, work func([]Job) ([]probe.Result, error)) ([]probe.Result, error) {
	results := make([]probe.Result, len(jobs))
	var freshKeys []string
	var fresh []Job
	for i, key := range keys {
		if !slices.Contains(freshKeys, key) && !store.Load(key, &results[i]) {
			freshKeys, fresh = append(freshKeys, key), append(fresh, jobs[i])
		}
	}
	if len(fresh) == 0 {
		return results, nil
	}
	done, err := work(fresh)
	for i := 0; i < len(done) && err == nil; i++ {
		// A failure may be the machine's, and must not outlast its cause.
		if len(done[i].Errors) == 0 {
			err = store.Save(freshKeys[i], done[i])
		}
	}
	if err != nil {
		return nil, err
	}
	for i, key := range keys {
		if n := slices.Index(freshKeys, key); n >= 0 {
			results[i] = done[n]
		}
	}
	return results, nil
}

// excerpt shows the first of a compiler's errors.
func excerpt(errors []string) string {
	const shown = 5
	if len(errors) > shown {
		return fmt.Sprintf("%s\nand %d more", strings.Join(errors[:shown], "\n"), len(errors)-shown)
	}
	return strings.Join(errors, "\n")
}
