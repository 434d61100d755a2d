package nodejs

import (
	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A method belongs to a resource's class. Its interfaces are in a namespace of the class's name.
type method struct {
	wire.Call
	def          *schema.Function
	name         string
	args, result iface
	argsOptional bool
	returns      *tsType
	warning      string
	values       []value
	// secret marks the result. note ends the doc comment of a method that cannot.
	secret bool
	note   string
}

// buildMethods names the methods in b.members, which holds the names of the class's outputs.
func (b *builder) buildMethods(r *resource) {
	var batch, interfaces names.Batch
	for _, def := range r.def.Methods {
		m := &method{Call: wire.CallOf(def.Function, b.opts.LiftSingleValueReturns), def: def.Function}
		r.methods = append(r.methods, m)
		c := claim(names.Camel(def.Name), "_", m.def.Pos)
		batch.Add(&m.name, c)

		stem := names.UpperFirst(def.Name)
		if len(m.Inputs) > 0 {
			interfaces.Add(&m.args.name, typeClaim(stem+"Args", "_", m.def.Pos))
		}
		if m.Style != wire.ReturnsNothing && !m.Style.IsSingle() {
			interfaces.Add(&m.result.name, typeClaim(stem+"Result", "_", m.def.Pos))
		}
	}
	b.members.Reserved = func(name string) bool {
		return r.inherits(name) || wire.IsIdentity(r.def, name) || name == "constructor" || name == "hasOwnProperty" || name == "then"
	}
	batch.Settle(&b.members)
	b.members.Reserved = r.inherits

	scope := newScope(strcase.ToCamel, func(name string) bool { return name == r.name }, &b.problems)
	interfaces.Settle(&scope)
	for _, m := range r.methods {
		b.buildMethod(r, m)
	}
}

func (b *builder) buildMethod(r *resource, m *method) {
	m.warning = b.warning(r.name+"."+m.name, &m.def.Definition)
	m.argsOptional = reach.AllOptional(m.Inputs)
	if m.args.exists() {
		m.args.doc = m.def.Inputs.Description
		b.fill(&m.args, m.Inputs, usage{argsSide, &r.def.Definition})
	}

	for _, p := range m.Inputs {
		m.values = append(m.values, newValue(p, steps{}.marking(b.secrets.Argument(p))))
	}

	returns, read := m.def.Returns, usage{side: outputSide}
	switch {
	case m.Style == wire.ReturnsNothing:
		m.returns = voidType
		return
	case m.Style.IsSingle():
		m.returns = b.typeOf(returns, read, false)
	default:
		m.result.doc = returns.Object.Description
		b.fill(&m.result, m.Results, read)
		m.returns = named(ref{&r.unit, r.name + "." + m.result.name})
		if m.Style == wire.ReturnsLifted {
			m.returns = b.typeOf(m.Results[0].Type, read, !m.Results[0].Required)
		}
	}
	if m.Style.IsPlain() {
		m.returns, m.note = wrap(tsPromise, m.returns), b.secrets.PlainResultNote(m.def, "pulumi.secret")
	} else {
		m.returns, m.secret = wrap(tsOutput, m.returns), b.secrets.Result(m.def)
	}
}
