package api

import (
	"cmp"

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
type Detail bool

// The details. Most of an SDK's declarations are [Implied], so leaving those out saves most of the time.
const (
	Essential Detail = false
	Complete  Detail = true
)

// A List collects the declarations of one definition.
type List struct {
	// Detail lets a declarer skip the work for what [List.Add] would drop.
	Detail Detail
	Docs   *describe.Filter
	// Printed, if set, is where a declarer prints each declaration before it adds it. That is then its Text.
	Printed *printer.Printer

	def *schema.Definition
	all []*Declaration
}

// Declare returns the declarations of a definition, each after its parent. A parent is missing from them
// if it is a module, if it belongs to another definition, or if detail leaves it out.
func Declare(def *schema.Definition, detail Detail, newDeclarer func(*List) Declarer) []*Declaration {
	l := &List{Detail: detail, def: def}
	declarer := newDeclarer(l)
	switch f := reach.AsFunction(def); {
	case def == &def.Package.Config.Definition:
		declarer.Package()
	case f != nil && f.Receiver != nil:
		declarer.Method(f)
	case f != nil:
		declarer.Function(f)
	case reach.AsObject(def) != nil:
		declarer.Object(reach.AsObject(def))
	case def.IsOverlay:
	case reach.AsEnum(def) != nil:
		declarer.Enum(reach.AsEnum(def))
	default:
		declarer.Resource(reach.AsResource(def))
	}
	return l.all
}

// Add adds a declaration to a parent, which may be nil. Slot defaults to the parent's. Omissible, and
// the Position of a parameter, follow from the rest: where they do not, change them in the result.
func (l *List) Add(parent *Declaration, d Declaration) *Declaration {
	d.Parent, d.Definition, d.docs, d.Omissible = parent, l.def, l.Docs, d.Optional
	if l.Printed != nil && d.Text == "" {
		d.Text = l.Printed.Take()
	}
	if parent != nil {
		d.Slot = cmp.Or(d.Slot, parent.Slot)
	}
	if d.Kind == Parameter {
		if parent.Parameters = append(parent.Parameters, &d); !d.KeywordOnly {
			d.Position = len(parent.Parameters)
		}
	}
	if d.Role != Implied || l.Detail == Complete {
		l.all = append(l.all, &d)
	}
	return &d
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
func InModule(path string) *Declaration { return &Declaration{Kind: Module, Name: path} }

// InClass returns the parent for what one definition adds to the class of another, as a method does.
func InClass(module *Declaration, name string) *Declaration {
	return &Declaration{Kind: Class, Name: name, Parent: module}
}
