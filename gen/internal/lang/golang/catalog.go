package golang

import "github.com/sdkforge/sdkforge/schema"

// A catalog holds the Go packages, types and exported names of one Pulumi package. The SDK that is
// being generated has one, and so has each package that it refers to: which helper types another
// SDK offers, and under which names, follows from that SDK's schema.
type catalog struct {
	schema   *schema.Package
	options  options
	library  *library
	problems schema.Diagnostics

	layout
	families  map[*schema.Definition]*family
	functions map[*schema.Function]*function
	// cut holds the imports that would close a cycle.
	cut map[importEdge]bool
	// pending holds the objects that have gained a form since their fields were resolved.
	pending []*object
	// builtinTypes holds the types that fields share.
	builtinTypes map[builtinUse]*fieldTypes
	// handWrittenInUse lists the overlays' definitions that generated code names, with repeats.
	handWrittenInUse []*schema.Definition
	// deepCollection is one of the families in use for which [family.isDeep] holds, or nil.
	deepCollection *family
}

// A library holds the catalogs of one run, and the types of Pulumi's runtime.
type library struct {
	catalogs map[*schema.Package]*catalog
	builtins map[schema.Kind]*family
	// imported lists the packages of other SDKs that fields name, with repeats.
	imported []*goPackage
	// pathsWithoutDashes is the choice of the package that is generated, which holds for those it refers to as well.
	pathsWithoutDashes bool
}

func newLibrary() *library {
	return &library{catalogs: map[*schema.Package]*catalog{}, builtins: newBuiltins()}
}

// catalog returns a package's catalog. The version counts only on the first call for a package.
func (l *library) catalog(pkg *schema.Package, version string) *catalog {
	if c := l.catalogs[pkg]; c != nil {
		return c
	}
	c := &catalog{
		schema: pkg, library: l, builtinTypes: map[builtinUse]*fieldTypes{}, functions: map[*schema.Function]*function{},
		families: make(map[*schema.Definition]*family, len(pkg.Objects)+len(pkg.Enums)+len(pkg.Resources)+1),
	}
	l.catalogs[pkg] = c
	c.problems = pkg.Language.Decode(optionsKey, &c.options)
	if len(l.catalogs) == 1 {
		l.pathsWithoutDashes = c.options.DefaultPathWithoutDashes
	}
	c.checkOptions()
	c.chooseRoot(version)
	c.declare()
	c.markUsage()
	c.cutCycles()
	c.resolve()
	c.settleNames()
	return c
}

// declare puts each definition into its Go package.
func (c *catalog) declare() {
	if len(c.schema.Config.Properties) > 0 {
		c.config = c.packageAt("config", c.schema.Config.Pos)
	}
	if c.schema.Provider != nil {
		c.declareResource(c.schema.Provider)
	}
	for _, def := range c.schema.Resources {
		c.declareResource(def)
	}
	for _, def := range c.schema.Objects {
		o := &object{def: def, family: c.newFamily(&def.Definition, schema.KindObject)}
		o.object = o
		o.pkg.objects = append(o.pkg.objects, o)
	}
	for _, def := range c.schema.Enums {
		e := &enum{def: def, family: c.newFamily(&def.Definition, schema.KindEnum)}
		e.enum, e.primitive = e, c.library.builtins[def.Kind]
		e.pkg.enums = append(e.pkg.enums, e)
	}
	for _, def := range c.schema.Functions {
		if def.Receiver == nil {
			pkg := c.packageOf(&def.Definition)
			c.functions[def] = &function{def: def, pkg: pkg}
			pkg.functions = append(pkg.functions, c.functions[def])
		}
	}
}

func (c *catalog) declareResource(def *schema.Resource) {
	r := &resource{def: def, family: c.newFamily(&def.Definition, schema.KindResource)}
	r.resource = r
	r.mark(true)
	if c.options.GenerateResourceContainerTypes && !def.IsProvider {
		r.derive(arrayOf).mark(true)
		r.derive(mapOf).mark(true)
	}
	for _, m := range def.Methods {
		r.methods = append(r.methods, newMethod(m, c.options.LiftSingleValueMethodReturns))
	}
	r.pkg.resources = append(r.pkg.resources, r)
}

func (c *catalog) newFamily(def *schema.Definition, kind schema.Kind) *family {
	f := &family{pkg: c.packageOf(def), def: def, kind: kind}
	c.families[def] = f
	return f
}

// familyOf returns the family of an object, an enum, a resource or an opaque type of any package.
func (c *catalog) familyOf(def *schema.Definition) *family {
	if def.Package != c.schema {
		return c.library.catalog(def.Package, def.Package.Version).familyOf(def)
	}
	f := c.families[def]
	if f == nil {
		f = c.newFamily(def, schema.KindOpaque)
		f.name = exportedName(def.Name)
		f.pkg.opaque = append(f.pkg.opaque, f)
	}
	return f
}
