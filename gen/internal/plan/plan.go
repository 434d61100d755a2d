// Package plan builds the surfaces of the chosen languages. It is what generating,
// reviewing and packing have in common.
package plan

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/schema"
)

// Options has the fields of gen.Options, which documents them and converts to it.
type Options struct {
	Languages       []string
	Version         string
	MinPulumi       string
	Only            []string
	Overlays        string
	Local           bool
	SourceMaps      bool
	NoNestedSecrets bool

	PrivateOverlays []string
	TrustOverlays   bool
	PackageNames    map[string]string
	Readme, License string
}

// A Plan is everything that is decided about a package's SDKs. Nothing is printed yet.
type Plan struct {
	Package *schema.Package
	// Version is that of the packages. It is empty with [NoVersion].
	Version string
	Keep    reach.Subset
	// OverlayDir is the folder of the overlays, or empty.
	OverlayDir string
	// NoNestedSecrets is the option.
	NoNestedSecrets bool
	// SDKs are in the order of [lang.All].
	SDKs []SDK
	// Warnings do not repeat those of Package.
	Warnings schema.Diagnostics

	// stamp is Version, unless that is only a placeholder.
	stamp string
	// subsetOf returns what is kept of Package, or of a patched one.
	subsetOf func(*schema.Package) reach.Subset
}

// An SDK is one language's part of a plan.
type SDK struct {
	Language *backend.Language
	// Package and Keep are the plan's, unless the language has a patch. Surface knows only their definitions.
	Package *schema.Package
	Keep    reach.Subset
	Surface backend.Surface
	// Overlays holds the hand-written files as they were read, by their paths inside the language's folder of overlays.
	Overlays map[string][]byte
	// Private holds the paths of the overlays that the options keep from being exported.
	Private map[string]bool
	// Files are sorted by path.
	Files []backend.File
	// Warnings are the language's own.
	Warnings schema.Diagnostics
	// Refusal is the first error that the language has. Only [BuildAnyway] gives an SDK with one.
	Refusal *schema.Diagnostic
}

// Folder returns the name of the SDK's folder inside the output folder.
func (s *SDK) Folder() string {
	if s.Package != nil && s.Package.Installed {
		return s.Package.InstalledFolder()
	}
	return s.Language.Name
}

// Declarations returns what the SDK exports for a definition of its Package, as [api.Declare] does.
func (s *SDK) Declarations(def *schema.Definition, detail api.Detail) []*api.Declaration {
	if !s.Keep.Has(def) {
		return nil
	}
	return api.Declare(def, detail, s.Surface.Declarer)
}

// ImportName returns what programs import the SDK by.
func (s *SDK) ImportName() string {
	whole := s.Declarations(&s.Package.Config.Definition, api.Essential)
	return whole[slices.IndexFunc(whole, func(d *api.Declaration) bool { return d.Kind == api.Package })].Name
}

// Outlines returns those of the overlays that give programs something, by path.
func (s *SDK) Outlines() map[string]*outline.Outline {
	all := map[string]*outline.Outline{}
	if outliner, ok := s.Surface.(backend.Outliner); ok {
		for path, source := range s.Overlays {
			if o := outliner.Outline(path, source, s.Private[path]); o != nil {
				all[path] = o
			}
		}
	}
	return all
}

// Build plans the SDKs of a package. The error is a [schema.Diagnostics] if the schema is at fault.
func Build(pkg *schema.Package, opts Options) (*Plan, error) {
	if err := CheckPatterns(opts.Only, pkg); err != nil {
		return nil, err
	}
	return Side{Package: pkg, Options: opts}.Build()
}

