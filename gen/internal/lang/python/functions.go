package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

func (b *builder) buildFunction(n *functionNames) *function {
	def, s := n.def, &b.speller
	f := &function{functionNames: n}
	f.source = source{module: n.home, shadowed: shadows(n.direct.name) || shadows(n.typ.name)}
	args := b.nameMembers(reach.Properties(def.Inputs), reservedInFunction, n.typ.name)
	var results []member
	if n.typ.name != "" {
		results = b.nameMembers(def.Returns.Object.Properties, reservedInClass)
	}
	f.spelling = s.enter(&f.source, anyShadows(args) || anyShadows(results))

	var returns, awaited string
	switch {
	case def.Returns == nil:
		s.need(typingAwaitable)
		returns = f.spelling.typing + "Awaitable[None]"
	case n.typ.name != "":
		f.result = s.fill(&class{binding: n.typ, kind: resultClass, doc: def.Returns.Object.Description}, results)
		returns, awaited = n.awaitable.name, n.typ.name
	default:
		returns = s.text(s.loose(def.Returns))
		awaited = returns
	}

	optional := f.spelling.typing + "Optional"
	if n.direct.name != "" {
		s.need(typingOptional)
		f.forms = append(f.forms, form{
			binding: n.direct, params: b.functionParams(args, false), returns: returns,
			options: optional + "[pulumi.InvokeOptions]", note: b.secrets.DirectFormNote(def, n.output.export),
		})
	}
	if n.output.name != "" {
		s.need(typingOptional | typingUnion)
		f.forms = append(f.forms, form{
			binding: n.output, isOutput: true, params: b.functionParams(args, true), returns: "pulumi.Output[" + awaited + "]",
			options: optional + "[" + f.spelling.typing + "Union[pulumi.InvokeOptions, pulumi.InvokeOutputOptions]]", secret: b.secrets.Result(def),
		})
	}
	return f
}

func (b *builder) functionParams(args []member, isOutput bool) []param {
	s, params := &b.speller, make([]param, len(args))
	for i, arg := range args {
		p, value := arg.prop, arg.name
		if isOutput {
			value = b.withSecrets(b.secrets.Argument, p, value)
		}
		params[i] = param{
			prop: p, name: arg.name, key: p.Name, fallbacks: fallbacks(p),
			annotation: s.text(s.functionParam(p, isOutput)), value: s.withWireNames(p, value, plainClass),
		}
	}
	return params
}

func (s *speller) functionParam(p *schema.Property, isOutput bool) *api.Type {
	t := s.property(p.Type, true, position{kind: plainClass, lenient: true})
	if !isOutput || p.Required && s.isAny(p.Type) {
		return t
	}
	return s.input(t)
}

// withWireNames returns the expression for a value that the runtime sends without knowing its type.
func (s *speller) withWireNames(p *schema.Property, value string, kind classKind) string {
	if shape := s.shape(p.Type, kind); shape != nil {
		return "_nested.with_wire_names(" + value + ", " + s.text(shape) + ")"
	}
	return value
}
