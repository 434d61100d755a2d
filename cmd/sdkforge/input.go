package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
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
		return then.parse(ctx, arg, contents)
	}
	if source, isPlugin := plugin.Detect(arg); isPlugin {
		contents, err := source.Schema(ctx)
		if err != nil {
			return nil, err
		}
		return s.parse(ctx, arg, contents)
	}
	opts, err := s.loadOptions(ctx)
	switch {
	case err != nil:
		return nil, err
	case arg == "-":
		return schema.Read("<stdin>", os.Stdin, opts)
	default:
		return schema.Load(arg, opts)
	}
}

func splitRevision(arg string) (rev, path string, ok bool) {
	if _, isPlugin := plugin.Parse(arg); isPlugin {
		return "", "", false
	}
	return revision.Split(arg)
}

func (s *settings) parse(ctx context.Context, name string, contents []byte) (*schema.Package, error) {
	opts, err := s.loadOptions(ctx)
	if err != nil {
		return nil, err
	}
	return schema.Parse(name, contents, opts)
}

func (s *settings) loadOptions(ctx context.Context) (opts schema.Options, err error) {
	opts = schema.Options{Refs: s.refs, AllowUndefined: s.Overlays != "", Fetcher: s.fetcher, Salvage: s.salvage}
	opts.Patches, err = s.project.ReadPatchesFrom(func(path string) (string, []byte, error) { return s.readFile(ctx, path) })
	if err != nil {
		return opts, brokenProject{err}
	}
	opts.Keep, err = s.readKeep(ctx)
	return opts, err
}

// readFile returns a file from the disk or from the settings' revision, and what to call it in a message.
func (s *settings) readFile(ctx context.Context, path string) (name string, data []byte, err error) {
	if s.checkout != nil {
		return s.checkout.ReadFile(ctx, path)
	}
	data, err = os.ReadFile(path)
	return path, data, err
}

func (s *settings) keepPath() string { return cmp.Or(s.keep, s.project.Beside(project.KeepName)) }

// readKeep returns nil if there is no keep file. A project can name it before its first entry, but one that a flag names has to be there.
func (s *settings) readKeep(ctx context.Context) (*schema.Keep, error) {
	name, data, err := s.readFile(ctx, s.keepPath())
	switch isNeeded := s.checkout == nil && s.given != nil && s.given.keep != "" && !s.writesKeep; {
	case errors.Is(err, fs.ErrNotExist) && !isNeeded:
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("reading the keep file: %w", err)
	}
	return schema.ParseKeep(name, data)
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
