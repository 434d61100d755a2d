package java

import (
	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// A method of the JVM has room for 65,535 bytes of code, and one method makes all the constants of an enum.
const (
	// maxEnumWithFields is how many constants surely fit there if each is given its value.
	maxEnumWithFields = 2_000
	// maxEnum is how many fit if they are given nothing.
	maxEnum = 4_100
	// maxConstants is how many primitive constants a class can have. Each takes three of the 65,535 places in its pool.
	maxConstants = 21_000
)

// An enum is a Java enum or, where the runtime or the JVM can have none, a class of constants.
type enum struct {
	class
	def *schema.Enum
	// constants are the names of the values, in their order.
	constants []string
}

// isConstants reports whether the enum is a class of constants, and properties have its primitive type.
// The runtime sends and reads no enum of booleans.
func isConstants(def *schema.Enum) bool {
	return def.Kind == schema.KindBool || len(def.Values) > maxEnum
}

func (n *namer) placeEnums() {
	scope := newScope(strcase.ToCamel, nil, n.problems)
	var batch names.Batch
	for _, def := range n.pkg.Enums {
		e := &enum{def: def, constants: make([]string, len(def.Values))}
		e.enum, n.enumOf[def] = e, e
		n.packageOf(&def.Definition, enumsPackage).placeLeaf(&e.class, claim(className(def.Name), "Enum", def.Name, def.Pos))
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
			b.checkEnumSize(def)
		}
	}
}

func (b *builder) checkEnumSize(def *schema.Enum) {
	switch size := len(def.Values); {
	case size > maxConstants:
		b.problems.Errorf(def.Pos, "the enum %q has %d values, and a Java class has room for %d", def.Token, size, maxConstants).
			Hint = "split the enum, or give its properties the type " + def.Kind.String()
	case size > maxEnum:
		b.problems.Warnf(def.Pos, "%q is a class of %s constants in Java, because it has %d values and an enum has room for %d",
			def.Token, simpleTypes[def.Kind].class.name, size, maxEnum)
	}
}
