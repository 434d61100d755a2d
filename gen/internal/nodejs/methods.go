package nodejs

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/gen/internal/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// receiver is the input that carries the resource on which a method is called.
const receiver = "__self__"

// A method belongs to a resource's class. Its interfaces are in a namespace of the class's name.
type method struct {
	def          *schema.Function
	name         string
	args, result iface
	argsOptional bool
	returns      *tsType
	warning      string
	// single says that the result is not an object, and so arrives wrapped in one.
	single bool
	// lifted is the only property of the result, if the method returns that in its place.
	lifted *schema.Property
}

func (m *method) plain() bool { return m.def.Returns != nil && m.def.Returns.Plain }

// buildMethods names the methods in b.members, which holds the names of the class's outputs.
func (b *builder) buildMethods(r *resource) {
	var batch, interfaces settlement
	for _, def := range r.def.Methods {
		m := &method{def: def.Function}
		r.methods = append(r.methods, m)
		c := claim(cgstrings.Camel(def.Name), "_", m.def.Pos)
		batch.add(&m.name, c)

		stem := cgstrings.UppercaseFirst(def.Name)
		if len(methodInputs(m.def)) > 0 {
			interfaces.add(&m.args.name, typeClaim(stem+"Args", "_", m.def.Pos))
		}
		if m.def.Returns != nil && m.def.Returns.Kind == schema.KindObject {
			interfaces.add(&m.result.name, typeClaim(stem+"Result", "_", m.def.Pos))
		}
	}
	b.members.Reserved = func(name string) bool {
		return r.inherits(name) || r.runtimeSupplies(name) || name == "constructor" || name == "hasOwnProperty" || name == "then"
	}
	batch.settle(&b.members)
	b.members.Reserved = r.inherits

	scope := newScope(upperCamel, func(name string) bool { return name == r.name }, &b.problems)
	interfaces.settle(&scope)
	for _, m := range r.methods {
		b.buildMethod(r, m)
	}
}

func methodInputs(f *schema.Function) []*schema.Property {
	return slices.DeleteFunc(slices.Clone(reach.Properties(f.Inputs)), func(p *schema.Property) bool { return p.Name == receiver })
}

func (b *builder) buildMethod(r *resource, m *method) {
	m.warning = b.warning(r.name+"."+m.name, &m.def.Definition)
	inputs := methodInputs(m.def)
	m.argsOptional = allOptional(inputs)
	if m.args.exists() {
		m.args.doc = m.def.Inputs.Description
		b.fill(&m.args, inputs, usage{argsSide, &r.def.Definition})
	}

	returns, read := m.def.Returns, usage{side: outputSide}
	switch {
	case returns == nil:
		m.returns = voidType
		return
	case !m.result.exists():
		m.returns, m.single = b.typeOf(returns, read, false), true
	default:
		properties := returns.Object.Properties
		m.result.doc = returns.Object.Description
		b.fill(&m.result, properties, read)
		m.returns = named(ref{&r.unit, r.name + "." + m.result.name})
		if b.opts.LiftSingleValueReturns && len(properties) == 1 && !m.plain() {
			m.lifted = properties[0]
			m.returns = b.typeOf(m.lifted.Type, read, !m.lifted.Required)
		}
	}
	if m.plain() {
		m.returns = wrap(tsPromise, m.returns)
	} else {
		m.returns = wrap(tsOutput, m.returns)
	}
}
