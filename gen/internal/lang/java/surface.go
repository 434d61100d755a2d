// Package java is the back end for Java.
//
// [Build] works in two steps. A catalog names every class of a package, whatever is kept of it.
// A builder then gives the kept classes their members and types. The print_*.go files only
// read the result.
package java

import (
	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A Surface holds every decision about one Java SDK.
type Surface struct {
	*catalog
	docs     *describe.Filter
	keep     reach.Subset
	overlays map[string][]byte
	version  string
	plugin   wire.Plugin
	// license is nil unless the user gives one.
	readme, license []byte
	// manifest is nil for an SDK without build files.
	manifest *manifest

	// The lists hold only what is kept.
	resources           []*resource
	keptFunctionClasses []*functionClass
	dataClasses         []*dataClass
	enums               []*enum

	// An SDK has only the helpers that it calls. secretTable is empty unless nested secrets are marked.
	usesValues, usesResults, usesSecrets, usesProviderInputs, usesLookups bool
	secretTable                                                           []string
}

// A builder holds what is needed only while a surface is built.
type builder struct {
	*Surface
	req      backend.Request
	problems schema.Diagnostics

	types     map[typeKey]*javaType
	imported  map[*schema.Package]*catalog
	outsiders map[class]*class
	secrets   *wire.Secrets
	// members and batch serve one class after another.
	members names.Scope
	batch   names.Batch
}

// Build makes the surface of the Java SDK. It is a [*Surface].
func Build(req backend.Request) (backend.Surface, schema.Diagnostics) {
	b := &builder{
		Surface:   &Surface{keep: req.Keep, overlays: req.Overlays, version: req.Version, plugin: wire.PluginOf(req.Package, req.Version)},
		req:       req,
		types:     make(map[typeKey]*javaType, 2*len(req.Package.Objects)),
		imported:  map[*schema.Package]*catalog{},
		outsiders: map[class]*class{},
		secrets:   wire.NewSecrets(req.Facts, !req.NoNestedSecrets),
	}
	b.catalog = newCatalog(req.Package, &b.problems)
	b.docs = describe.New(describe.Markers{Span: "java", Fence: "java"}, req.Package, b.catalog)
	b.members = newScope(func(words string) string { return accessorName(strcase.ToLowerCamel(words), isResourceMethod) }, nil, &b.problems)
	if b.readme, b.license = req.Readme, req.License; b.readme == nil {
		b.readme = []byte(describe.WithAdvice(describe.Readme(req.Package), describe.Advice(req.Package, req.Keep)))
	}

	b.buildResources()
	b.buildFunctions()
	b.buildObjects()
	b.buildEnums()
	b.buildConfig()
	b.secretTable = secretTable(b.secrets.Types)
	b.buildManifest()
	return b.Surface, b.problems
}

// Files lists the SDK's files.
func (s *Surface) Files() []backend.File {
	files := s.packageFiles()
	for path, contents := range s.overlays {
		files = append(files, backend.Verbatim(path, contents))
	}
	for _, r := range s.resources {
		files = append(files, s.classFile(&r.class, r.print))
	}
	for _, c := range s.keptFunctionClasses {
		files = append(files, s.classFile(&c.class, c.print))
	}
	for _, c := range s.dataClasses {
		files = append(files, s.classFile(&c.class, c.print))
	}
	for _, e := range s.enums {
		files = append(files, s.classFile(&e.class, e.print))
	}
	if c := s.config; c != nil {
		files = append(files, s.classFile(&c.class, c.print))
	}
	return files
}
