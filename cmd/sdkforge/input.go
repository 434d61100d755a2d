package main

import (
	"context"
	"fmt"
	"os"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/schema"
)

// read loads the schema that an argument names, with the project's patches and keep file.
// The argument is a file, -, REV:PATH, a provider's binary or plugin:NAME@VERSION.
func (s *settings) read(ctx context.Context, arg string) (*schema.Package, error) {
	if rev, path, ok := splitRevision(arg); ok {
		// Today's patches might not apply to it.
		then, err := s.withFilesOf(ctx, rev, path)
		if err != nil {
			return nil, err
		}
		contents, err := revision.Read(ctx, rev, path)
		if err != nil {
			return nil, err
		}
		return then.Parse(ctx, arg, contents)
	}
	if arg == "-" {
		opts, err := s.LoadOptions(ctx)
		if err != nil {
			return nil, err
		}
		return schema.Read("<stdin>", os.Stdin, opts)
	}
	named := s.Project
	named.Schema = arg
	return named.Load(ctx)
}

func splitRevision(arg string) (rev, path string, ok bool) {
	if _, isPlugin := plugin.Parse(arg); isPlugin {
		return "", "", false
	}
	return revision.Split(arg)
}

// explainPlugin adds to the error for a revision called "plugin" what was more likely meant.
func explainPlugin(rev string, err error) error {
	if rev == "plugin" {
		return fmt.Errorf("%w\n  a plugin is written with its whole version, as plugin:random@4.18.0", err)
	}
	return err
}

// load reads a schema and reports its warnings.
func (s *settings) load(ctx context.Context, console *console, arg string) (*schema.Package, error) {
	pkg, err := s.read(ctx, arg)
	if err == nil {
		console.report(pkg.Warnings)
	}
	return pkg, err
}

// plan loads a schema and plans its SDKs, and reports the warnings of both steps.
func (s *settings) plan(ctx context.Context, console *console, arg string) (*schema.Package, *gen.SDKs, error) {
	pkg, err := s.load(ctx, console, arg)
	if err != nil {
		return nil, nil, err
	}
	if s.Version == "" && pkg.Version == "" {
		s.Version = s.fallbackVersion
	}
	beforePlanning()
	sdks, err := gen.Generate(pkg, s.Options)
	if err != nil {
		return nil, nil, err
	}
	beforePrinting()
	addSpareProcessor()
	console.report(sdks.Warnings())
	return pkg, sdks, nil
}
