// Package golang examines Go SDKs with go/types, and by compiling them into a program.
package golang

import (
	"context"
	"embed"
	"path/filepath"
	"runtime"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

// The code that states the facts is part of their key in the cache, as the other languages' scripts are.
//
//go:embed api.go check.go link.go driver/*.go
var sources embed.FS

// A Prober is a [probe.Prober].
type Prober struct {
	module   *module
	work     string
	identity string
}

// New returns a prober that runs the given go command, and works in the empty folder work.
func New(program string, store *cache.Cache, work string) (*Prober, error) {
	hash, err := probe.Unpack(filepath.Join(work, "sources"), sources)
	return &Prober{newModule(program, store), work, cache.Key(hash, step.Source, runtime.Version(), reference.Version)}, err
}

// Identity implements [probe.Prober].
func (p *Prober) Identity() string { return p.identity }

// API implements [probe.Prober].
func (p *Prober) API(ctx context.Context, sdks []*probe.SDK) ([]probe.Result, error) {
	results := make([]probe.Result, len(sdks))
	for i, sdk := range sdks {
		var err error
		if results[i], err = describe(ctx, p.module, sdk); err != nil {
			return nil, err
		}
	}
	return results, nil
}
