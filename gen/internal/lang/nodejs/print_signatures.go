package nodejs

import "slices"

// A signature is a function, a method or a constructor as a .d.ts file has it.
type signature struct {
	// modifiers stand before the name, and end in a space.
	modifiers, name string
	params          []param
	// returns is nil for a constructor.
	returns *tsType
}

func (f *filePrinter) signature(s signature) {
	f.Start(s.modifiers, s.name, "(")
	for i, p := range s.params {
		if i > 0 {
			f.Text(", ")
		}
		f.param(p)
	}
	if f.Text(")"); s.returns != nil {
		f.Text(": ")
		f.typ(s.returns)
	}
	f.End(";")
}

func (f *filePrinter) param(p param) {
	f.Text(p.name, colon(p.optional))
	f.typ(p.typ)
}

// fixedParam returns a parameter that is no property of the schema.
func fixedParam(name string, typ *tsType, optional bool) param {
	return param{member{typ: typ, optional: optional}, name}
}

func optionsParam(typeName string) param {
	return fixedParam("opts", pulumiUnit.typeIn(typeName), true)
}

// typeIn returns the type that a unit declares under a name.
func (u *unit) typeIn(name string) *tsType { return named(ref{u, name}) }

func (r *resource) constructorSignature() signature {
	return signature{name: "constructor", params: []param{
		fixedParam("name", stringType, false), fixedParam("args", r.typeIn(r.args.name), r.argsOptional), optionsParam(r.optionsType),
	}}
}

func (r *resource) getSignature() signature {
	return r.lookupSignature("get", r.typeIn(r.name), fixedParam("name", stringType, false), fixedParam("id", inputOf(pulumiUnit.typeIn("ID")), false))
}

func (r *resource) existsSignature() signature {
	return r.lookupSignature("exists", wrap(tsOutput, booleanType), fixedParam("id", inputOf(stringType), false))
}

func (r *resource) lookupSignature(name string, returns *tsType, params ...param) signature {
	if r.hasState() {
		params = append(params, fixedParam("state", r.typeIn(r.state.name), true))
	}
	return signature{"static ", name, append(params, optionsParam(r.optionsType)), returns}
}

func (m *method) signature(r *resource) signature {
	s := signature{name: m.name, returns: m.returns}
	if m.args.exists() {
		s.params = []param{fixedParam("args", r.typeIn(r.name+"."+m.args.name), m.argsOptional)}
	}
	return s
}

const exportedFunction = "export declare function "

func (fn *function) signature(form *form) signature {
	params := slices.Clip(form.params)
	if form.args != nil {
		params = []param{fixedParam("args", fn.typeIn(form.args.name), form.argsOptional)}
	}
	return signature{exportedFunction, form.name, append(params, optionsParam(form.optionsType)), form.returns}
}

func (s *shape) provideDefaultsSignature() signature {
	own := s.home.typeIn(s.name)
	return signature{exportedFunction, s.provideDefaults, []param{fixedParam("val", own, false)}, own}
}
