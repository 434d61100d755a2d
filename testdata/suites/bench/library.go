//go:build unix

package main

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/pack"
	projectfile "github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
)

// A call is a job that is done through the Go packages, in a [bench.repository].
type call struct {
	before, after *schema.Package
	opts          gen.Options
	out           string
}

func errorOf[T any](_ T, err error) error { return err }

// libraryCalls has those for the jobs of the same names. isPair says that one needs the old schema too.
var libraryCalls = map[string]*struct {
	isPair bool
	run    func(context.Context, call) error
}{
	"validate":       {run: withSDKs(func(context.Context, *gen.SDKs, string) error { return nil })},
	"lint":           {run: func(_ context.Context, c call) error { return errorOf(review.Lint(c.after, c.opts)) }},
	"generate":       {run: withSDKs(func(ctx context.Context, s *gen.SDKs, out string) error { return errorOf(s.Write(ctx, out)) })},
	"generate again": {run: withSDKs(func(ctx context.Context, s *gen.SDKs, _ string) error { return errorOf(s.Write(ctx, "sdk")) })},
	"check":          {run: withSDKs(func(ctx context.Context, s *gen.SDKs, _ string) error { return errorOf(s.Check(ctx, "sdk")) })},
	"snapshot":       {run: withSDKs(func(ctx context.Context, s *gen.SDKs, out string) error { return errorOf(s.Snapshot().Write(ctx, out)) })},
	"snapshot --check": {run: withSDKs(func(ctx context.Context, s *gen.SDKs, _ string) error {
		return errorOf(s.Snapshot().Check(ctx, "sdk-api"))
	})},
	"pack": {run: func(ctx context.Context, c call) error {
		return errorOf(pack.Write(ctx, c.after, c.out, pack.Options{Options: c.opts}))
	}},
	"diff": {true, func(ctx context.Context, c call) error {
		return errorOf(gen.Diff(ctx, c.before, c.after, "sdk", c.opts))
	}},
	"review":                 {true, reviewing(review.Text)},
	"review, five languages": {true, reviewing(review.Text, "all")},
	"review as HTML":         {true, reviewing(review.HTML)},
	"impact": {true, func(_ context.Context, c call) error {
		text, err := os.ReadFile("program/index.ts")
		target := review.Target{Sources: []review.Source{{Path: "index.ts", Text: string(text)}}}
		return errors.Join(err, errorOf(review.Touching(c.before, c.after, c.opts, target)))
	}},
}

func withSDKs(use func(ctx context.Context, sdks *gen.SDKs, out string) error) func(context.Context, call) error {
	return func(ctx context.Context, c call) error {
		sdks, err := gen.Generate(c.after, c.opts)
		if err != nil {
			return err
		}
		return use(ctx, sdks, c.out)
	}
}

func reviewing(format review.Format, languages ...string) func(context.Context, call) error {
	return func(ctx context.Context, c call) error {
		c.opts.Languages = languages
		report, err := review.Compare(c.before, c.after, c.opts)
		if err != nil {
			return err
		}
		return report.Write(ctx, io.Discard, review.WriteOptions{Format: format})
	}
}

// callLibrary does a job. out is a folder that does not exist yet.
func callLibrary(job, out string) error {
	ctx, c := context.Background(), call{opts: gen.Options{Version: "1.0.0"}, out: out}
	p, err := projectfile.Open("sdkforge.yaml")
	if err == nil {
		c.after, err = p.Load(ctx)
	}
	if err == nil && libraryCalls[job].isPair {
		p.Schema = "old.json"
		c.before, err = p.Load(ctx)
	}
	if err != nil {
		return err
	}
	return libraryCalls[job].run(ctx, c)
}
