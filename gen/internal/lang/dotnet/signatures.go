package dotnet

import (
	"cmp"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A signature is a method or a constructor, for both the printers and the declarations.
type signature struct {
	// modifiers end in a space.
	modifiers string
	// returns is nil for a constructor.
	returns *csType
	name    string
	params  []parameter
}

type parameter struct {
	name string
	typ  *csType
	// optional gives the parameter the default null.
	optional bool
	// prop is nil unless the parameter is an input of the schema.
	prop *schema.Property
}

// fixedParameter returns a parameter that is no input of the schema.
func fixedParameter(name string, typ *csType, optional bool) parameter {
	return parameter{name: name, typ: typ.orNull(optional), optional: optional}
}

func (f *filePrinter) signature(s signature) {
	if f.Start(s.modifiers); s.returns != nil {
		f.typ(s.returns)
		f.Text(" ")
	}
	f.Text(s.name, "(")
	for i, p := range s.params {
		f.Text(choose(i > 0, ", ", ""))
		f.parameter(p)
	}
	f.End(")")
}

func (f *filePrinter) parameter(p parameter) {
	f.typ(p.typ)
	f.Text(" ", p.name, choose(p.optional, " = null", ""))
}

// nearby returns the type of a class that is in the same file as what names it.
func nearby(c *class) *csType { return &csType{class: c, name: c.name} }

func (r *resource) constructorSignature() signature {
	return signature{modifiers: "public ", name: r.name, params: []parameter{
		fixedParameter("name", stringType, false), fixedParameter("args", classType(r.args), r.argsOptional), fixedParameter("options", runtimeType(r.optionsType), true),
	}}
}

func (r *resource) lookupSignature() signature {
	params := []parameter{fixedParameter("name", stringType, false), fixedParameter("id", generic("Input", stringType), false)}
	if r.state != nil {
		params = append(params, fixedParameter("state", classType(r.state), true))
	}
	return signature{"public static ", nearby(r.class), lookupMethod, append(params, fixedParameter("options", runtimeType(r.optionsType), true))}
}

var voidType = &csType{name: "void"}

func (m *method) signature() signature {
	s := signature{modifiers: public(m.hides()), returns: cmp.Or(m.returns, voidType), name: m.name}
	if m.args != nil {
		s.params = []parameter{fixedParameter("args", nearby(m.args), reach.AllOptional(m.call.Inputs))}
	}
	return s
}

func (f *form) signature() signature {
	var params []parameter
	if f.args != nil {
		params = append(params, fixedParameter("args", nearby(f.args), f.argsOptional))
	}
	for i, p := range f.params {
		params = append(params, parameter{p.name, p.typ.orNull(p.nullable), i >= f.firstOptional, p.prop})
	}
	return signature{"public static ", f.returns, f.name, append(params, fixedParameter(f.options, runtimeType(f.optionsType), f.optionsType != outputOptions))}
}
