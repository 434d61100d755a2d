package java

import (
	"github.com/sdkforge/sdkforge/schema"
)

// catalogOf returns the catalog of this package, or of one that it imports.
func (b *builder) catalogOf(pkg *schema.Package) *catalog {
	if pkg == b.pkg {
		return b.catalog
	}
	c := b.imported[pkg]
	if c == nil {
		// What is wrong with another package is reported when that one is generated.
		c = newCatalog(pkg, new(schema.Diagnostics))
		b.imported[pkg] = c
	}
	return c
}

func (b *builder) objectType(def *schema.Object, f form) *javaType {
	if c := b.catalogOf(def.Package).classOf(def, f); c != nil {
		return typeFrom(&c.class)
	}
	b.problems.Warnf(b.pkg.Pos, "the Java SDK of %s has no class for %q as %s, so its type is Map<String, Object>",
		def.Package.Name, def.Token, [forms]string{"an input", "a plain input", "an output", "an output"}[f])
	return typeFrom(mapClass, stringType, objectType)
}

func (b *builder) enumType(def *schema.Enum) *javaType {
	e := b.catalogOf(def.Package).enumOf[def]
	if isConstants(def) {
		return simpleTypes[def.Kind]
	}
	return b.declaredType(&def.Definition, &e.class, simpleTypes[def.Kind])
}

func (b *builder) resourceType(def *schema.Resource) *javaType {
	if def.Package.Name == builtinPackage {
		return typeFrom(b.outsideClass(runtimeResources, def.Name))
	}
	return b.declaredType(&def.Definition, &b.catalogOf(def.Package).resourceOf[def].class, typeFrom(resourceClass))
}

// builtinPackage holds the resources that are part of the runtime, such as StackReference.
const builtinPackage = "pulumi"

// opaqueType spells a reference to a type that the schema does not define.
func (b *builder) opaqueType(t *schema.Type, f form) *javaType {
	if t.Elem != nil {
		return simpleTypes[t.Elem.Kind]
	}
	def, inside := t.Opaque, inputsPackage
	if f == outputForm {
		inside = outputsPackage
	}
	if def.Package != b.pkg {
		return objectType
	}
	return b.overlayType(def, b.outsideClass(b.undefinedPackage(def, inside, &b.problems), className(def.Name)), objectType)
}

// outsideClass returns the one class of a name that no catalog has.
func (b *builder) outsideClass(pkg, name string) *class {
	c := &class{pkg: pkg, name: name}
	if known := b.outsiders[*c]; known != nil {
		return known
	}
	b.outsiders[*c] = c
	return c
}

// declaredType returns the type of a class that is generated, or that is written by hand.
func (b *builder) declaredType(def *schema.Definition, c *class, standIn *javaType) *javaType {
	if def.IsOverlay && def.Package == b.pkg {
		return b.overlayType(def, c, standIn)
	}
	return typeFrom(c)
}

// overlayType spells a reference to a class that is written by hand. If no overlay has
// it, the nearest general type stands in, so that the SDK still compiles.
func (b *builder) overlayType(def *schema.Definition, c *class, standIn *javaType) *javaType {
	if b.hasOverlay(c) {
		return typeFrom(c)
	}
	b.problems.Warnf(def.Pos, "there is no Java overlay %s for %q, so its type is %s", sourcePath(c), def.Token, standIn.class.name)
	return standIn
}

func (s *Surface) hasOverlay(c *class) bool {
	_, found := s.overlays[sourcePath(c)]
	return found
}
