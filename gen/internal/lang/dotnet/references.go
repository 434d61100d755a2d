package dotnet

import (
	"cmp"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// catalogOf returns the catalog of the package itself or of one that it imports.
func (b *builder) catalogOf(pkg *schema.Package) *catalog {
	if pkg == b.pkg {
		return b.catalog
	}
	c := b.imported[pkg]
	if c == nil {
		// What is wrong with another package is reported when that one is generated.
		c = newCatalog(pkg, new(schema.Diagnostics))
		b.imported[pkg] = c
		for ns := c.root; ns != nil; ns = ns.parent {
			b.noteName(ns.name)
		}
	}
	return c
}

// objectClass returns the class of an object type in one shape, or nil if there is none.
func (b *builder) objectClass(def *schema.Object, s shape) *class {
	if def.Package == b.pkg || s == configShape {
		return b.available(b.objectOf[def].classes[s])
	}
	theirs := b.catalogOf(def.Package).objectOf[def].classes
	found := theirs[s]
	if s.isInput() {
		found = cmp.Or(found, theirs[argsShape], theirs[stateShape], theirs[plainShape])
	}
	// Pulumi's generator chooses the suffix by the options and the uses of the package that refers. Where
	// the other SDK has a class of that name, that is the class which programs have been written against.
	usual := names.UpperFirst(def.Name) + b.suffix(s, b.objectOf[def].uses)
	for other, c := range theirs[:configShape] {
		if c != nil && c.name == usual && shape(other).isInput() == s.isInput() {
			found = c
		}
	}
	if found == nil {
		side := "output"
		if s.isInput() {
			side = "input"
		}
		b.problems.Warnf(def.Pos, "the .NET SDK of %s has no %s class for %q, so its type is object", def.Package.Name, side, def.Token)
	}
	return found
}

func (b *builder) enumType(def *schema.Enum) *csType {
	// The runtime sends no enum of booleans, so its members are constants.
	if def.Kind != schema.KindBool {
		if c := b.available(b.catalogOf(def.Package).enumOf[def].class); c != nil {
			return classType(c)
		}
	}
	return simpleTypes[def.Kind]
}

func (b *builder) resourceType(def *schema.Resource) *csType {
	if c := b.available(b.catalogOf(def.Package).resourceOf[def].class); c != nil {
		return classType(c)
	}
	return runtimeType(wire.BaseClass(def))
}
