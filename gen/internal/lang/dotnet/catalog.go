package dotnet

import (
	"cmp"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A catalog says what each definition of a whole package is called, and in which namespace it stands.
// Imported packages get one too, so that a reference to them names only what their SDKs have.
type catalog struct {
	pkg  *schema.Package
	opts options

	// top is the root namespace of the options, such as Pulumi, and root the package's own inside it.
	global, top, root *namespace
	// config is nil if the package has no variables.
	config *config
	// utilities and typeAttribute are the SDK's helpers. kubernetesBase is nil outside the kubernetes20 mode.
	utilities, typeAttribute, kubernetesBase *class

	resourceOf map[*schema.Resource]*resource
	functionOf map[*schema.Function]*function
	methodOf   map[*schema.Function]*method
	enumOf     map[*schema.Enum]*enum
	// objectOf also has the objects of other packages that this one uses, without classes.
	objectOf map[*schema.Object]*object
	// opaqueOf has the classes that overlays are to declare for the types that the schema leaves undefined.
	opaqueOf map[opaqueKey]*class

	// hidden holds the runtime's types whose names the package also uses, so that code has to spell them in full.
	hidden map[string]bool
}

// A class is a type that the SDK declares: a class, a struct or an enum.
type class struct {
	home *namespace
	name string
	// nested marks a class inside Config.Types.
	nested bool
	isEnum bool
	// def is the definition that the class is generated for. It is nil for a helper.
	def *schema.Definition
	// overlay marks a class that is written by hand.
	overlay bool
	// companions are declared in the same file, and named after this class.
	companions []companion

	// The builder sets the rest, for the classes that are generated.

	kind     classKind
	doc      string
	members  []member
	internal bool
	// base is the runtime's class that an input class extends.
	base     string
	unsealed bool
}

type companion struct {
	*class
	suffix string
}

// fullName returns the name of a class from the global namespace.
func (c *class) fullName() string {
	if c.nested {
		return c.home.full + ".Config.Types." + c.name
	}
	return c.home.full + "." + c.name
}

// accompany adds a companion.
func (c *class) accompany(suffix string) *class {
	added := &class{home: c.home, def: c.def, overlay: c.overlay}
	c.companions = append(c.companions, companion{added, suffix})
	return added
}

func (c *class) suffixes() []string {
	suffixes := make([]string, len(c.companions))
	for i, companion := range c.companions {
		suffixes[i] = companion.suffix
	}
	return suffixes
}

// A namer makes a catalog.
type namer struct {
	*catalog
	problems *schema.Diagnostics

	// fixed are the classes that always have their names: Provider, its companions, and Config.
	fixed []*class
	// withMethods lists the resources that have methods, by their namespace.
	withMethods map[*namespace][]*resource
	// opaque lists the keys of opaqueOf in a fixed order.
	opaque []opaqueKey

	scope names.Scope
	batch names.Batch
}

func newCatalog(pkg *schema.Package, problems *schema.Diagnostics) *catalog {
	n := &namer{
		catalog: &catalog{
			pkg:        pkg,
			opts:       readOptions(pkg, problems),
			global:     &namespace{},
			resourceOf: make(map[*schema.Resource]*resource, len(pkg.Resources)),
			functionOf: make(map[*schema.Function]*function, len(pkg.Functions)),
			methodOf:   map[*schema.Function]*method{},
			enumOf:     make(map[*schema.Enum]*enum, len(pkg.Enums)),
			objectOf:   make(map[*schema.Object]*object, len(pkg.Objects)),
			opaqueOf:   map[opaqueKey]*class{},
			hidden:     map[string]bool{},
		},
		problems:    problems,
		withMethods: map[*namespace][]*resource{},
		scope:       newScope(problems),
	}
	n.placeRoot()
	n.placeHelpers()
	for _, r := range reach.Resources(pkg) {
		n.placeResource(r)
	}
	for _, f := range pkg.Functions {
		if !f.IsOverlay && f.Receiver == nil {
			n.placeFunction(f)
		}
	}
	for _, e := range pkg.Enums {
		n.placeEnum(e)
	}
	n.findShapes()
	n.placeConfig()
	n.placeObjects()

	n.settle(n.global)
	for _, e := range pkg.Enums {
		n.nameValues(n.enumOf[e])
	}
	return n.catalog
}

func (n *namer) placeHelpers() {
	n.utilities, n.typeAttribute = &class{home: n.root}, &class{home: n.root}
	if n.opts.kubernetes() {
		n.kubernetesBase = &class{home: n.root, name: "KubernetesResource"}
		n.fixed = append(n.fixed, n.kubernetesBase)
	}
}

// nameCompanions names what follows from the names in a namespace that has just been settled.
func (n *namer) nameCompanions(ns *namespace) {
	for _, c := range ns.classes {
		for _, companion := range c.companions {
			companion.name = strings.TrimPrefix(c.name, "@") + companion.suffix
			n.noteName(companion.name)
		}
	}
	for _, r := range n.withMethods[ns] {
		for _, m := range r.methods {
			n.claimMethodClasses(r, m)
		}
	}
	n.batch.Settle(&n.scope)
	for _, r := range n.withMethods[ns] {
		for _, c := range r.methodClasses() {
			n.noteName(c.name)
		}
	}
	if ns == n.root {
		// Overlays know the helpers by the names that Pulumi's generator gives them.
		n.utilities.name = privateName(&n.scope, "Utilities")
		stem := strings.TrimPrefix(ns.name, "@")
		for !n.scope.Free(stem + "ResourceTypeAttribute") {
			stem += "_"
		}
		n.typeAttribute.name = stem + "ResourceTypeAttribute"
	}
}

// noteName records that a class or a namespace of the package has a name.
func (c *catalog) noteName(name string) {
	if name = strings.TrimSuffix(name, "Attribute"); runtimeTypes[name] || strings.HasSuffix(name, "ResourceType") {
		c.hidden[name] = true
	}
}

// The next methods make a catalog a [describe.Namer].

func (c *catalog) ResourceNames(def *schema.Resource) (class, args string) {
	return c.resourceOf[def].name, c.resourceOf[def].args.name
}

func (c *catalog) FunctionNames(def *schema.Function) (name, args, result string) {
	fn := cmp.Or(c.functionOf[def], &function{class: &class{}})
	return fn.name, cmp.Or(fn.args, fn.class).name, cmp.Or(fn.result, fn.class).name
}

func (c *catalog) ObjectName(def *schema.Object) string {
	return cmp.Or(cmp.Or(c.objectOf[def].classes[:]...), &class{}).name
}

func (c *catalog) EnumName(def *schema.Enum) string { return c.enumOf[def].name }

func (c *catalog) PropertyName(p *schema.Property) string {
	return cmp.Or(names.Chosen(p.Language, optionsKey, new(schema.Diagnostics)), propertyName(p.Name))
}
