package nodejs

import (
	"cmp"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A catalog says what each definition of a whole package is called, and which file holds it.
// Imported packages get one too, so that a reference to them names only what their SDKs have.
type catalog struct {
	pkg  *schema.Package
	opts options

	root *module
	// typesModule is the module "types", or nil if the package has no use for it.
	typesModule *module
	namespaces  *namespace
	// config is nil if the package has no getters.
	config *config

	// Definitions that are left to overlays are not in these.
	resourceOf map[*schema.Resource]*resource
	functionOf map[*schema.Function]*function
	enumOf     map[*schema.Enum]*enum

	objectOf map[*schema.Object]*object

	// devices has the name that each file or folder would have if Windows allowed it, by its path.
	devices map[string]string
}

// A namer makes a catalog.
type namer struct {
	*catalog
	facts    *reach.Facts
	problems *schema.Diagnostics
	modules  map[string]*module
	batch    names.Batch
	// wide is the scope for the exports of one module after another.
	wide names.Scope
}

func newCatalog(pkg *schema.Package, facts *reach.Facts, overlays map[string][]byte, problems *schema.Diagnostics) *catalog {
	n := &namer{
		catalog: &catalog{
			pkg:        pkg,
			opts:       readOptions(pkg, problems),
			root:       &module{},
			resourceOf: make(map[*schema.Resource]*resource, len(pkg.Resources)),
			functionOf: make(map[*schema.Function]*function, len(pkg.Functions)),
			enumOf:     make(map[*schema.Enum]*enum, len(pkg.Enums)),
			objectOf:   make(map[*schema.Object]*object, len(pkg.Objects)),
			devices:    map[string]string{},
		},
		facts:    facts,
		problems: problems,
		wide:     newScope(nil, nil, problems),
		modules:  map[string]*module{},
	}
	n.placeDefinitions()
	n.placeObjects()
	n.findShapes()
	n.placeEmptyModules()
	n.placeOverlays(overlays)
	n.nameModule(n.root)
	n.nameNamespace(n.namespaces)
	return n.catalog
}

// placeDefinitions puts each resource, function and enum, and the config, into its module.
func (n *namer) placeDefinitions() {
	if p := n.pkg.Provider; p != nil && !p.IsOverlay {
		n.placeResource(p, n.root)
	}
	for _, r := range n.pkg.Resources {
		if !r.IsOverlay {
			n.placeResource(r, n.moduleFor(&r.Definition))
		}
	}
	for _, f := range n.pkg.Functions {
		if !f.IsOverlay && f.Receiver == nil {
			m, fn := n.moduleFor(&f.Definition), newFunction(f)
			m.functions, n.functionOf[f] = append(m.functions, fn), fn
		}
	}
	for _, e := range n.pkg.Enums {
		if !e.IsOverlay {
			m, placed := n.moduleFor(&e.Definition), &enum{def: e}
			m.enums, n.enumOf[e] = append(m.enums, placed), placed
		}
	}
	if len(n.pkg.Objects) > 0 || n.hasEnums() {
		n.typesModule = n.root.child("types", n.pkg.Pos)
	}
	// The kubernetes20 mode makes no module for the config, but fills one that exists anyway.
	if variables := n.pkg.Config.Properties; len(variables) > 0 && (!n.opts.kubernetes() || n.root.childOf["config"] != nil) {
		n.config = newConfig(variables)
		n.root.child("config", n.pkg.Config.Pos).config = n.config
	}
}

// placeEmptyModules adds the modules that Pulumi's SDKs have even if nothing is in them, since a program can import those.
func (n *namer) placeEmptyModules() {
	for _, f := range n.pkg.Functions {
		n.moduleFor(&f.Definition)
	}
	for _, def := range n.pkg.Objects {
		if n.objectOf[def].inOutputForm {
			n.moduleFor(&def.Definition)
		}
	}
}

func (n *namer) placeResource(def *schema.Resource, m *module) {
	r := &resource{def: def}
	m.resources, n.resourceOf[def] = append(m.resources, r), r
}

func (c *catalog) hasEnums() bool { return len(c.enumOf) > 0 || c.opts.ContainsEnums }

// The next methods make a catalog a [describe.Namer].

func (c *catalog) ResourceNames(def *schema.Resource) (class, args string) {
	return c.resourceOf[def].name, c.resourceOf[def].args.name
}

func (c *catalog) FunctionNames(def *schema.Function) (name, args, result string) {
	fn := cmp.Or(c.functionOf[def], &function{})
	return fn.name, fn.args.name, fn.result.name
}

func (c *catalog) ObjectName(def *schema.Object) string   { return typeName(&def.Definition) }
func (c *catalog) EnumName(def *schema.Enum) string       { return c.enumOf[def].name }
func (c *catalog) PropertyName(p *schema.Property) string { return p.Name }
