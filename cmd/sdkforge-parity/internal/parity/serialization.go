package parity

import (
	"context"
	"fmt"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// serialization serializes the same functions with both SDKs of each pair, if the language can.
func (r *runner) serialization(ctx context.Context, prober probe.Prober, pairs []*pair) ([]Outcome, error) {
	serializer, ok := prober.(probe.Serializer)
	if !ok {
		return nil, nil
	}
	var captures []probe.Capture
	var keys []string
	for _, p := range pairs {
		closures := serializer.Closures(p.api)
		for _, sdk := range []*probe.SDK{p.theirs, p.ours} {
			captures = append(captures, probe.Capture{SDK: sdk, Closures: closures})
			keys = append(keys, cache.Key("serialization", prober.Identity(), sdk.Hash, fmt.Sprint(closures)))
		}
	}
	results, err := remember(r.cache, keys, captures, func(captures []probe.Capture) ([]probe.Result, error) { return serializer.Serialize(ctx, captures) })
	if err != nil {
		return nil, err
	}
	outcomes := make([]Outcome, len(pairs))
	for i, p := range pairs {
		outcomes[i] = Evidence{Theirs: results[2*i], Ours: results[2*i+1], pair: p, check: Serialization}.Judge()
	}
	return outcomes, nil
}
