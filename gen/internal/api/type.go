package api

import "slices"

// A TypeKind says what a type means, however its language spells it.
type TypeKind uint8

// The kinds of type. All but the first two are made of other types.
const (
	NamedType TypeKind = iota
	AnyType
	ListType
	MapType
	UnionType
	// An OptionalType says that a value can be absent. A PointerType does too, and is not the
	// value's type at run time either: it is a pointer in Go, and a nullable struct in C#.
	OptionalType
	PointerType
	// An InputType takes a value, or an Output of one.
	InputType
	OutputType
	FutureType
)

// A Type is a type as one language has it. Its text is the Name, and then the Args inside the Brackets.
type Type struct {
	Kind TypeKind
	// Name is given from the package's root. It is empty for a type that is only punctuation, as TypeScript's unions are.
	Name string
	Args []*Type
	// Brackets is nil if the Args are not spelled: Go's LidPtrOutput is an Output of a pointer to a Lid.
	Brackets *Brackets
}

// Brackets are what a language writes before, between and after the parts of a type.
type Brackets struct{ Open, Between, Close string }

// The brackets that several languages have.
var (
	Angles = &Brackets{"<", ", ", ">"}
	// Bare is for one part that follows the name as it is.
	Bare = &Brackets{}
)

// Leaf returns a type that is only a name.
func Leaf(name string) *Type { return &Type{Name: name} }

// Of returns a type whose parts stand in the brackets.
func (b *Brackets) Of(kind TypeKind, name string, args ...*Type) *Type {
	return &Type{kind, name, args, b}
}

// Append adds the type's text to a buffer.
func (t *Type) Append(text []byte) []byte {
	if text = append(text, t.Name...); t.Brackets == nil {
		return text
	}
	text = append(text, t.Brackets.Open...)
	for i, arg := range t.Args {
		if i > 0 {
			text = append(text, t.Brackets.Between...)
		}
		text = arg.Append(text)
	}
	return append(text, t.Brackets.Close...)
}

// String returns the type's text, which is empty for nil.
func (t *Type) String() string {
	if t == nil {
		return ""
	}
	return string(t.Append(nil))
}

// Equal reports whether two types, which may be nil, are spelled alike.
func (t *Type) Equal(other *Type) bool {
	if t == nil || other == nil {
		return t == other
	}
	return t.Name == other.Name && t.Brackets == other.Brackets && (t.Brackets == nil || slices.EqualFunc(t.Args, other.Args, (*Type).Equal))
}

// Inside returns the first part of a type of one kind, and any other type as it is.
func (t *Type) Inside(kind TypeKind) *Type {
	if t.Kind == kind && len(t.Args) > 0 {
		return t.Args[0]
	}
	return t
}

// Parts returns the type and all the types that are spelled in it, at any depth. It is empty for nil.
func (t *Type) Parts() []*Type {
	if t == nil {
		return nil
	}
	parts := []*Type{t}
	for i := 0; i < len(parts); i++ {
		if parts[i].Brackets != nil {
			parts = append(parts, parts[i].Args...)
		}
	}
	return parts
}

// Count returns how many of the type's [Type.Parts] are of a kind.
func (t *Type) Count(kind TypeKind) int {
	return len(slices.DeleteFunc(t.Parts(), func(part *Type) bool { return part.Kind != kind }))
}
