package java

import (
	"github.com/sdkforge/sdkforge/gen/internal/names"
	"github.com/sdkforge/sdkforge/schema"
)

// An enum is a Java enum or, for booleans, a class of constants.
type enum struct {
	class
	def *schema.Enum
	// constants are the names of the values, in their order.
	constants []string
}

func (n *namer) placeEnums() {
	scope := newScope(upperCamel, nil, n.problems)
	var batch names.Batch
	for _, def := range n.pkg.Enums {
		e := &enum{def: def, constants: make([]string, len(def.Values))}
		e.enum, n.enumOf[def] = e, e
		n.packageOf(&def.Definition, enumsPackage).place(&e.class, claim(className(def.Name), "Enum", def.Name, def.Pos))
		for i, v := range def.Values {
			batch.Add(&e.constants[i], constantClaim(v))
		}
		scope.Reset()
		batch.Settle(&scope)
	}
}

func (b *builder) buildEnums() {
	for _, def := range b.pkg.Enums {
		if !def.IsOverlay && b.keep.Has(&def.Definition) {
			b.enums = append(b.enums, b.enumOf[def])
		}
	}
}
