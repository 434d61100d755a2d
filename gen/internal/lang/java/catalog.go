package java

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// A catalog says which classes a whole package has, and what each is called.
// Imported packages get one too, so that a reference to them names only what their SDKs have.
type catalog struct {
	pkg  *schema.Package
	opts options

	// top is the package without a name, which holds the others. packages has those by name.
	top      javaPackage
	packages map[string]*javaPackage
	root     *javaPackage

	resourceOf map[*schema.Resource]*resource
	// functionOf has the methods too. It leaves out what is left to overlays.
	functionOf map[*schema.Function]*function
	objectOf   map[*schema.Object]*object
	enumOf     map[*schema.Enum]*enum
	// functionClasses has one class for each module with functions, and functionClassOf has them by module.
	functionClasses []*functionClass
	functionClassOf map[string]*functionClass
	// config is nil if the package has no variables.
	config    *config
	utilities *class
	helpers   helpers
}

// A namer makes a catalog.
type namer struct {
	*catalog
	problems *schema.Diagnostics
	modules  map[moduleKey]*javaPackage
	// pending are the forms of objects whose properties have not been looked at yet.
	pending []objectForm
}

func newCatalog(pkg *schema.Package, problems *schema.Diagnostics) *catalog {
	n := &namer{
		catalog: &catalog{
			pkg:        pkg,
			opts:       readOptions(pkg, problems),
			packages:   map[string]*javaPackage{},
			resourceOf: make(map[*schema.Resource]*resource, len(pkg.Resources)+1),
			functionOf: make(map[*schema.Function]*function, len(pkg.Functions)),
			objectOf:   make(map[*schema.Object]*object, len(pkg.Objects)),
			enumOf:     make(map[*schema.Enum]*enum, len(pkg.Enums)),
		},
		problems: problems,
		modules:  map[moduleKey]*javaPackage{},
	}
	n.root = n.modulePackage(pkg.Name, "", pkg.Pos)

	// Each round's classes are named before the next is placed, because some names derive from others.
	// What Pulumi's SDKs lack comes last, so that it takes no name from what they have.
	n.placeResources()
	n.placeFunctions()
	n.placeEnums()
	n.placeConfig()
	n.utilities = new(class)
	n.root.place(n.utilities, names.Claim{Want: "Utilities", Fallback: "PackageUtilities", Source: "Utilities", Pos: pkg.Pos})
	n.settle()

	n.findPulumiForms()
	n.placeResourceData()
	n.placeFunctionData()
	n.placeObjects()
	n.settle()

	n.findOtherForms()
	n.placeMethodData()
	n.placeObjects()
	n.placeHelpers()
	n.settle()
	return n.catalog
}

func (n *namer) settle() {
	for _, name := range slices.Sorted(maps.Keys(n.packages)) {
		n.packages[name].settle(n.problems)
	}
}

// packageOf returns the package of a definition's module, or the one of that name inside it.
func (n *namer) packageOf(def *schema.Definition, inside string) *javaPackage {
	p := n.modulePackage(n.pkg.Name, def.Module, def.Pos)
	if inside == "" {
		return p
	}
	return n.child(p, inside, def.Pos)
}

// The next methods make a catalog a [describe.Namer].

func (c *catalog) ResourceNames(def *schema.Resource) (class, args string) {
	return c.resourceOf[def].name, c.resourceOf[def].args.name
}

func (c *catalog) FunctionNames(def *schema.Function) (name, args, result string) {
	fn := cmp.Or(c.functionOf[def], &function{})
	return fn.name, cmp.Or(fn.args, &dataClass{}).name, cmp.Or(fn.result, &dataClass{}).name
}

func (c *catalog) ObjectName(def *schema.Object) string   { return className(def.Name) }
func (c *catalog) EnumName(def *schema.Enum) string       { return c.enumOf[def].name }
func (c *catalog) PropertyName(p *schema.Property) string { return accessorName(p.Name, isDataMethod) }
