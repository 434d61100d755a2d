// Package python generates a package's Python SDK.
//
// [Build] decides every name, annotation and expression. The print_*.go files only lay them out.
package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A Surface holds every decision about one Python SDK.
type Surface struct {
	// Metadata describes the distribution. The manifest is printed from it.
	Metadata Metadata

	library *library
	docs    *describe.Filter
	files   []backend.File

	resources map[*schema.Definition]*resource
	functions map[*schema.Definition]*function
	methods   map[*schema.Definition]*method
	enums     map[*schema.Definition]*enum
	config    *config
}

// A source is what one generated file imports.
type source struct {
	module *module
	// typing has the names that the file takes from typing.
	typing typingSet
	// qualified says that the file reaches builtins or typing through their modules somewhere.
	qualified bool
	// shadowed says that the file itself defines a name such as Sequence, so all of it has to.
	shadowed bool
	// nested and secrets say that the file uses the helpers of those names.
	nested, secrets bool
	// listsInUnions says that an annotation has a union that admits a list.
	listsInUnions bool
	aliases       []*alias
}

// An alias is a private name for another file or package, which is imported on first use.
type alias struct {
	name, path string
	// own says that path starts with this package's name, which files do not spell so that it can be vendored.
	own bool
}

// A spelling holds the prefixes for the names from builtins and typing.
// They are empty unless the schema has a use of its own for one of those names.
type spelling struct{ builtins, typing string }

// A binding is a name in its file, and the name under which the module exports it.
// The two differ when another file of the module has a better claim.
type binding struct{ name, export string }

type classKind uint8

const (
	argsClass   classKind = iota // takes Inputs
	plainClass                   // takes values, for a function
	outputClass                  // a dict with getters
	resultClass                  // what a function or a method returns
)

// A class is an argument, output or result class.
type class struct {
	binding
	spelling
	kind classKind
	doc  string
	// fields are in the order of the constructor's parameters.
	fields []field
	// hasDict adds a TypedDict, named as the class with "Dict" at the end.
	hasDict bool
	// explainsKeys is for an output class in which a program may look for wire names by mistake.
	explainsKeys bool
	undocumented bool
}

// A field is a property of a class or an output of a resource.
type field struct {
	prop *schema.Property
	name string
	// getter is the annotation of the getter.
	getter string
	// defaulted is nil unless the constructor gives the field a default.
	defaulted *defaulted
}

type defaulted struct {
	// param is the annotation of the constructor's parameter.
	param string
	// fallbacks are the expressions for the default, in order and with commas between.
	fallbacks string
}

// param returns the annotation of the constructor's parameter.
func (f *field) param() string {
	if f.defaulted != nil {
		return f.defaulted.param
	}
	return f.getter
}

// A param is a parameter of a resource's constructor or lookup, of a function or of a method.
type param struct {
	prop       *schema.Property
	name       string
	annotation string
	fallbacks  string
	// key and value are the entry that is handed to the runtime. value is an expression.
	key, value string
}

type resource struct {
	*resourceNames
	source
	spelling
	deprecation string
	args        *class
	inputs      []param
	outputs     []field
	// computed are the outputs that are not inputs too.
	computed []string

	// secretOutputs are kept secret by the engine. hiddenOutputs are the class's members that the SDK marks itself.
	secretOutputs, hiddenOutputs []string
	replaceOnChanges             []string
	// lookup is nil for a component or a provider.
	lookup  *lookup
	methods []*method
}

// A lookup is the static methods that find an existing resource by its ID.
type lookup struct {
	// exists has no name if the runtime is too old for it.
	get, exists static
	// state is nil when there is only the ID to go by.
	state *class
	// computed are the outputs that are not state too.
	computed []string
}

type static struct {
	// public is the name that programs use. It differs from name when an output shares it.
	name, public string
	params       []param
}

type method struct {
	def    *schema.Function
	owner  *resource
	name   string
	params []param
	// result is nil for a method that returns nothing.
	result  *class
	returns string
	// plain returns a value, not an Output. pick is the result's one property that is returned, or empty.
	plain bool
	pick  string
	// secret marks the result. note ends the docstring of a method that cannot.
	secret bool
	note   string
}

type function struct {
	*functionNames
	source
	spelling
	// result is nil unless the function returns an object.
	result *class
	forms  []form
}

// A form is the direct or the Output form of a function.
type form struct {
	binding
	isOutput bool
	params   []param
	options  string
	returns  string
	// secret marks the result. note ends the docstring of a form that cannot.
	secret bool
	note   string
}

type enum struct {
	*enumNames
	// base is the type of the values. It is empty for booleans, which Python cannot subclass.
	base    string
	members []enumMember
}

type enumMember struct {
	value         *schema.EnumValue
	name, literal string
}

type config struct {
	source
	spelling
	variables []variable
}

type variable struct {
	prop                    *schema.Property
	name, annotation, value string
	// note ends the docstring of a secret.
	note string
}

// A builder is the state of one call of [Build].
type builder struct {
	*Surface
	backend.Request
	*catalog
	problems *schema.Diagnostics
	needs    *runtimes.Needs
	speller  speller
	secrets  *wire.Secrets
	// holdDictUnion finds the properties with a union of dicts at any depth. It is nil if the runtime deals with those.
	holdDictUnion func([]*schema.Property) bool
	// scope serves each class in turn.
	scope  names.Scope
	claims []names.Claim
	// members holds the lists of members of one module after another. No surface keeps one.
	members []member
	// wishes has Pulumi's name for each wire name so far.
	wishes map[string]string
}

// Build makes the Python surface, which is a [*Surface].
func Build(req backend.Request) (backend.Surface, schema.Diagnostics) {
	var problems schema.Diagnostics
	overlays := placeOverlays(req, &problems)
	all := newLibrary(req.Package, overlays, &problems)
	s := &Surface{
		library:   all,
		resources: map[*schema.Definition]*resource{},
		functions: map[*schema.Definition]*function{},
		methods:   map[*schema.Definition]*method{},
		enums:     map[*schema.Definition]*enum{},
	}
	s.docs = describe.New(describe.Markers{Span: "python", Fence: "python"}, req.Package, all.own)
	b := &builder{
		Surface: s, Request: req, catalog: all.own, problems: &problems,
		needs:   runtimes.Of(runtimes.Python, req.Package, req.MinPulumi, &problems),
		speller: newSpeller(all, &problems),
		secrets: wire.NewSecrets(req.Facts, !req.NoNestedSecrets),
		scope:   memberScope(&problems),
		wishes:  map[string]string{},
	}
	if all.noDictUnions = !b.needs.Allows(runtimes.DictUnions); all.noDictUnions {
		b.holdDictUnion = req.Facts.Search(func(p *schema.Property) bool { return isDictUnion(p.Type) })
	}
	b.checkDepths()
	b.addModule(b.root)
	if b.speller.usedDictUnion {
		b.needs.Use(runtimes.DictUnions)
	}
	b.addRuntime()
	b.addSecrets()
	b.addManifests(overlays)
	return s, problems
}

// Files lists the SDK's files.
func (s *Surface) Files() []backend.File { return s.files }
