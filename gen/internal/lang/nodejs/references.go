package nodejs

import (
	"strings"

	"github.com/iancoleman/strcase"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// An importedPackage is another package whose types this one names.
type importedPackage struct {
	*catalog
	unit unit
}

// definedType spells a reference to an object, an enum, a resource or an opaque type.
func (b *builder) definedType(t *schema.Type, use usage) *tsType {
	def := t.Definition()
	if def.IsOverlay || t.Kind == schema.KindOpaque {
		return b.overlayType(t)
	}
	c := b.catalogOf(def.Package)
	switch t.Kind {
	case schema.KindResource:
		r := c.resourceOf[t.Resource]
		return named(b.reach(def.Package, ref{&r.unit, r.name}))
	case schema.KindEnum:
		e := c.enumOf[t.Enum]
		return named(b.reach(def.Package, ref{e.home, e.name}))
	default:
		if sh := b.shapeOf(t.Object, use); sh != nil {
			return named(b.reach(def.Package, ref{sh.home, sh.name}))
		}
		return anyType
	}
}

// shapeOf returns the interface that stands for an object, or nil if its SDK declares none.
func (b *builder) shapeOf(def *schema.Object, use usage) *shape {
	c := b.catalogOf(def.Package)
	o := c.objectOf[def]
	if o == nil || def.IsOverlay {
		return nil
	}
	// With bare input names, an object that a function takes has its suffix only in its own module
	// and in other nested types. Elsewhere Pulumi's SDKs use the bare name, which is the plain side's.
	if use.side == argsSide && o.inOutputForm && c.opts.bareInputNames() {
		if c != b.catalog || use.by != nil && b.opts.moduleOf(use.by) != b.opts.moduleOf(&def.Definition) {
			return o.shapes[plainSide]
		}
	}
	return o.nearestShape(use.side)
}

// reach turns a name in some package's SDK into one that this SDK can use.
func (b *builder) reach(pkg *schema.Package, r ref) ref {
	if pkg == b.pkg {
		return r
	}
	return ref{&b.importOf(pkg).unit, r.qualified()}
}

func (b *builder) catalogOf(pkg *schema.Package) *catalog {
	if pkg == b.pkg {
		return b.catalog
	}
	return b.importOf(pkg).catalog
}

func (b *builder) importOf(pkg *schema.Package) *importedPackage {
	imp := b.imported[pkg]
	if imp == nil {
		// What is wrong with the other package is for its own generation to report.
		imp = &importedPackage{catalog: newCatalog(pkg, b.req.Facts, nil, new(schema.Diagnostics))}
		imp.unit = unit{path: b.importName(imp.catalog), external: true}
		b.alias(&imp.unit, "pulumi"+names.UpperFirst(underscored(cgstrings.Unhyphenate(pkg.Name))))
		imp.unit.qualifier = imp.unit.alias + "."
		b.imported[pkg] = imp
	}
	return imp
}

// importName returns the npm name of another package. Pulumi's generator assumes the scope
// @pulumi, which stands if the schema depends on that name. Otherwise the package's own is right.
func (b *builder) importName(other *catalog) string {
	if name := b.opts.ProviderNameToModuleName[other.pkg.Name]; name != "" {
		return name
	}
	if usual := scopedName("", other.pkg.Name); b.dependsOn(usual) {
		return usual
	}
	return other.packageName()
}

// chooseAliases gives each file of types and enums the name that other files import it under.
// An alias starts in lower case, so only a function or a config getter could hide it.
func (b *builder) chooseAliases() {
	b.aliases = newScope(strcase.ToLowerCamel, cannotBind, nil)
	b.aliases.Take(secretsUnit.alias, schema.Pos{})
	for _, fn := range b.functionOf {
		b.aliases.Take(fn.name, schema.Pos{})
		b.aliases.Take(fn.name+outputSuffix, schema.Pos{})
	}
	if b.config != nil {
		for _, name := range b.config.getterNames() {
			b.aliases.Take(name, schema.Pos{})
		}
	}
	b.aliasNamespace(b.namespaces, "")
	b.aliasEnums(b.root, "enums")
}

func (b *builder) aliasNamespace(ns *namespace, suffix string) {
	b.alias(&ns.input.unit, "inputs"+suffix)
	b.alias(&ns.output.unit, "outputs"+suffix)
	for _, child := range ns.children {
		b.aliasNamespace(child, suffix+"_"+child.name)
	}
}

func (b *builder) aliasEnums(m *module, alias string) {
	b.alias(&m.enumFile.unit, alias)
	for _, child := range m.children {
		b.aliasEnums(child, alias+"_"+child.name)
	}
}

func (b *builder) alias(u *unit, want string) {
	for !b.aliases.Free(want) || strings.HasSuffix(want, "ProvideDefaults") {
		want += "_"
	}
	b.aliases.Take(want, schema.Pos{})
	u.alias = want
}

// isAlias reports whether a file may import a unit under a name.
func (b *builder) isAlias(name string) bool {
	for _, prefix := range []string{"inputs", "outputs", "enums", "pulumi"} {
		if strings.HasPrefix(name, prefix) && !b.aliases.Free(name) {
			return true
		}
	}
	return false
}
