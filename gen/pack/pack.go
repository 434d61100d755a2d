// Package pack writes the archives of a release: the npm tarball, the wheel and the sdist.
//
// It runs no other program, and the same inputs give the same bytes on any machine.
// So a language whose packages need a compiler has no archive, and neither has Go, whose
// SDK is released by tagging the commit that holds it.
package pack

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
)

// Options say what to pack.
type Options struct {
	// Options are those that the SDKs are generated with. There has to be a version, here or in
	// the schema. Local is ignored, since nothing is installed from a folder.
	gen.Options
	// SDKDir is the folder that the SDKs were generated into. It is read only for
	// what tsc has compiled from TypeScript overlays.
	SDKDir string
	// ModTime dates every file in the archives. The zero value stands for 26 October 1985, as in npm.
	ModTime time.Time
	// Progress, if set, is told of each file that is packed, from several goroutines.
	Progress func(done, total int)
}

// A Release is what [Write] has written.
type Release struct {
	// Version is the semantic version.
	Version string
	// Archives are sorted by name.
	Archives []Archive
	// Warnings are those of [gen.SDKs.Warnings], and what a registry would refuse.
	Warnings schema.Diagnostics
	// Notes say how to release each language that was asked for and has no archive.
	Notes []string
}

// An Archive is one file that is ready to publish.
type Archive struct {
	// Name is the file's name inside the output folder.
	Name string
	Size int64
	// SHA256 is in hexadecimal.
	SHA256 string
}

// Write puts a package's archives into dir, with a SHA256SUMS file that lists them.
//
// It replaces files of the same names, only once all are complete, and leaves all others alone.
// If the schema is at fault, the error is a [schema.Diagnostics].
func Write(ctx context.Context, pkg *schema.Package, dir string, opts Options) (*Release, error) {
	packed, notes, err := choosePacked(opts.Languages)
	if err != nil {
		return nil, err
	}
	opts.Languages = packed
	p, err := planRelease(ctx, pkg, opts.Options)
	if err != nil {
		return nil, err
	}
	readme, license, err := plan.ReadDocuments(opts.Readme, opts.License)
	if err != nil {
		return nil, err
	}
	var bundles []backend.Archive
	for _, sdk := range p.SDKs {
		ship := backend.Shipment{Files: sdk.Files, Readme: readme, License: license, Problems: &p.Warnings}
		if opts.SDKDir != "" {
			ship.Dir = filepath.Join(opts.SDKDir, sdk.Language.Name)
		}
		more, err := sdk.Language.Pack(sdk.Surface, ship)
		if err != nil {
			return nil, err
		}
		bundles = append(bundles, more...)
	}
	if p.Warnings.HasErrors() {
		return nil, p.Warnings.Sorted()
	}
	if opts.ModTime.IsZero() {
		opts.ModTime = time.Date(1985, time.October, 26, 8, 15, 0, 0, time.UTC)
	}
	archives, err := writeBundles(ctx, bundles, dir, opts.ModTime, opts.Progress)
	if err != nil {
		return nil, err
	}
	return &Release{Version: p.Version, Archives: archives, Warnings: p.Warnings, Notes: notes}, nil
}

// choosePacked returns the names of the chosen languages that have archives. Where languages
// were asked for, it also says what to do about the others. It is an error if none has an archive.
func choosePacked(names []string) (packed, notes []string, err error) {
	chosen, err := lang.Choose(names)
	if err != nil {
		return nil, nil, err
	}
	for _, l := range chosen {
		if l.Pack != nil {
			packed = append(packed, l.Name)
		} else if len(names) > 0 {
			notes = append(notes, "there is no archive for "+l.Title+": "+l.Release)
		}
	}
	if len(packed) == 0 {
		return nil, nil, errors.New(strings.Join(notes, "\n"))
	}
	return packed, notes, nil
}

// planRelease returns as soon as ctx ends. Planning touches nothing, and is left to finish by itself.
func planRelease(ctx context.Context, pkg *schema.Package, opts gen.Options) (*plan.Plan, error) {
	if opts.Version == gen.NoVersion {
		return nil, errors.New(`a release needs a version, and it is "none": pass the release's with --version`)
	}
	if opts.Version == "" && pkg.Version == "" {
		return nil, schema.Diagnostics{{
			Pos: pkg.Pos, Message: "a release needs a version, and the schema has none",
			Hint: `pass --version, or set "version" in the schema`,
		}}
	}
	opts.Local = false
	var p *plan.Plan
	done := make(chan error, 1)
	go func() {
		var err error
		p, err = plan.Build(pkg, plan.Options(opts))
		done <- err
	}()
	select {
	case err := <-done:
		return p, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
