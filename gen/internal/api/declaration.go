// Package api describes what an SDK exports, as a tree of declarations. It compares the declarations
// of two SDKs of one language, and says what a language has to know to judge each difference.
package api

import (
	"fmt"

	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/schema"
)

// A Kind says what a declaration is in its language.
type Kind string

// The kinds of declaration.
const (
	// Package is the SDK as programs import it. A Module is a namespace, a folder or a file inside it.
	Package Kind = "package"
	Module  Kind = "module"
	// Class is also a struct, and any other named type but an Interface or an Enum.
	Class     Kind = "class"
	Interface Kind = "interface"
	Enum      Kind = "enum"
	// A Builder is a class that only makes objects of its parent, through a Setter for each value.
	Builder     Kind = "builder"
	Setter      Kind = "setter"
	Constructor Kind = "constructor"
	// A Function is called on no object, so a static method is one. A Method is called on an object.
	Function Kind = "function"
	Method   Kind = "method"
	// Property is also a field or a variable. A Constant is a member of an enum.
	Property  Kind = "property"
	Constant  Kind = "constant"
	Parameter Kind = "parameter"
	// Result is the one output that its method returns in place of an object.
	Result Kind = "result"
)

// A Role says what a user's program does with a declaration.
type Role uint8

// The roles of a declaration.
const (
	// Implied stands or falls with another declaration: an overload, a parameter that the schema
	// has no say in, or a method that every class of its kind has.
	Implied Role = iota
	// Named is what ordinary use names: a resource class, a function, a method,
	// an enum, or an argument class or struct that a program has to construct.
	Named
	// Helper is what a program can do without naming, such as a TypeScript
	// interface, an output class or Go's FooPtrOutput.
	Helper
	// Input is a member or parameter that a program sets.
	Input
	// State is a member or parameter that a program sets when it looks a resource up by ID.
	State
	// Output is a member that a program reads, or a config getter.
	Output
	// Value is a member of an enum.
	Value
	// Shared is an import path, or a class, that several definitions can have in common.
	// Only a move counts: it goes with the last of them, whose own finding says so.
	Shared
)

// ResourceSlot is the [Declaration.Slot] of a resource's class.
const ResourceSlot = "class"

// A Declaration is one thing that an SDK exports. Each overload is one.
type Declaration struct {
	Kind Kind
	// Name is the declaration's own, inside its Parent. A module's is its whole path from the package's root.
	Name string
	// Parent is nil for a package and a module.
	Parent *Declaration
	// Parameters are the declarations of kind Parameter that have this one as their parent, in order.
	Parameters []*Declaration
	// Type is that of a value or a result, or what a class extends or an enum is made of. It may be nil.
	Type *Type
	// Optional says that the language's own syntax lets the value be left out or be absent: by a "?", a default or an Optional.
	Optional bool
	// KeywordOnly marks a parameter that cannot be passed by position.
	KeywordOnly bool
	// Text is the declaration as it is generated, on one line. One that is [Implied] may have none.
	Text string

	// Definition is what the declaration is generated for. Property or Value is the part of it, if there is one.
	Definition *schema.Definition
	Property   *schema.Property
	Value      *schema.EnumValue
	docs       *describe.Filter

	// The rest is what the review goes by.
	Role Role
	// Slot says which of the definition's classes or functions this is, or is in: "class", "args", "output-form" and so on.
	// Slot and [Declaration.Wire] stay when a name or a type changes, so they pair the declarations of two schemas.
	Slot string
	// Omissible is Optional as a running program finds it. An SDK can check a value that its
	// signature lets a program leave out, and can fill in one that its signature asks for.
	Omissible bool
	// Inherited marks an output that the runtime's base class has too, with the same value, so that no program misses it.
	Inherited bool
	// Position is the place, from 1, of a parameter that programs pass by position, or of a function's options. Otherwise it is 0.
	Position int
}

// Path returns the names that lead from the package's root to the declaration: "compute.DiskArgs.Builder.size".
func (d *Declaration) Path() string { return string(d.AppendPath(nil, true)) }

// ShortPath is [Declaration.Path] without constructors and builders, which programs do not name: "compute.DiskArgs.size".
func (d *Declaration) ShortPath() string { return string(d.AppendPath(nil, false)) }

// AppendPath adds the declaration's whole path, or its short one, to a buffer.
func (d *Declaration) AppendPath(text []byte, whole bool) []byte {
	if start := len(text); d.Parent != nil {
		if text = d.Parent.AppendPath(text, whole); len(text) > start {
			if !whole && (d.Kind == Constructor || d.Kind == Builder) {
				return text
			}
			text = append(text, '.')
		}
	}
	return append(text, d.Name...)
}

// StandsAlone reports whether the declaration stands for a definition or one of its forms, and not for a property or a value.
func (d *Declaration) StandsAlone() bool {
	return d.Role == Named || d.Role == Helper || d.Role == Shared
}

// Wire returns the name of the declaration's property on the wire, or its value as fmt.Sprint gives it, or else "".
func (d *Declaration) Wire() string {
	switch {
	case d.Property != nil:
		return d.Property.Name
	case d.Value != nil:
		return fmt.Sprint(d.Value.Value)
	default:
		return ""
	}
}

// Pos returns the declaration's place in the schema.
func (d *Declaration) Pos() schema.Pos {
	pos, _, _ := d.origin()
	return pos
}

// Doc returns the schema's description and deprecation message, in Markdown and as they are meant for the language.
func (d *Declaration) Doc() (description, deprecation string) {
	_, description, deprecation = d.origin()
	return d.docs.Text(description), d.docs.Text(deprecation)
}

func (d *Declaration) origin() (pos schema.Pos, description, deprecation string) {
	switch {
	case d.Property != nil:
		return d.Property.Pos, d.Property.Description, d.Property.Deprecation
	case d.Value != nil:
		return d.Value.Pos, d.Value.Description, d.Value.Deprecation
	default:
		return d.Definition.Pos, d.Definition.Description, d.Definition.Deprecation
	}
}
