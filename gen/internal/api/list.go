package api

import (
	"cmp"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A Declarer adds to a [List] what one language's SDK exports for each kind of definition.
// The declarations of an inline object belong to its owner.
type Declarer interface {
	// Package is for the config, and for all that belongs to no definition.
	Package()
	Resource(*schema.Resource)
	Enum(*schema.Enum)
	// These three are also given what is left to an overlay, for which some languages still generate a part.
	Function(*schema.Function)
	Method(*schema.Function)
	Object(*schema.Object)
}

// A Detail says which declarations are wanted.
type Detail uint8

// The details. Most of an SDK's declarations are [Implied], so leaving those out saves most of the time.
const (
	// Brief is for a snapshot. It lacks what only repeats another declaration, as the accessors of Go's
	// Output types do, and has the constructors of resources. No declaration needs a Text.
	Brief Detail = iota
	// Essential leaves out those that are [Implied].
	Essential
	Complete
)

// A List collects the declarations of one definition at a time.
type List struct {
	// Detail lets a declarer skip the work for what [List.Add] would drop.
	Detail Detail
	Docs   *describe.Filter
	// Printed, if set, is where a declarer prints each declaration before it adds it. That is then its Text.
	Printed *printer.Printer
	// Forget, if set, lets a declarer use again the memory that it has given to the last definition.
	Forget func()

	declarer Declarer
	def      *schema.Definition
	all      []*Declaration

	declarations store[Declaration]
	types        store[Type]
}

// A store hands out the same values for one definition after another. A large package has millions of them.
type store[T any] struct {
	values []*T
	used   int
}

func (s *store[T]) next() *T {
	if s.used++; s.used > len(s.values) {
		s.values = append(s.values, new(T))
	}
	return s.values[s.used-1]
}

// NewList returns a list for one SDK. newDeclarer is that of its surface.
func NewList(detail Detail, newDeclarer func(*List) Declarer) *List {
	l := &List{Detail: detail}
	l.declarer = newDeclarer(l)
	return l
}

// Declare is [List.Declare] on a list of its own, so the declarations stay valid.
func Declare(def *schema.Definition, detail Detail, newDeclarer func(*List) Declarer) []*Declaration {
	return NewList(detail, newDeclarer).Declare(def)
}

// Declare returns the declarations of a definition, each after its parent. They are valid until the next call.
// A parent is missing from them if it is a module, if it belongs to another definition, or if Detail leaves it out.
func (l *List) Declare(def *schema.Definition) []*Declaration {
	l.def, l.all, l.declarations.used, l.types.used = def, l.all[:0], 0, 0
	if l.Forget != nil {
		l.Forget()
	}
	switch f := reach.AsFunction(def); {
	case def == &def.Package.Config.Definition:
		l.declarer.Package()
	case f != nil && f.Receiver != nil:
		l.declarer.Method(f)
	case f != nil:
		l.declarer.Function(f)
	case reach.AsObject(def) != nil:
		l.declarer.Object(reach.AsObject(def))
	case def.IsOverlay:
	case reach.AsEnum(def) != nil:
		l.declarer.Enum(reach.AsEnum(def))
	default:
		l.declarer.Resource(reach.AsResource(def))
	}
	return l.all
}

// Add adds a declaration to a parent, which may be nil. Slot defaults to the parent's. Omissible, and
// the Position of a parameter, follow from the rest: where they do not, change them in the result.
func (l *List) Add(parent *Declaration, declaration Declaration) *Declaration {
	d := l.declarations.next()
	*d = declaration
	d.Parent, d.Definition, d.docs, d.Omissible = parent, l.def, l.Docs, d.Optional
	if l.Printed != nil && l.Detail == Brief {
		l.Printed.Reset()
	} else if l.Printed != nil && d.Text == "" {
		d.Text = l.Printed.Take()
	}
	if parent != nil {
		d.Slot = cmp.Or(d.Slot, parent.Slot)
	}
	if d.Kind == Parameter {
		if parent.Parameters = append(parent.Parameters, d); !d.KeywordOnly {
			d.Position = len(parent.Parameters)
		}
	}
	if l.Wants(parent, d.Kind, d.Role) {
		l.all = append(l.all, d)
	}
	return d
}

// Join returns the Text of a declaration from its parts, if Detail needs one.
func (l *List) Join(parts ...string) string {
	if l.Detail == Brief {
		return ""
	}
	return strings.Join(parts, "")
}

// NewType returns a type that is valid for as long as the declarations are. brackets may be nil.
func (l *List) NewType(kind TypeKind, name string, brackets *Brackets, args ...*Type) *Type {
	t := l.types.next()
	*t = Type{kind, name, append(t.Args[:0], args...), brackets}
	return t
}

// Leaf is [List.NewType] for a type that is only a name.
func (l *List) Leaf(name string) *Type { return l.NewType(NamedType, name, nil) }

// Wants reports whether the list's Detail takes a declaration.
func (l *List) Wants(parent *Declaration, kind Kind, role Role) bool {
	return role != Implied || l.Detail == Complete || l.Detail == Brief && kind == Constructor && parent.Slot == ResourceSlot
}

// Imply adds a declaration that is [Implied], with its parameters.
func (l *List) Imply(parent *Declaration, kind Kind, name string, typ *Type, parameters ...Declaration) *Declaration {
	d := l.Add(parent, Declaration{Kind: kind, Name: name, Type: typ})
	for _, p := range parameters {
		l.Add(d, p)
	}
	return d
}

// Param returns a parameter that is [Implied].
func Param(name string, typ *Type) Declaration {
	return Declaration{Kind: Parameter, Name: name, Type: typ}
}

// InModule returns the parent for what a module declares. Its path is empty for the package's root.
func (l *List) InModule(path string) *Declaration {
	d := l.declarations.next()
	*d = Declaration{Kind: Module, Name: path}
	return d
}

// InClass returns the parent for what one definition adds to the class of another, as a method does.
func InClass(module *Declaration, name string) *Declaration {
	return &Declaration{Kind: Class, Name: name, Parent: module}
}
