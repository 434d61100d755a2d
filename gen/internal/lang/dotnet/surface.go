// Package dotnet is the back end for .NET. It prints a C# project.
//
// [Build] works in two steps. A catalog names every class and namespace of a package, whatever is kept
// of it. A builder then gives the kept classes their members and types. The print_*.go files only read the result.
package dotnet

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A Surface holds every decision about one C# project.
type Surface struct {
	*catalog
	docs   *describe.Filter
	keep   reach.Subset
	plugin wire.Plugin

	// The lists hold only what is kept.
	resources []*resource
	functions []*function
	enums     []*enum
	// dataClasses are the input and output classes that stand in a namespace for such classes.
	dataClasses []*class

	helpers  helpers
	manifest manifest
	overlays map[string][]byte
	// handWritten holds the names of the types that the overlays declare.
	handWritten map[string]bool
	sources     []source
}

// A builder holds what is needed only while a surface is built.
type builder struct {
	*Surface
	req      backend.Request
	problems schema.Diagnostics

	types    map[typeKey]*csType
	imported map[*schema.Package]*catalog
	secrets  *wire.Secrets
	// expected has the classes that are in the table of expectations, or have nothing for it.
	expected map[*class]bool
	// members and batch serve one class after another.
	members names.Scope
	batch   names.Batch
}

// Build makes the surface of the .NET SDK. It is a [*Surface].
func Build(req backend.Request) (backend.Surface, schema.Diagnostics) {
	pkg := req.Package
	b := &builder{
		Surface: &Surface{
			keep: req.Keep, plugin: wire.PluginOf(pkg, req.Version),
			overlays: req.Overlays, handWritten: declaredTypes(req.Overlays),
		},
		req:      req,
		types:    make(map[typeKey]*csType, 4*len(pkg.Objects)),
		imported: map[*schema.Package]*catalog{},
		expected: map[*class]bool{},
		secrets:  wire.NewSecrets(req.Facts, !req.NoNestedSecrets),
	}
	if b.catalog = newCatalog(pkg, &b.problems); b.root == b.top {
		b.problems.Errorf(pkg.Language.Pos(optionsKey, "namespaces", pkg.Name), "the package's namespace in .NET cannot be empty")
		return nil, b.problems
	}
	b.docs = describe.New(describe.Markers{Span: "dotnet", Fence: "csharp"}, pkg, b.catalog)
	b.members = newScope(&b.problems)

	for _, def := range reach.Resources(pkg) {
		if b.generates(&def.Definition) {
			b.buildResource(b.resourceOf[def])
		}
	}
	for _, def := range pkg.Functions {
		if fn := b.functionOf[def]; fn != nil && b.generates(&def.Definition) {
			b.buildFunction(fn)
		}
	}
	for _, def := range pkg.Objects {
		if b.generates(&def.Definition) {
			b.buildObject(b.objectOf[def])
		}
	}
	for _, def := range pkg.Enums {
		if b.generates(&def.Definition) {
			b.enums = append(b.enums, b.enumOf[def])
		}
	}
	if b.config != nil {
		b.buildConfig(b.config)
	}
	b.helpers.NestedSecrets, b.helpers.SecretTypes = !req.NoNestedSecrets, b.secrets.Types
	b.buildManifest()
	b.layOut()
	return b.Surface, b.problems
}

func (s *Surface) generates(def *schema.Definition) bool { return !def.IsOverlay && s.keep.Has(def) }

// Files lists the project's files.
func (s *Surface) Files() []backend.File {
	files := make([]backend.File, 0, len(s.sources)+len(s.overlays))
	for _, src := range s.sources {
		files = append(files, backend.File{Path: src.path, Print: s.printSource(src)})
	}
	for path, contents := range s.overlays {
		files = append(files, backend.Verbatim(path, contents))
	}
	return append(files, s.projectFiles()...)
}
