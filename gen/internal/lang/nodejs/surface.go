// Package nodejs is the back end for Node.js. It prints .js and .d.ts files directly, so the
// package that it makes loads without a build.
//
// [Build] works in two steps. A catalog names everything in a package, whatever is kept of it.
// A builder then gives the kept definitions their members and types. The print_*.go files only
// read the result.
package nodejs

import (
	"slices"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A Surface holds every decision about one npm package.
type Surface struct {
	// PackageName and Version are those in package.json.
	PackageName string
	Version     string
	// Uncompiled lists the TypeScript overlays that have no .js file among the overlays.
	// The package does not load until tsc has compiled them.
	Uncompiled []string

	*catalog
	docs *describe.Filter
	keep reach.Subset
	// advice says how to get what is not kept. It is empty if all is.
	advice     string
	sourceMaps bool

	// The lists hold only what is kept.
	resources []*resource
	functions []*function
	typeFiles []*typeFile
	enumFiles []*enumFile
	indexes   []*index
	secrets   *wire.Secrets
	overlays  map[string][]byte
	manifest  manifest
	// eagerModules loads modules and enums with their parent, and keeps classes and functions behind getters.
	eagerModules bool
}

// A unit is a pair of .js and .d.ts files, or another package: something to import.
type unit struct {
	// path has no extension. For another package it is the name to import.
	path     string
	external bool
	// qualifier leads from the package's root to the unit's names: "types.input.compute.".
	qualifier string
	// alias is the name under which files import the unit. Without one, types name it in place.
	alias string
}

// A ref is a name that a unit exports. The zero ref names nothing.
type ref struct {
	home *unit
	name string
}

func (r ref) qualified() string { return r.home.qualifier + r.name }

// The units that are not made from the schema.
var (
	pulumiUnit       = &unit{path: "@pulumi/pulumi", external: true, qualifier: "pulumi.", alias: "pulumi"}
	utilitiesUnit    = &unit{path: "utilities", alias: "utilities"}
	lazyUnit         = &unit{path: "_lazy", alias: "lazy"}
	buildUnit        = &unit{path: "_build"}
	registrationUnit = &unit{path: "_registration"}
	subsetUnit       = &unit{path: "_subset", alias: "subset"}
	secretsUnit      = &unit{path: "_secrets", alias: "nestedSecrets"}
)

// A builder holds what is needed only while a surface is built.
type builder struct {
	*Surface
	req      backend.Request
	problems schema.Diagnostics
	needs    *runtimes.Needs

	types    map[typeKey]*tsType
	imported map[*schema.Package]*importedPackage
	aliases  names.Scope
	// members serves one class, enum or parameter list after another.
	members names.Scope
	cyclic  map[*schema.Property]bool
}

// Build makes the surface of the Node.js SDK. It is a [*Surface].
func Build(req backend.Request) (backend.Surface, schema.Diagnostics) {
	b := &builder{
		Surface:  &Surface{Version: packageVersion(req), keep: req.Keep, sourceMaps: req.SourceMaps, overlays: copiedFiles(req)},
		req:      req,
		types:    make(map[typeKey]*tsType, 2*len(req.Package.Objects)),
		imported: map[*schema.Package]*importedPackage{},
		cyclic:   cyclicOutputs(req.Package),
	}
	b.needs = runtimes.Of(runtimes.NodeJS, req.Package, req.MinPulumi, &b.problems)
	b.secrets = wire.NewSecrets(req.Facts, !req.NoNestedSecrets)
	b.catalog = newCatalog(req.Package, req.Facts, exportedOverlays(req), &b.problems)
	b.eagerModules, b.advice = b.opts.EagerModules, describe.Advice(req.Package, req.Keep)
	b.docs = describe.New(describe.Markers{Span: "nodejs", Fence: "typescript"}, req.Package, b.catalog)
	b.PackageName = b.packageName()
	b.members = newScope(strcase.ToCamel, nil, &b.problems)

	b.chooseAliases()
	b.buildTypeFiles(b.namespaces)
	b.buildConfig()
	b.buildModule(b.root)
	b.buildManifest()
	b.checkOverlays()
	return b.Surface, b.problems
}

// Files lists the package's files.
func (s *Surface) Files() []backend.File {
	files := slices.Grow(s.packageFiles(), 2*(len(s.resources)+len(s.functions)+len(s.typeFiles)+len(s.enumFiles)+len(s.indexes)+8))
	for path, contents := range s.overlays {
		files = append(files, backend.Verbatim(path, contents))
	}
	add := func(u *unit, declarations, code func(*filePrinter), mapped bool) {
		files = s.appendUnit(files, u, declarations, code, mapped && s.sourceMaps)
	}
	for _, r := range s.resources {
		add(&r.unit, r.printDeclarations, r.printCode, true)
	}
	for _, fn := range s.functions {
		add(&fn.unit, fn.printDeclarations, fn.printCode, true)
	}
	for _, t := range s.typeFiles {
		add(&t.unit, t.printDeclarations, t.printCode, t.hasDefaults())
	}
	for _, e := range s.enumFiles {
		add(&e.unit, e.printDeclarations, e.printCode, len(e.enums) > 0)
	}
	for _, x := range s.indexes {
		add(x.unit, x.printDeclarations, x.printCode, false)
	}
	if c := s.config; c != nil {
		add(&c.unit, c.printDeclarations, c.printCode, true)
	}
	add(lazyUnit, nil, printLazy, false)
	add(registrationUnit, nil, s.printRegistration, false)
	if s.advice != "" {
		add(subsetUnit, nil, s.printSubset, false)
	}
	if len(s.secrets.Types) > 0 {
		add(secretsUnit, nil, s.printSecrets, false)
	}
	return files
}
