package golang

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A signature is a function or a method, for both the printers and the declarations.
type signature struct {
	// receiver is empty for a function.
	receiver, name string
	params         []parameter
	// result has no family if there is none. fails adds an error after it.
	result ref
	fails  bool
}

type parameter struct {
	name string
	typ  ref
	// prop is nil unless the parameter is an input of the schema.
	prop *schema.Property
}

// print writes the signature, up to the function's body. qualify is that of [ref.spell].
func (s signature) print(p *printer.Printer, qualify func(*goPackage) string) {
	typ := func(before string, r ref, after string) {
		t := r.spelling(qualify)
		p.Text(before, t.prefix, t.qualifier, t.name, t.suffix, after)
	}
	if p.Text("func "); s.receiver != "" {
		p.Text("(r *", s.receiver, ") ")
	}
	p.Text(s.name, "(")
	for i, param := range s.params {
		if i > 0 {
			p.Text(", ")
		}
		p.Text(param.name)
		typ(" ", param.typ, "")
	}
	switch {
	case s.result.family == nil:
		p.Text(") error")
	case !s.fails:
		typ(") ", s.result, "")
	case s.receiver != "":
		typ(") (result ", s.result, ", err error)")
	default:
		typ(") (", s.result, ", error)")
	}
}

// openFunction prints a signature, and indents the body that follows.
func (p *filePrinter) openFunction(s signature) {
	s.print(p.Printer, p.qualify)
	p.Open(" {")
}

// named returns a type that is in no family.
func (pkg *goPackage) named(name string) ref {
	return ref{family: &family{pkg: pkg, name: name, kind: schema.KindObject}}
}

// variadic is the prefix of a parameter that takes any number of values.
const variadic = "..."

var (
	// primitives are never derived from, as those of a library are, so all SDKs can share them.
	primitives = newBuiltins()

	ctxParameter    = parameter{name: "ctx", typ: runtimePackage.named("Context").inside(pointerTo)}
	invokeOptions   = parameter{name: "opts", typ: ref{prefix: variadic, family: runtimePackage.named("InvokeOption").family}}
	resourceOptions = parameter{name: "opts", typ: ref{prefix: variadic, family: runtimePackage.named("ResourceOption").family}}
	nameParameter   = parameter{name: "name", typ: primitives[schema.KindString].as(plainForm)}
	idParameter     = parameter{name: "id", typ: runtimePackage.named("ID").family.as(inputForm)}
)

func (f *function) parameterList(args ref, typeOf func(*field) ref) []parameter {
	params := append(make([]parameter, 0, 3), ctxParameter)
	if f.def.Inputs != nil && !f.def.MultiArgument {
		params = append(params, parameter{name: "args", typ: args})
	}
	for i, name := range f.parameters {
		params = append(params, parameter{name, typeOf(&f.args[i]), f.args[i].prop})
	}
	return append(params, invokeOptions)
}

func plainOf(f *field) ref  { return f.plain }
func inputOf(f *field) ref  { return f.input }
func outputOf(f *field) ref { return f.output.as(outputForm) }

func (f *function) directSignature() signature {
	s := signature{name: f.name, params: f.parameterList(f.pkg.named(f.argsType).inside(pointerTo), plainOf), fails: true}
	if f.result != nil {
		s.result = f.result.as(plainForm).inside(pointerTo)
	} else if f.value != nil {
		s.result = f.value.plain
	}
	return s
}

func (f *function) outputSignature() signature {
	s := signature{name: f.name + "Output", params: f.parameterList(f.pkg.named(f.outputArgsType), inputOf)}
	if f.result != nil {
		s.result = f.result.as(outputForm)
	} else {
		s.result = outputOf(f.value)
	}
	return s
}

func (m *method) signature(r *resource) signature {
	s := signature{receiver: r.name, name: m.name, params: []parameter{ctxParameter}, fails: true}
	if len(m.args) > 0 {
		s.params = append(s.params, parameter{name: "args", typ: r.pkg.named(m.argsType).inside(pointerTo)})
	}
	switch m.Style {
	case wire.ReturnsResult:
		s.result = r.pkg.named(m.resultType).family.as(outputForm)
	case wire.ReturnsLifted:
		s.result = outputOf(&m.results[0])
	case wire.ReturnsPlainResult:
		s.result = r.pkg.named(m.resultType)
	case wire.ReturnsPlainValue:
		s.result = m.results[0].plain
	}
	return s
}

func (r *resource) signatures() (constructor, getter, exists signature) {
	self, text := r.as(plainForm), parameter{name: "id", typ: primitives[schema.KindString].as(inputForm)}
	args, state := parameter{name: "args", typ: r.as(argsForm).inside(pointerTo)}, parameter{name: "state", typ: r.pkg.named(r.name + "State").inside(pointerTo)}
	return signature{name: r.constructor, params: []parameter{ctxParameter, nameParameter, args, resourceOptions}, result: self, fails: true},
		signature{name: r.getter, params: []parameter{ctxParameter, nameParameter, idParameter, state, resourceOptions}, result: self, fails: true},
		signature{name: r.exists, params: []parameter{ctxParameter, text, state, resourceOptions}, result: primitives[schema.KindBool].as(outputForm)}
}

// pointerSignature is for the function that makes a PtrInput of an object's Args or an enum's primitive value.
func pointerSignature(pointer *family) signature {
	value := pointer.elem.as(argsForm).inside(pointerTo)
	if primitive := pointer.elem.primitive; primitive != nil {
		value = primitive.as(plainForm)
	}
	return signature{name: pointer.name, params: []parameter{{name: "v", typ: value}}, result: pointer.as(inputForm)}
}
