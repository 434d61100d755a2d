package java

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A javaType is a class with its type parameters.
type javaType struct {
	class  *class
	params []*javaType
}

func typeFrom(c *class, params ...*javaType) *javaType { return &javaType{c, params} }

var (
	stringType = typeFrom(stringClass)
	objectType = typeFrom(objectClass)
	voidType   = typeFrom(voidClass)

	simpleTypes = [...]*javaType{
		schema.KindBool:    typeFrom(booleanClass),
		schema.KindInt:     typeFrom(integerClass),
		schema.KindNumber:  typeFrom(doubleClass),
		schema.KindString:  stringType,
		schema.KindAny:     objectType,
		schema.KindJSON:    typeFrom(jsonClass),
		schema.KindAsset:   typeFrom(assetClass),
		schema.KindArchive: typeFrom(archiveClass),
	}
)

func (t *javaType) equal(other *javaType) bool {
	return t.class == other.class && slices.EqualFunc(t.params, other.params, (*javaType).equal)
}

// value returns the type inside an Output, or else t.
func (t *javaType) value() *javaType {
	if t.class == outputClass {
		return t.params[0]
	}
	return t
}

type typeKey struct {
	t    *schema.Type
	form form
}

// typeOf returns the type of a property's field. Only its outermost level is ever an Output.
func (b *builder) typeOf(t *schema.Type, f form) *javaType {
	key := typeKey{t, f}
	typ := b.types[key]
	if typ == nil {
		if typ = b.valueType(t, f); f == argsForm && b.takesOutput(t) {
			typ = typeFrom(outputClass, typ)
		}
		b.types[key] = typ
	}
	return typ
}

// takesOutput reports whether an input of type t is an Output. Pulumi's SDKs spell a union whose
// members are all one type in Java as its first member, so that decides if the union is plain.
func (b *builder) takesOutput(t *schema.Type) bool {
	if t.Plain && t.Kind == schema.KindUnion && len(b.distinctMembers(t.Union, argsForm)) == 1 {
		return b.takesOutput(t.Union.Members[0])
	}
	return !t.Plain
}

func (b *builder) valueType(t *schema.Type, f form) *javaType {
	switch t.Kind {
	case schema.KindArray:
		return typeFrom(listClass, b.valueType(t.Elem, f))
	case schema.KindMap:
		return typeFrom(mapClass, stringType, b.valueType(t.Elem, f))
	case schema.KindUnion:
		switch members := b.distinctMembers(t.Union, f); len(members) {
		case 1:
			return members[0]
		case 2:
			return typeFrom(eitherClass, members...)
		default:
			return objectType
		}
	case schema.KindObject:
		return b.objectType(t.Object, f)
	case schema.KindEnum:
		return b.enumType(t.Enum)
	case schema.KindResource:
		return b.resourceType(t.Resource)
	case schema.KindOpaque:
		return b.opaqueType(t, f)
	default:
		return simpleTypes[t.Kind]
	}
}

// readsAsPrimitive reports whether a member of a union makes the whole union its primitive
// type. An enum does in an output, which is then free to hold a value that the enum lacks.
func readsAsPrimitive(member *schema.Type, f form) bool {
	return member.Kind == schema.KindEnum && !f.isInput()
}

// distinctMembers returns the different types that the members of a union have in Java.
// It stops at three, which make the union an Object however many follow.
func (b *builder) distinctMembers(u *schema.Union, f form) []*javaType {
	var list []*javaType
	for _, m := range u.Members {
		if readsAsPrimitive(m, f) {
			if wire.OutgrowsEnum(u, m.Enum) {
				return []*javaType{objectType}
			}
			return []*javaType{simpleTypes[m.Enum.Kind]}
		}
		if len(list) == 3 {
			continue
		}
		if typ := b.valueType(m, f); !slices.ContainsFunc(list, typ.equal) {
			list = append(list, typ)
		}
	}
	return list
}
