package schema

import "strings"

// A Kind says which fields of a [Type] are set.
type Kind uint8

// The kinds of type.
const (
	KindBool Kind = iota + 1
	KindInt
	KindNumber
	KindString
	KindAny
	KindJSON
	KindAsset
	KindArchive
	KindArray    // Elem is the item type.
	KindMap      // Elem is the value type; keys are strings.
	KindUnion    // Union has the members. Elem is the primitive type given beside oneOf, or nil.
	KindObject   // Object is the definition.
	KindEnum     // Enum is the definition.
	KindResource // Resource is the definition.
	KindOpaque   // Opaque names a type left to an overlay. Elem is the primitive type given beside $ref, or nil.
)

var kindNames = [...]string{
	KindBool: "boolean", KindInt: "integer", KindNumber: "number", KindString: "string",
	KindAny: "any", KindJSON: "json", KindAsset: "asset", KindArchive: "archive",
	KindArray: "array", KindMap: "map", KindUnion: "union",
	KindObject: "object", KindEnum: "enum", KindResource: "resource", KindOpaque: "opaque",
}

func (k Kind) String() string { return kindNames[k] }

// IsPrimitive reports whether k is KindBool, KindInt, KindNumber or KindString.
func (k Kind) IsPrimitive() bool { return KindBool <= k && k <= KindString }

// IsCollection reports whether the kind is an array or a map.
func (k Kind) IsCollection() bool { return k == KindArray || k == KindMap }

// A Type is the type of a property, of a collection's elements or of a result.
//
// Within a package, equal types are one pointer, except for unions and what
// contains them. That makes a *Type a good key for a cache.
type Type struct {
	Kind Kind
	// Plain means that, as an input, this level takes a value and not an Output.
	// It says nothing about Elem or a union's members, which have their own.
	Plain bool
	// Unread marks the [KindAny] that stands for a type with an error, which only [Options.Salvage] lets through.
	Unread bool

	Elem     *Type
	Union    *Union
	Object   *Object
	Enum     *Enum
	Resource *Resource
	Opaque   *Definition
}

// A Union is a choice among two or more types.
type Union struct {
	Members []*Type
	// Discriminator is the property that tells the members apart, or empty.
	Discriminator string
	// Mapping leads from the discriminator's values to references, as the schema writes them.
	Mapping map[string]string
}

// Definition returns the object, enum, resource or opaque type that t names, or nil.
func (t *Type) Definition() *Definition {
	switch t.Kind {
	case KindObject:
		return &t.Object.Definition
	case KindEnum:
		return &t.Enum.Definition
	case KindResource:
		return &t.Resource.Definition
	default:
		return t.Opaque
	}
}

// Underlying sees through an enum or an opaque type to the kind of its values. For any other type it is Kind.
func (t *Type) Underlying() Kind {
	switch {
	case t.Kind == KindEnum:
		return t.Enum.Kind
	case t.Kind == KindOpaque && t.Elem != nil:
		return t.Elem.Kind
	default:
		return t.Kind
	}
}

// Leaves calls visit for each type that t is made of, through arrays, maps and unions.
// It does not enter objects.
func (t *Type) Leaves(visit func(*Type)) {
	switch t.Kind {
	case KindArray, KindMap:
		t.Elem.Leaves(visit)
	case KindUnion:
		for _, member := range t.Union.Members {
			member.Leaves(visit)
		}
	default:
		visit(t)
	}
}

// String spells the type for messages, as in "array<string>". It leaves out Plain.
func (t *Type) String() string {
	switch t.Kind {
	case KindArray, KindMap:
		return t.Kind.String() + "<" + t.Elem.String() + ">"
	case KindUnion:
		members := make([]string, len(t.Union.Members))
		for i, member := range t.Union.Members {
			members[i] = member.String()
		}
		return strings.Join(members, " | ")
	}
	if def := t.Definition(); def != nil {
		return def.Token
	}
	return t.Kind.String()
}
