// Package golang examines Go SDKs with go/types, and by compiling them into a program.
package golang

import (
	"context"
	"embed"
	"errors"
	"os/exec"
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

func newProber(_ context.Context, setting probe.Setting) (probe.Prober, error) {
	program, err := exec.LookPath("go")
	if err != nil {
		return nil, errors.New("go is not on PATH\n  install Go, or leave it out with --language")
	}
	hash, err := probe.Unpack(filepath.Join(setting.Work, "sources"), sources)
	return &Prober{newModule(program, setting), setting.Work, cache.Key(hash, step.Source, runtime.Version(), reference.Version)}, err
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
