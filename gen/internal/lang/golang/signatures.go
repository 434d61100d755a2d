package golang

import "github.com/sdkforge/sdkforge/gen/internal/core/wire"

// The signatures that both the printers and the symbols show. Each takes the qualify of [ref.spell].

func contextParameter(pkg *goPackage, qualify func(*goPackage) string) string {
	return "(ctx *" + qualify(pkg.catalog.library.runtime) + "Context"
}

func (f *function) parameterList(qualify func(*goPackage) string, args string, typeOf func(*field) ref) string {
	const options = ", opts ...pulumi.InvokeOption)"
	list := contextParameter(f.pkg, qualify)
	if f.def.Inputs != nil && !f.def.MultiArgument {
		return list + ", args " + args + options
	}
	for i, parameter := range f.parameters {
		list += ", " + parameter + " " + typeOf(&f.args[i]).spell(qualify)
	}
	return list + options
}

// directResult is "" for a function that returns only an error.
func (f *function) directResult(qualify func(*goPackage) string) string {
	switch {
	case f.result != nil:
		return f.result.as(plainForm).inside(pointerTo).spell(qualify)
	case f.value != nil:
		return f.value.plain.spell(qualify)
	default:
		return ""
	}
}

func (f *function) directSignature(qualify func(*goPackage) string) string {
	signature := "func " + f.name + f.parameterList(qualify, "*"+f.argsType, func(arg *field) ref { return arg.plain })
	if result := f.directResult(qualify); result != "" {
		return signature + " (" + result + ", error)"
	}
	return signature + " error"
}

func (f *function) outputResult(qualify func(*goPackage) string) string {
	if f.result != nil {
		return f.result.as(outputForm).spell(qualify)
	}
	return f.value.output.as(outputForm).spell(qualify)
}

func (f *function) outputSignature(qualify func(*goPackage) string) string {
	return "func " + f.name + "Output" + f.parameterList(qualify, f.outputArgsType, func(arg *field) ref { return arg.input }) + " " + f.outputResult(qualify)
}

// result is "" for a method that returns only an error.
func (m *method) result(r *resource, qualify func(*goPackage) string) string {
	switch m.Style {
	case wire.ReturnsResult:
		return qualify(r.pkg) + m.resultType + "Output"
	case wire.ReturnsLifted:
		return m.results[0].output.as(outputForm).spell(qualify)
	case wire.ReturnsPlainResult:
		return qualify(r.pkg) + m.resultType
	case wire.ReturnsPlainValue:
		return m.results[0].plain.spell(qualify)
	default:
		return ""
	}
}

func (m *method) signature(r *resource, qualify func(*goPackage) string) string {
	signature := "func (r *" + r.name + ") " + m.name + contextParameter(r.pkg, qualify)
	if len(m.args) > 0 {
		signature += ", args *" + m.argsType
	}
	if result := m.result(r, qualify); result != "" {
		return signature + ") (result " + result + ", err error)"
	}
	return signature + ") error"
}

func (r *resource) constructorSignature() string {
	return "func " + r.constructor + "(ctx *pulumi.Context, name string, args *" + r.name + "Args, opts ...pulumi.ResourceOption) (*" + r.name + ", error)"
}

func (r *resource) getterSignature() string {
	return "func " + r.getter + "(ctx *pulumi.Context, name string, id pulumi.IDInput, state *" + r.name + "State, opts ...pulumi.ResourceOption) (*" + r.name + ", error)"
}

func (r *resource) existsSignature() string {
	return "func " + r.exists + "(ctx *pulumi.Context, id pulumi.StringInput, state *" + r.name + "State, opts ...pulumi.ResourceOption) pulumi.BoolOutput"
}

// pointerSignature is for the function that makes a PtrInput of an object's Args or an enum's primitive value.
func pointerSignature(pointer *family) string {
	if primitive := pointer.elem.primitive; primitive != nil {
		return "func " + pointer.name + "(v " + predeclaredNames[primitive.kind] + ") " + pointer.name + "Input"
	}
	return "func " + pointer.name + "(v *" + pointer.elem.name + "Args) " + pointer.name + "Input"
}
