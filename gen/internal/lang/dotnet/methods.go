package dotnet

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A method is a function that is called on a resource.
type method struct {
	def      *schema.Function
	owner    *resource
	wireName string
	call     wire.Call
	// args is nil if the method takes nothing, and result if it returns nothing.
	args, result *class

	// The builder sets the rest.

	name string
	// returns is nil if the method returns nothing.
	returns *csType
	// unwraps gives the caller the result's only member, and keeps the result's class internal.
	unwraps bool
	// secret marks what the method returns.
	secret bool
}

func (n *namer) placeMethods(r *resource) {
	for _, def := range r.def.Methods {
		f := def.Function
		// Pulumi's generator lifts a result only if it is written in place.
		lift := n.opts.LiftSingleValueReturns && f.Result() != nil
		m := &method{def: f, owner: r, wireName: def.Name, call: wire.CallOf(f, lift)}
		// The runtime cannot wait for a call, so a plain result comes in an Output too, and is lifted as any other is.
		m.unwraps = m.call.Style.IsSingle() || lift && len(m.call.Results) == 1
		if len(m.call.Inputs) > 0 {
			m.args = &class{home: r.home, def: &f.Definition}
		}
		if m.call.Style != wire.ReturnsNothing {
			m.result = &class{home: r.home, def: &f.Definition, internal: m.unwraps}
		}
		r.methods, n.methodOf[f] = append(r.methods, m), m
	}
	if len(r.methods) > 0 {
		n.withMethods[r.home] = append(n.withMethods[r.home], r)
	}
}

func (n *namer) claimMethodClasses(r *resource, m *method) {
	stem := strings.TrimPrefix(r.name, "@") + names.UpperFirst(m.wireName)
	if m.args != nil {
		n.batch.Add(&m.args.name, claim(stem, "Method", "Args", stem, m.def.Pos))
	}
	if m.result != nil {
		n.batch.Add(&m.result.name, claim(stem, "Method", "Result", stem, m.def.Pos))
	}
}

// methodClasses returns the classes of the arguments and the results of a resource's methods.
func (r *resource) methodClasses() []*class {
	var classes []*class
	for _, m := range r.methods {
		for _, c := range []*class{m.args, m.result} {
			if c != nil {
				classes = append(classes, c)
			}
		}
	}
	return classes
}

func (b *builder) buildMethod(m *method) {
	title := m.owner.name + "." + m.name
	if m.args != nil {
		m.args.doc = "The arguments of " + title + "."
		b.fillInputs(m.args, m.call.Inputs, inputUse{shape: argsShape, base: "CallArgs", usualNames: true})
	}
	if m.result == nil {
		return
	}
	m.result.doc = "The result of " + title + "."
	b.fillOutputs(m.result, m.call.Results)
	value := classType(m.result)
	if m.unwraps {
		only := m.result.members[0]
		value = only.typ.orNull(!only.prop.Required && only.prop.Type.Kind != schema.KindArray)
	}
	m.returns = generic("Output", value)
	if m.secret = b.secrets.Result(m.def); m.secret {
		b.helpers.use(secretsHelper)
	}
}
