package dotnet

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A csType is a type as C# spells it.
type csType struct {
	// name is a keyword or, for a type of the runtime or the framework, its name inside namespace.
	name, namespace string
	// class is set for a type that an SDK declares. With a name too, that is all that is printed.
	class *class
	args  []*csType
	// nullable adds a "?". The types of members leave that to the member, so that they can be shared.
	nullable bool
}

var (
	boolType    = &csType{name: "bool"}
	intType     = &csType{name: "int"}
	doubleType  = &csType{name: "double"}
	stringType  = &csType{name: "string"}
	objectType  = &csType{name: "object"}
	jsonType    = &csType{name: "global::System.Text.Json.JsonElement"}
	taskType    = &csType{name: "Task", namespace: "System.Threading.Tasks"}
	inputJSON   = runtimeType("InputJson")
	simpleTypes = map[schema.Kind]*csType{
		schema.KindBool: boolType, schema.KindInt: intType, schema.KindNumber: doubleType, schema.KindString: stringType,
		schema.KindAny: objectType, schema.KindJSON: jsonType,
		schema.KindAsset: runtimeType("AssetOrArchive"), schema.KindArchive: runtimeType("Archive"),
	}
)

func runtimeType(name string) *csType { return &csType{name: name, namespace: "Pulumi"} }

func generic(name string, args ...*csType) *csType { return &csType{name: name, args: args} }

func classType(c *class) *csType {
	if c == nil {
		return objectType
	}
	return &csType{class: c}
}

func (t *csType) orNull(nullable bool) *csType {
	if !nullable {
		return t
	}
	copied := *t
	copied.nullable = true
	return &copied
}

func (t *csType) equal(other *csType) bool {
	return t.name == other.name && t.class == other.class && slices.EqualFunc(t.args, other.args, (*csType).equal)
}

// mentions reports whether a type is another one, or has it among its arguments at any depth.
func (t *csType) mentions(other *csType) bool {
	return t.equal(other) || slices.ContainsFunc(t.args, func(arg *csType) bool { return arg.mentions(other) })
}

// isArray reports the one type that stands for its own absence, and so is never nullable.
func (t *csType) isArray() bool { return t.name == "ImmutableArray" }

// isValue reports a struct, which a "?" makes another type.
func (t *csType) isValue() bool {
	switch t.name {
	case "bool", "int", "double", "Union", "ImmutableArray", jsonType.name:
		return true
	default:
		return t.class != nil && t.class.isEnum
	}
}

// A usage is a way of spelling types.
type usage struct {
	// shape chooses the classes of object types.
	shape shape
	// loose spells a union that has an enum in it as the enum's primitive type, as all that a program reads is spelled.
	loose bool
}

func (s shape) usage() usage { return usage{s, !s.isInput()} }

type typeKey struct {
	t *schema.Type
	usage
	input bool
}

// valueType spells a type with no Input at any level.
func (b *builder) valueType(t *schema.Type, use usage) *csType {
	if simple := simpleTypes[t.Kind]; simple != nil {
		return simple
	}
	key := typeKey{t, use, false}
	spelled := b.types[key]
	if spelled == nil {
		spelled = b.spell(t, use, b.valueType)
		b.types[key] = spelled
	}
	return spelled
}

// inputType spells a type that takes Outputs, at each level that the schema does not mark plain.
func (b *builder) inputType(t *schema.Type, use usage) *csType {
	key := typeKey{t, use, true}
	spelled := b.types[key]
	if spelled == nil {
		if t.Plain {
			spelled = b.spell(t, use, b.inputType)
		} else {
			spelled = b.wrap(t, use, b.unionMember)
		}
		b.types[key] = spelled
	}
	return spelled
}

// A speller is valueType, inputType or unionMember.
type speller func(*schema.Type, usage) *csType

// wrap puts a type into the runtime's Input for it. member spells the members of a union.
func (b *builder) wrap(t *schema.Type, use usage, member speller) *csType {
	switch t.Kind {
	case schema.KindArray:
		return generic("InputList", b.valueType(t.Elem, use))
	case schema.KindMap:
		return generic("InputMap", b.valueType(t.Elem, use))
	case schema.KindJSON:
		return inputJSON
	case schema.KindUnion:
		switch members := distinctMembers(t.Union, use, member); len(members) {
		case 1:
			return generic("Input", members...)
		case widestUnion:
			return generic("InputUnion", members...)
		default:
			return objectType
		}
	default:
		return generic("Input", b.valueType(t, use))
	}
}

// unionMember spells a member of an InputUnion, which takes an Output of the member without the member's help.
func (b *builder) unionMember(t *schema.Type, use usage) *csType {
	if t.Kind.IsCollection() && !t.Plain {
		return b.valueType(t, use)
	}
	return b.spell(t, use, b.inputType)
}

// spell spells the outermost level of a type as a value, and leaves what is inside it to inner.
func (b *builder) spell(t *schema.Type, use usage, inner speller) *csType {
	switch t.Kind {
	case schema.KindArray:
		return generic("ImmutableArray", inner(t.Elem, use))
	case schema.KindMap:
		return generic("ImmutableDictionary", stringType, inner(t.Elem, use))
	case schema.KindUnion:
		switch members := distinctMembers(t.Union, use, inner); len(members) {
		case 1:
			return members[0]
		case widestUnion:
			return generic("Union", members...)
		default:
			return objectType
		}
	case schema.KindObject:
		return classType(b.objectClass(t.Object, use.shape))
	case schema.KindEnum:
		return b.enumType(t.Enum)
	case schema.KindResource:
		return b.resourceType(t.Resource)
	case schema.KindOpaque:
		if t.Elem == nil {
			return classType(b.available(b.opaqueOf[opaqueKey{t.Opaque, use.shape.isInput()}]))
		}
		return simpleTypes[t.Underlying()]
	default:
		return simpleTypes[t.Kind]
	}
}

// widestUnion is the number of members of the runtime's only union. A wider one is an object.
const widestUnion = 2

// distinctMembers spells the members of a union, up to the first that makes it too wide.
func distinctMembers(u *schema.Union, use usage, spell speller) []*csType {
	if i := slices.IndexFunc(u.Members, func(t *schema.Type) bool { return t.Kind == schema.KindEnum }); i >= 0 && use.loose {
		enum := u.Members[i].Enum
		if !use.shape.isInput() && wire.OutgrowsEnum(u, enum) {
			return []*csType{objectType}
		}
		return []*csType{simpleTypes[enum.Kind]}
	}
	var members []*csType
	for _, member := range u.Members {
		if spelled := spell(member, use); len(members) <= widestUnion && !slices.ContainsFunc(members, spelled.equal) {
			members = append(members, spelled)
		}
	}
	return members
}

// growable returns the collection that a program can fill with an initializer, in place of an immutable one.
func growable(t *schema.Type, spelled *csType) *csType {
	switch {
	case t.Kind == schema.KindArray && spelled.isArray():
		return generic("List", spelled.args...)
	case t.Kind == schema.KindMap && spelled.name == "ImmutableDictionary":
		return generic("Dictionary", spelled.args...)
	default:
		return spelled
	}
}
