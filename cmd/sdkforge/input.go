package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/sdkforge/sdkforge/cmd/internal/plugin"
	"github.com/sdkforge/sdkforge/cmd/internal/project"
	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// read loads the schema that an argument names, with the project's patches.
// The argument is a file, -, REV:PATH, a provider's binary or plugin:NAME@VERSION.
func (s *settings) read(ctx context.Context, arg string) (*schema.Package, error) {
	source, isPlugin := plugin.Detect(arg)
	if rev, path, ok := revision.Split(arg); ok && !isPlugin {
		contents, err := revision.Read(ctx, rev, path)
		if err != nil {
			return nil, explainPlugin(rev, err)
		}
		return s.parseAt(ctx, rev, arg, contents)
	}
	patches, err := s.project.ReadPatches()
	switch {
	case err != nil:
		return nil, err
	case arg == "-":
		return schema.Read("<stdin>", os.Stdin, s.loadOptions(patches))
	case !isPlugin:
		return schema.Load(arg, s.loadOptions(patches))
	}
	contents, err := source.Schema(ctx)
	if err != nil {
		return nil, err
	}
	return schema.Parse(arg, contents, s.loadOptions(patches))
}

func (s *settings) loadOptions(patches []schema.Patch) schema.Options {
	return schema.Options{Refs: s.refs, AllowUndefined: s.Overlays != "", Fetcher: s.fetcher, Patches: patches}
}

// explainPlugin adds to the error for a revision called "plugin" what was more likely meant.
func explainPlugin(rev string, err error) error {
	if rev == "plugin" {
		return fmt.Errorf("%w\n  a plugin is written with its whole version, as plugin:random@4.18.0", err)
	}
	return err
}

// parseAt loads a schema that was read from a revision, with the patches that the project had in that revision.
// Today's might not apply to it, and a change to a patch is a change to the SDK.
func (s *settings) parseAt(ctx context.Context, rev, name string, contents []byte) (*schema.Package, error) {
	patches, err := s.patchesAt(ctx, rev)
	if err != nil {
		return nil, err
	}
	return schema.Parse(name, contents, s.loadOptions(patches))
}

func (s *settings) patchesAt(ctx context.Context, rev string) ([]schema.Patch, error) {
	if s.project == nil {
		return nil, nil
	}
	readThen := func(path string) (string, []byte, error) {
		path = revisionPath(path)
		data, err := revision.Read(ctx, rev, path)
		return rev + ":" + path, data, err
	}
	_, text, err := readThen(s.project.Path())
	if err != nil {
		// The revision is readable, since it gave the schema. So it had no project file, and no patches.
		return nil, ctx.Err()
	}
	then, err := project.Parse(s.project.Path(), text)
	if err != nil {
		return nil, fmt.Errorf("in the revision %s: %w", rev, err)
	}
	return then.ReadPatchesFrom(readThen)
}

// revisionPath spells a file's path for REV:PATH, where a bare one would start at the repository's root.
func revisionPath(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return "./" + filepath.ToSlash(path)
}

// readOld loads the old side of a comparison with newArg. The package is nil if git shows that the schema was added.
// The second result is zero unless oldArg is REV:PATH.
func (s *settings) readOld(ctx context.Context, oldArg, newArg string) (*schema.Package, revision.Old, error) {
	rev, path, ok := revision.Split(oldArg)
	if _, isPlugin := plugin.Parse(oldArg); isPlugin || !ok {
		pkg, err := s.read(ctx, oldArg)
		return pkg, revision.Old{}, err
	}
	old, err := revision.ReadOld(ctx, rev, path, newArg)
	if err != nil {
		return nil, old, explainPlugin(rev, err)
	}
	if old.Added {
		return nil, old, nil
	}
	pkg, err := s.parseAt(ctx, rev, old.Name, old.Contents)
	return pkg, old, err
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
// before is nil if the old one is a schema that git shows to be new. If only the old one
// cannot be loaded, after comes with the error.
func (s *settings) loadPair(ctx context.Context, console *console, oldArg, newArg string) (before, after *schema.Package, err error) {
	if oldArg == "-" && newArg == "-" {
		return nil, nil, errors.New("only one of the two schemas can come from standard input")
	}
	var old revision.Old
	var oldErr error
	var wg sync.WaitGroup
	wg.Go(func() { before, old, oldErr = s.readOld(ctx, oldArg, newArg) })
	after, err = s.load(ctx, console, newArg)
	wg.Wait()
	if err != nil {
		return nil, nil, err
	}
	if old.Note != "" {
		console.summarize("%s", old.Note)
	}
	return before, after, oldErr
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
