package java

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A heading is a method or a constructor up to its body, for both the printers and the declarations.
type heading struct {
	// modifiers end in a space.
	modifiers string
	// result is nil for a constructor.
	result *javaType
	name   string
	params []parameter
}

type parameter struct {
	name     string
	typ      *javaType
	nullable bool
	// prop is nil unless the parameter is an input of the schema.
	prop *schema.Property
}

func (f *filePrinter) heading(h heading) {
	if f.Start(h.modifiers); h.result != nil {
		f.typ(h.result)
		f.Text(" ")
	}
	f.Text(h.name, "(")
	for i, p := range h.params {
		if i > 0 {
			f.Text(", ")
		}
		f.variable(p.typ, p.name, p.nullable)
	}
	f.Text(")")
}

// openMethod prints a heading, and indents the body that follows.
func (f *filePrinter) openMethod(h heading) {
	f.heading(h)
	f.openBody()
}

var (
	nameParameter = parameter{name: "name", typ: stringType}
	idParameter   = parameter{name: "id", typ: typeFrom(outputClass, stringType)}
)

func (r *resource) optionsParameter() parameter {
	return parameter{name: "options", typ: typeFrom(r.options), nullable: true}
}

// constructors returns those with a name, with arguments too, and with options too.
func (r *resource) constructors() (list [3]heading) {
	params := []parameter{nameParameter, {name: "args", typ: typeFrom(&r.args.class), nullable: reach.AllOptional(r.def.Inputs)}, r.optionsParameter()}
	for i := range list {
		list[i] = heading{modifiers: "public ", name: r.name, params: params[:i+1]}
	}
	return list
}

func (r *resource) getHeading() heading {
	params := []parameter{nameParameter, idParameter}
	if r.state != nil {
		params = append(params, parameter{name: "state", typ: typeFrom(&r.state.class), nullable: true})
	}
	return heading{"public static ", typeFrom(&r.class), "get", append(params, r.optionsParameter())}
}

// noResult is the keyword void, where voidType is the class Void.
var noResult = typeFrom(standard(javaLang, "void"))

// resultType returns what one overload returns.
func (fn *function) resultType(s signature) *javaType {
	switch {
	case fn.def.Receiver != nil && fn.returns == voidType:
		return noResult
	case s.future:
		return typeFrom(futureClass, fn.returns)
	default:
		return typeFrom(outputClass, fn.returns)
	}
}

func (fn *function) heading(s signature) heading {
	h, options := heading{modifiers: "public static ", result: fn.resultType(s), name: s.name}, "options"
	if fn.def.Receiver != nil {
		h.modifiers = "public "
	}
	switch {
	case s.takes == byPosition:
		for _, m := range s.args.members {
			h.params = append(h.params, parameter{m.field, m.typ.value(), !m.prop.Required, m.prop})
		}
		options = "options$" // An input may have the name.
	case s.takes == argsObject && s.args == nil:
		h.params = []parameter{{name: "args", typ: typeFrom(invokeArgsClass)}}
	case s.takes == argsObject:
		h.params = []parameter{{name: "args", typ: typeFrom(&s.args.class)}}
	}
	if s.options != nil {
		h.params = append(h.params, parameter{name: options, typ: typeFrom(s.options)})
	}
	return h
}
