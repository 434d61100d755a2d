// Package golang is the Go back end.
//
// A catalog settles which types and names a package has, from its whole schema. The builder
// then completes the declarations that are kept, and lists the files. Printers only read the result.
package golang

import (
	"cmp"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

type surface struct {
	catalog *catalog
	// version is empty if there is none.
	version string
	needs   *runtimes.Needs
	docs    *describe.Filter
	files   []backend.File
	// loose holds the collections in each package that no generated declaration brings along.
	loose map[*goPackage][]*family
	// subpackages are those below the root that have files.
	subpackages []*goPackage

	// genericOutputs gives Inputs and Outputs the method ToOutput, which leads to the runtime's generic types.
	genericOutputs bool
	// registersInputs tells the runtime which type stands for each Input interface.
	registersInputs bool
	// awaitsArguments calls functions through a helper, since the runtime may be too old to take Outputs.
	awaitsArguments bool

	// These are what the internal package has tables of.
	secrets         *wire.Secrets
	hidingResources []*resource
	untypedDefaults []*schema.Object
	// hasUntypedDefaults holds the objects in untypedDefaults.
	hasUntypedDefaults map[*schema.Object]bool
}

type builder struct {
	backend.Request
	*surface
	// members and batch serve one struct after another.
	members names.Scope
	batch   names.Batch
	aliases map[string]bool
	// titles lets the fields of one name in a package share its memory.
	titles map[string]string
	// sharedOutputs are the families that the package of shared collections has to hold.
	sharedOutputs []*family
	// holdLooseOpenEnum and holdAsset say whether some properties have such a property among or inside them.
	holdLooseOpenEnum, holdAsset func([]*schema.Property) bool
}

// Build makes the surface of a Go SDK.
func Build(req backend.Request) (backend.Surface, schema.Diagnostics) {
	c := newLibrary().catalog(req.Package, cmp.Or(req.Version, req.Package.Version))
	s := &surface{catalog: c, version: req.Version, loose: map[*goPackage][]*family{}}
	s.needs = runtimes.Of(runtimes.Go, req.Package, req.MinPulumi, &c.problems)
	if f := c.deepCollection; f != nil {
		s.needs.Require(runtimes.DeepCollections, "a property of the type "+f.as(plainForm).spell(func(*goPackage) string { return "pulumi." }), req.Package.Pos)
	}
	s.genericOutputs, s.registersInputs = c.options.Generics == sideBySide, !c.options.DisableInputTypeRegistrations
	s.hasUntypedDefaults = map[*schema.Object]bool{}
	s.secrets = wire.NewSecrets(req.Facts, !req.NoNestedSecrets)
	s.docs = describe.New(describe.Markers{Span: "go", Fence: "go"}, req.Package, c)
	b := &builder{Request: req, surface: s, members: newScope(&c.problems), aliases: map[string]bool{}, titles: map[string]string{}}
	b.holdLooseOpenEnum, b.holdAsset = b.Facts.Search(isLooseOpenEnum), b.Facts.Search(isAsset)
	b.checkMajorVersion()
	b.renamePackages()
	b.shareCollections()
	b.chooseAliases()
	for _, pkg := range c.packages {
		b.completePackage(pkg)
	}
	b.addSupportFiles()
	b.addOverlays()
	return s, c.problems
}

// Files lists the SDK's files.
func (s *surface) Files() []backend.File { return slices.Clone(s.files) }

// generates reports whether a definition gets code.
func (b *builder) generates(def *schema.Definition) bool { return !def.IsOverlay && b.Keep.Has(def) }

func (b *builder) completePackage(pkg *goPackage) {
	var kept contents
	clear(b.titles)
	for _, r := range pkg.resources {
		if b.generates(&r.def.Definition) {
			b.completeResource(r)
			kept.resources = append(kept.resources, r)
		}
	}
	for _, f := range pkg.functions {
		if b.generates(&f.def.Definition) {
			b.completeFunction(f)
			kept.functions = append(kept.functions, f)
		}
	}
	for _, o := range pkg.objects {
		if b.generates(&o.def.Definition) {
			b.completeObject(o)
			kept.objects = append(kept.objects, o)
		}
	}
	for _, e := range pkg.enums {
		if b.generates(&e.def.Definition) {
			kept.enums = append(kept.enums, e)
		}
	}
	if pkg == b.catalog.config {
		for _, g := range b.catalog.getters {
			b.completeGetter(g)
		}
	}
	kept.collections = b.looseCollections(pkg, &kept)
	b.keepSharedOutputs(kept.collections)
	b.loose[pkg] = kept.collections
	before := len(b.files)
	if b.addPackageFiles(pkg, &kept); len(b.files) > before && pkg != b.catalog.root {
		b.subpackages = append(b.subpackages, pkg)
	}
}

// contents is what is generated in one package.
type contents struct {
	resources []*resource
	functions []*function
	objects   []*object
	enums     []*enum
	// collections are those that no generated declaration of this package brings along.
	collections []*family
}

func (b *builder) looseCollections(pkg *goPackage, kept *contents) []*family {
	var loose []*family
	add := func(f *family) {
		if !f.handWritten() {
			loose = append(loose, f)
		}
	}
	addOverlay := func(f *family) {
		if f.def.IsOverlay && b.Keep.Has(f.def) {
			f.walk(add)
		}
	}
	for _, r := range pkg.resources {
		addOverlay(r.family)
	}
	for _, o := range pkg.objects {
		addOverlay(o.family)
	}
	for _, e := range pkg.enums {
		addOverlay(e.family)
	}
	for _, f := range pkg.opaque {
		addOverlay(f)
	}
	if len(kept.resources)+len(kept.functions)+len(kept.objects) > 0 {
		for _, f := range pkg.borrowed {
			if def := f.root().def; def == nil || b.Keep.Has(def) {
				add(f)
				f.walk(add)
			}
		}
	}
	return loose
}
