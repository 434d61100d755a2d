package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/runner"
	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/tests"
	"golang.org/x/sync/errgroup"
)

// A comparison runs tests with our SDKs, and those that fail with Pulumi's too.
type comparison struct {
	options
	tests  suite
	shared sharedFailures
	// wrap may replace our generator, so that a test can plant a fault in its SDKs.
	wrap func(generator) generator
}

func newComparison(opts options) (*comparison, error) {
	if err := opts.absolute(); err != nil {
		return nil, err
	}
	for name := range strings.SplitSeq(opts.languages, ",") {
		if languages[name] == nil {
			return nil, fmt.Errorf("unknown language %q: choose from %s", name, strings.Join(languageNames(), ", "))
		}
	}
	chosen, err := chooseTests(opts.pattern)
	if err != nil {
		return nil, err
	}
	if _, err := exec.LookPath(opts.sdkforge); err != nil {
		return nil, fmt.Errorf("%w; run \"make build\"", err)
	}
	shared, err := parseSharedFailures(sharedFailuresFile)
	if err != nil {
		return nil, err
	}
	return &comparison{options: opts, tests: chosen, shared: shared, wrap: func(g generator) generator { return g }}, nil
}

// run prints each test's verdict as it is known, and then a summary. The error is errProblems if any verdict is a problem.
func (c *comparison) run(ctx context.Context, out io.Writer) error {
	if err := isolate(c.work); err != nil {
		return err
	}
	r, err := runner.Start(ctx, tests.LanguageTestdata, c.tests)
	if err != nil {
		return err
	}
	defer r.Cancel()

	rep := &report{out: out}
	for name := range strings.SplitSeq(c.languages, ",") {
		if err := c.runLanguage(ctx, r, name, rep); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return rep.finish()
}

func (c *comparison) runLanguage(ctx context.Context, r runner.LanguageTestServer, name string, rep *report) error {
	dir := filepath.Join(c.work, name+"-tests")
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	lang, err := languages[name](ctx, toolbox(c.tools), dir)
	if err != nil {
		return err
	}
	ourSide := c.wrap(ourGenerator{binary: c.sdkforge, name: name, language: lang, dir: filepath.Join(dir, "schemas")})
	ours, err := startSession(ctx, r, name, lang, ourSide, filepath.Join(dir, "sdkforge"))
	if err != nil {
		return err
	}
	defer ours.close()
	pulumis, err := startSession(ctx, r, name, lang, pulumisGenerator{lang}, filepath.Join(dir, "pulumi"))
	if err != nil {
		return err
	}
	defer pulumis.close()

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, test := range c.tests.names() {
		group.Go(func() (err error) {
			res := result{language: name, test: test, cause: c.shared[name][test]}
			if res.ours, err = ours.try(ctx, test); err != nil {
				return err
			}
			if !res.ours.passed {
				if res.pulumis, err = pulumis.try(ctx, test); err != nil {
					return err
				}
			}
			rep.add(res)
			return nil
		})
	}
	return group.Wait()
}
