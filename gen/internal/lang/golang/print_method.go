package golang

import "github.com/sdkforge/sdkforge/gen/internal/core/wire"

func (p *filePrinter) method(r *resource, m *method) {
	p.docComment(p.notedComment(m.def.Description, m.note, m.def.Deprecation))
	p.openFunction(m.signature(r))
	failure := ""
	if m.Style != wire.ReturnsNothing {
		failure = "result, "
	}
	call, args, output := "Call", "nil", m.resultType+"Output"
	if p.parameterized() {
		call = "CallPackage"
	}
	if len(m.args) > 0 {
		args = p.sent("args", m.sent)
	}
	ref, token := p.packageRef(failure), quote(m.def.Token)
	if m.Style == wire.ReturnsNothing {
		// Naming AnyOutput here would make the compiler instantiate every one of the runtime's Output types.
		p.Open("if _, err := ctx.", call, "(", token, ", ", args, ", pulumi.MapOutput{}, r", ref, "); err != nil {")
		p.Line("return err")
		p.Close("}")
		p.Line("return nil")
	} else {
		p.Line("out, err := ctx.", call, "(", token, ", ", args, ", ", output, "{}, r", ref, ")")
		p.returnOnError(failure)
		p.methodReturn(m, token)
	}
	p.Close("}")

	if len(m.args) > 0 {
		p.note(m.argsType, " holds the inputs of ", r.name, ".", m.name, ".")
		p.arguments(m.argsType, m.wireArgs, m.args)
	}
	if m.Style != wire.ReturnsNothing {
		p.methodResult(m)
	}
}

func (p *filePrinter) methodReturn(m *method, token string) {
	switch m.Style {
	case wire.ReturnsResult:
		p.Line("return ", p.hidden("out", m.secret), ".(", m.resultType, "Output), nil")
	case wire.ReturnsLifted:
		p.Line("return ", p.hidden("out", m.secret), ".(", m.resultType, "Output).", m.results[0].accessors().output, "(), nil")
	default:
		p.Line("value, err := internal.AwaitPlain(ctx, ", token, ", out)")
		p.returnOnError("result, ")
		if m.Style == wire.ReturnsPlainValue {
			p.Line("return value.(", m.resultType, ").", m.results[0].name, ", nil")
		} else {
			p.Line("return value.(", m.resultType, "), nil")
		}
	}
}

func (p *filePrinter) methodResult(m *method) {
	description := ""
	if o := resultObject(m.def); o != nil {
		description = o.Description
	}
	p.doc(description, "")
	p.structType(m.resultType, m.results, withTags|withComments)
	p.Blank()
	p.Line("type ", m.resultType, "Output struct{ *pulumi.OutputState }")
	p.elementType(m.resultType, "Output", spelling{name: m.resultType})
	p.accessors(m.resultType, m.results, "internal.Field", onOutput)
}
