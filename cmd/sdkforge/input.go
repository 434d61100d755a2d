package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"sync"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// read loads the schema that an argument names: a file, - or REV:PATH.
func (s *settings) read(ctx context.Context, arg string) (*schema.Package, error) {
	opts := schema.Options{Refs: s.refs, AllowUndefined: s.Overlays != ""}
	if arg == "-" {
		return schema.Read("<stdin>", os.Stdin, opts)
	}
	if rev, path, ok := revision.Split(arg); ok {
		contents, err := revision.Read(ctx, rev, path)
		if err != nil {
			return nil, err
		}
		return schema.Parse(arg, contents, opts)
	}
	return schema.Load(arg, opts)
}

// load reads a schema and reports its warnings.
func (s *settings) load(ctx context.Context, console *console, arg string) (*schema.Package, error) {
	pkg, err := s.read(ctx, arg)
	if err == nil {
		console.report(pkg.Warnings)
	}
	return pkg, err
}

// loadPair reads an old and a new schema side by side, and reports the new one's warnings.
// before is nil if the old one is a path that its revision does not have.
func (s *settings) loadPair(ctx context.Context, console *console, oldArg, newArg string) (before, after *schema.Package, err error) {
	if oldArg == "-" && newArg == "-" {
		return nil, nil, errors.New("only one of the two schemas can come from standard input")
	}
	var oldErr error
	var wg sync.WaitGroup
	wg.Go(func() { before, oldErr = s.read(ctx, oldArg) })
	after, err = s.load(ctx, console, newArg)
	wg.Wait()
	if errors.Is(oldErr, revision.ErrNoSuchPath) && err == nil {
		console.summarize("%v, so everything in %s is new", oldErr, newArg)
		oldErr = nil
	}
	return before, after, cmp.Or(err, oldErr)
}

// plan loads a schema and plans its SDKs, and reports the warnings of both steps.
func (s *settings) plan(ctx context.Context, console *console, arg string) (*schema.Package, *gen.SDKs, error) {
	pkg, err := s.load(ctx, console, arg)
	if err != nil {
		return nil, nil, err
	}
	sdks, err := gen.Generate(pkg, s.Options)
	if err != nil {
		return nil, nil, err
	}
	console.report(sdks.Warnings())
	return pkg, sdks, nil
}
