// Package parity compares the SDKs of sdkforge with those of Pulumi's generators.
package parity

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/gen"
)

// Options say what to compare. Each has a flag, whose help describes it.
type Options struct {
	Languages []*language.Language
	Refs      string
	Overlays  string
	Version   string
	APIOnly   bool
	Runtimes  string
	Cache     string
	Jobs      int
	Timeout   time.Duration
}

// A Case is one schema.
type Case struct {
	// Schema names it in reports.
	Schema string
	Text   []byte
	// SDK is a folder with SDKs to compare in place of freshly generated ones, or empty.
	SDK string
}

// batchBytes is how much schema text one compiler run takes on, unless a single schema has more.
const batchBytes = 1 << 20

type runner struct {
	Options
	cache      *cache.Cache
	work       string
	refsHash   string
	engineHash string
	tools      []*toolchain
}

// Run compares the SDKs of each case, and reports each outcome when it is known, one at a time.
// An error means that the comparison itself failed, and says nothing about the SDKs.
func Run(ctx context.Context, cases []Case, opts Options, report func(Outcome)) (err error) {
	r := &runner{Options: opts}
	if r.work, err = os.MkdirTemp("", "sdkforge-parity-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(r.work)) }()
	if err := r.setUp(ctx); err != nil {
		return err
	}

	var reporting sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	if r.Jobs < 1 {
		r.Jobs = runtime.GOMAXPROCS(0)
	}
	group.SetLimit(r.Jobs)
	for _, batch := range divide(cases) {
		for _, tools := range r.tools {
			group.Go(func() error {
				outcomes, err := r.compare(ctx, batch, tools)
				reporting.Lock()
				defer reporting.Unlock()
				for _, outcome := range outcomes {
					report(outcome)
				}
				return err
			})
		}
	}
	return group.Wait()
}

func (r *runner) setUp(ctx context.Context) (err error) {
	if r.cache, err = cache.Open(r.Cache); err != nil {
		return err
	}
	if err := r.cache.Trim(); err != nil {
		return err
	}
	if r.Refs != "" {
		if r.refsHash, err = probe.HashFolder(r.Refs); err != nil {
			return fmt.Errorf("--refs: %w", err)
		}
	}
	if r.engineHash, err = probe.Unpack(filepath.Join(r.work, "engine"), engine.Sources); err != nil {
		return err
	}
	// All that is missing is named at once.
	var missing []error
	for _, l := range r.Languages {
		tools, err := r.equip(ctx, l)
		r.tools, missing = append(r.tools, tools), append(missing, err)
	}
	return errors.Join(missing...)
}

// A toolchain is a language with what one run has found for it.
type toolchain struct {
	*language.Language
	prober probe.Prober
	// overlays are the hand-written files, by their paths in the SDK.
	overlays map[string][]byte
	// install builds Pulumi's generator when it is first needed, if it is a program of its own.
	install func() (string, error)
}

func (r *runner) equip(ctx context.Context, l *language.Language) (tools *toolchain, err error) {
	tools = &toolchain{Language: l, install: func() (string, error) { return "", nil }}
	if l.Generator.Install != nil {
		tools.install = sync.OnceValues(func() (string, error) { return l.Generator.Install(ctx, r.cache) })
	}
	if tools.overlays, err = gen.ReadOverlays(r.Overlays, l.Name); err != nil {
		return nil, err
	}
	tools.prober, err = l.NewProber(ctx, probe.Setting{Runtimes: r.Runtimes, Cache: r.cache, Work: filepath.Join(r.work, l.Name)})
	return tools, err
}

func divide(cases []Case) (batches [][]Case) {
	size := 0
	for _, c := range cases {
		if size += len(c.Text); len(batches) == 0 || size > batchBytes {
			batches, size = append(batches, nil), len(c.Text)
		}
		batches[len(batches)-1] = append(batches[len(batches)-1], c)
	}
	return batches
}
