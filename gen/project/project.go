// Package project does for a repository what the command does: it reads sdkforge.yaml, and loads, generates,
// checks and writes as that says. docs/project-file.md describes the keys.
package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/input"
)

// A Project says how a schema is loaded, what is generated from it, and where that is kept.
// Its fields start as the project file has them. To change one is what giving its flag is to the command.
type Project struct {
	// Options with no Languages stand for those that [Project.Settled] gives.
	gen.Options
	// Schema is a file, a provider's binary or plugin:NAME@VERSION.
	Schema string
	// Refs is the folder of other packages' schemas. Fetcher, if set, gets those that it lacks.
	Refs    string
	Fetcher schema.Fetcher
	// Salvage is [schema.Options.Salvage].
	Salvage bool
	// Keep is the keep file, or empty for [KeepName] beside the project file. It need not exist.
	Keep string
	// Out is the folder of the SDKs. Snapshot is that of their API's snapshot, or empty if the project keeps none.
	Out, Snapshot string
	// SomeLanguages says that Languages are only a part of the project's, so the snapshot of any other is not stale.
	SomeLanguages bool

	// File is nil for a project that has none.
	File *File
	// ReadFile, if set, reads the patches and the keep file from elsewhere than the disk. It also returns the name for messages.
	ReadFile func(ctx context.Context, path string) (name string, data []byte, err error)
}

// Open reads a project file, such as "../sdkforge.yaml".
func Open(path string) (*Project, error) {
	f, err := Load(path)
	if err != nil {
		return nil, err
	}
	return New(f), nil
}

// New returns the project that a file describes, or for nil one with every default.
func New(f *File) *Project {
	if f == nil {
		return &Project{Out: defaultOut}
	}
	return &Project{Options: f.Options(), Schema: f.Schema, Refs: f.Refs, Keep: f.Keep, Out: f.Out, Snapshot: f.Snapshot, File: f}
}

// Settled returns the options with their languages. If none is named, those are the
// default ones, and each whose SDK or snapshot has been written before.
func (p *Project) Settled() gen.Options {
	opts := p.Options
	exists := func(dir, name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return dir != "" && err == nil
	}
	if len(opts.Languages) == 0 {
		opts.Languages = DefaultLanguages(func(l gen.Language) bool { return exists(p.Out, l.Manifest()) || exists(p.Snapshot, l.SnapshotMark()) })
	}
	return opts
}

// DefaultLanguages returns those of a project that names none.
func DefaultLanguages(isWritten func(gen.Language) bool) (names []string) {
	for _, l := range gen.Languages() {
		if l.Default || isWritten(l) {
			names = append(names, l.Name)
		}
	}
	return names
}

// Generate loads the project's schema and plans its SDKs.
func (p *Project) Generate(ctx context.Context) (*gen.SDKs, error) {
	pkg, err := p.Load(ctx)
	if err != nil {
		return nil, err
	}
	return gen.Generate(pkg, p.Settled())
}

// Load loads the project's schema, with its patches and its keep file.
func (p *Project) Load(ctx context.Context) (*schema.Package, error) {
	if p.Schema == "" {
		return nil, p.NoSchema()
	}
	if source, isPlugin := plugin.Detect(p.Schema); isPlugin {
		contents, err := source.Schema(ctx)
		if err != nil {
			return nil, err
		}
		return p.Parse(ctx, p.Schema, contents)
	}
	opts, err := p.LoadOptions(ctx)
	if err != nil {
		return nil, err
	}
	// A pipe is waited for only if the caller has named it.
	if p.File != nil && p.Schema == p.File.Schema {
		if _, err := input.Schema.Stat(p.Schema); errors.Is(err, input.ErrNotRegular) {
			return nil, p.File.Errorf([]string{"schema"}, "%v", err)
		}
	}
	return schema.Load(p.Schema, opts)
}

// NoSchema returns the error for a project that needs a schema and names none.
func (p *Project) NoSchema() error {
	if p.File == nil {
		return errors.New("the project has no schema")
	}
	return p.File.Errorf(nil, "the key \"schema\" is missing\nadd it, or name a schema on the command line")
}

// Parse is [Project.Load] for a schema that is in memory. name is for messages.
func (p *Project) Parse(ctx context.Context, name string, contents []byte) (*schema.Package, error) {
	opts, err := p.LoadOptions(ctx)
	if err != nil {
		return nil, err
	}
	return schema.Parse(name, contents, opts)
}

// A BrokenError is a fault in a project file, or in a patch that it names.
type BrokenError struct{ Err error }

func (e BrokenError) Error() string { return e.Err.Error() }
func (e BrokenError) Unwrap() error { return e.Err }

// LoadOptions returns what the project's schema is loaded with.
func (p *Project) LoadOptions(ctx context.Context) (opts schema.Options, err error) {
	read := func(path string, limit input.Limit) (string, []byte, error) {
		if p.ReadFile == nil {
			return readFromDisk(path, limit)
		}
		name, data, err := p.ReadFile(ctx, path)
		return name, data, cmp.Or(err, limit.Check(name, int64(len(data))))
	}
	opts = schema.Options{Refs: p.Refs, AllowUndefined: p.Overlays != "", Fetcher: p.Fetcher, Salvage: p.Salvage}
	if opts.Patches, err = p.File.readPatches(read); err != nil {
		return opts, BrokenError{err}
	}
	// A project can name its keep file before that has an entry.
	name, data, err := read(p.KeepPath(), input.List)
	if errors.Is(err, fs.ErrNotExist) {
		return opts, nil
	} else if err != nil {
		return opts, fmt.Errorf("reading the keep file: %w", err)
	}
	opts.Keep, err = schema.ParseKeep(name, data)
	return opts, err
}

// KeepPath returns where the keep file is, if there is one.
func (p *Project) KeepPath() string { return cmp.Or(p.Keep, p.File.Beside(KeepName)) }