// start returns a plan without SDKs, and what to ask of each chosen language.
func (s Side) start() (p *Plan, chosen []*backend.Language, requests []backend.Request, err error) {
	pkg, opts := s.Package, s.Options
	p = &Plan{Package: pkg, OverlayDir: opts.Overlays, NoNestedSecrets: opts.NoNestedSecrets, subsetOf: s.Keep}
	if s.Keep == nil {
		p.subsetOf = func(pkg *schema.Package) reach.Subset { return reach.Select(pkg, opts.Only) }
	}
	p.Keep = p.subsetOf(pkg)
	if err := p.chooseVersion(opts.Version); err != nil {
		return nil, nil, nil, err
	}
	if chosen, err = lang.Choose(opts.Languages); err != nil {
		return nil, nil, nil, err
	}
	if pkg.Installed && len(chosen) != 1 {
		return nil, nil, nil, errors.New("an installed package has one folder, so it takes one language")
	}
	requests, err = p.requests(chosen, opts)
	return p, chosen, requests, err
}

// Build is the function [Build], but lets a pattern match nothing.
func (s Side) Build() (*Plan, error) {
	pkg, opts := s.Package, s.Options
	p, chosen, requests, err := s.start()
	if err != nil {
		return nil, err
	}

	p.SDKs = make([]SDK, len(chosen))
	problems := make([]schema.Diagnostics, len(chosen))
	var wg sync.WaitGroup
	for i, language := range chosen {
		wg.Go(func() { p.SDKs[i], problems[i] = buildSDK(language, requests[i]) })
	}
	wg.Wait()
	p.Warnings = slices.Concat(p.Warnings, checkKeptNames(pkg), slices.Concat(problems...)).Sorted()
	if !p.Warnings.HasErrors() && !opts.TrustOverlays {
		p.Warnings = append(p.Warnings, p.checkUndefined(opts)...).Sorted()
	}
	if p.Warnings.HasErrors() {
		return nil, p.Warnings
	}
	return p, nil
}

// requests reads the files that the options name, and gives each language its share.
func (p *Plan) requests(chosen []*backend.Language, opts Options) ([]backend.Request, error) {
	shared := backend.Request{
		Package: p.Package, Facts: reach.NewFacts(p.Package), Version: p.stamp, StampedLater: opts.Version == NoVersion, Keep: p.Keep,
		Local: opts.Local || p.Package.Installed, SourceMaps: opts.SourceMaps, NoNestedSecrets: opts.NoNestedSecrets,
	}
	var err error
	if opts.MinPulumi != "" {
		if shared.MinPulumi, err = runtimes.ParseLimit(opts.MinPulumi); err != nil {
			return nil, err
		}
	}
	if shared.Readme, shared.License, err = ReadDocuments(opts.Readme, opts.License); err != nil {
		return nil, err
	}
	requests := make([]backend.Request, len(chosen))
	for i, language := range chosen {
		req := shared
		if patched := p.Package.For(language.Name); patched != p.Package {
			req.Package, req.Facts, req.Keep = patched, reach.NewFacts(patched), p.subsetOf(patched)
		}
		if req.Overlays, err = ReadOverlays(opts.Overlays, language.Name); err != nil {
			return nil, err
		}
		if req.Private, err = privateOverlays(opts.PrivateOverlays, language.Name, req.Overlays); err != nil {
			return nil, err
		}
		req.PackageNames = packageNames(opts.PackageNames, language.Name)
		requests[i] = req
	}
	return requests, nil
}

func buildSDK(language *backend.Language, req backend.Request) (SDK, schema.Diagnostics) {
	surface, problems := language.Build(req)
	if problems.HasErrors() {
		return SDK{}, problems
	}
	files := sortedFiles(surface)
	checkPaths(language.Name, files, req, &problems)
	checkPortable(language.Name, files, req.Package, &problems)
	return SDK{Language: language, Package: req.Package, Keep: req.Keep, Surface: surface, Overlays: req.Overlays, Private: req.Private, Files: files, Warnings: problems}, problems
}

func sortedFiles(surface backend.Surface) []backend.File {
	files := surface.Files()
	slices.SortFunc(files, func(a, b backend.File) int { return cmp.Compare(a.Path, b.Path) })
	return files
}
