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
	"github.com/sdkforge/sdkforge/gen/child"
	"github.com/sdkforge/sdkforge/gen/project"
)

// Options say what to compare. Those without a comment have a flag, whose help describes them.
type Options struct {
	Languages []*language.Language
	// Generate is given to sdkforge, for one language at a time. Its Version and Overlays go to Pulumi's generators too.
	Generate gen.Options
	// Project has the patches of each language. It may be nil.
	Project  *project.File
	Refs     string
	Against  string
	APIOnly  bool
	Runtimes string
	Cache    string
	Jobs     int
	Timeout  time.Duration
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

// Run compares the SDKs of each case, and reports the outcomes in order, as they become known.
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

	if r.Jobs < 1 {
		r.Jobs = runtime.GOMAXPROCS(0)
	}
	// Each task hands over its outcomes in a channel of its own, so that the report's order does not depend on which ends first.
	var tasks []func(context.Context) error
	var queue []chan []Outcome
	for _, batch := range divide(cases) {
		for _, tools := range r.tools {
			result := make(chan []Outcome, 1)
			queue, tasks = append(queue, result), append(tasks, func(ctx context.Context) error {
				outcomes, err := r.compare(ctx, batch, tools)
				result <- outcomes
				return err
			})
		}
	}
	done := make(chan error, 1)
	go func() {
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(r.Jobs)
		for _, task := range tasks {
			group.Go(func() error { return task(ctx) })
		}
		done <- group.Wait()
	}()
	for _, result := range queue {
		select {
		case outcomes := <-result:
			for i := 0; i < len(outcomes) && ctx.Err() == nil; i++ {
				report(outcomes[i])
			}
		case <-ctx.Done():
		}
	}
	if ctx.Err() == nil {
		return <-done
	}
	// The programs that the tasks started are being killed. Work in this process, such as type checking, cannot be stopped.
	select {
	case <-done:
	case <-time.After(child.Grace):
	}
	return ctx.Err()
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
		tools := r.equip(ctx, l)
		r.tools, missing = append(r.tools, tools), append(missing, tools.missing)
	}
	if r.Against != "" {
		// Each language reports its own, and the others still list their losses.
		return nil
	}
	return errors.Join(missing...)
}

// A toolchain is a language with what one run has found for it.
type toolchain struct {
	*language.Language
	prober probe.Prober
	// missing says why the language cannot be compared, or is nil.
	missing error
	// overlays are the hand-written files, by their paths in the SDK.
	overlays map[string][]byte
	// install builds Pulumi's generator when it is first needed, if it is a program of its own.
	install func() (string, error)
}

func (r *runner) equip(ctx context.Context, l *language.Language) *toolchain {
	tools := &toolchain{Language: l, install: func() (string, error) { return "", nil }}
	if l.Generator.Install != nil {
		tools.install = sync.OnceValues(func() (string, error) { return l.Generator.Install(ctx, r.cache) })
	}
	if tools.overlays, tools.missing = gen.ReadOverlays(r.Generate.Overlays, l.Name); tools.missing == nil {
		tools.prober, tools.missing = l.NewProber(ctx, probe.Setting{Runtimes: r.Runtimes, Cache: r.cache, Work: filepath.Join(r.work, l.Name)})
	}
	return tools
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
