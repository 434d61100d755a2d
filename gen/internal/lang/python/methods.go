package python

import (
	"slices"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

func (b *builder) buildMethod(r *resource, def *schema.Method, name string) *method {
	f, s := def.Function, &b.speller
	m := &method{def: f, owner: r, name: name, returns: "None"}
	b.methods[&f.Definition] = m
	call := wire.CallOf(f, b.options.LiftSingleValueMethodReturns)
	for _, arg := range requiredFirst(b.nameMembers(call.Inputs, reservedInClass)) {
		p := arg.prop
		m.params = append(m.params, param{
			prop: p, name: arg.name, key: p.Name,
			annotation: s.text(s.methodParam(p)),
			value:      s.withWireNames(p, b.withSecrets(b.secrets.Argument, p, arg.name), argsClass),
		})
	}

	// Pulumi's Python SDKs drop an Output that is no object.
	if call.Style == wire.ReturnsNothing || call.Style == wire.ReturnsValue {
		return m
	}
	m.result = &class{binding: binding{name: resultName(r, def)}, kind: resultClass}
	s.fill(m.result, b.nameMembers(call.Results, reservedInClass))
	m.plain = call.Style.IsPlain()
	if f.Returns.Object != nil {
		m.result.doc = f.Returns.Object.Description
	}
	m.returns = `"` + r.class.name + "." + m.result.name + `"`
	if call.Style == wire.ReturnsPlainValue || call.Style == wire.ReturnsLifted {
		m.pick, m.returns = m.result.fields[0].name, s.text(s.loose(call.Results[0].Type))
	}
	if m.plain {
		m.note = b.secrets.PlainResultNote(f, "pulumi.Output.secret")
	} else {
		m.returns, m.secret = "pulumi.Output["+m.returns+"]", b.secrets.Result(f)
	}
	return m
}

func (s *speller) methodParam(p *schema.Property) *api.Type {
	return s.property(p.Type, !p.Required, position{kind: argsClass})
}

// resultName names the class, inside the resource's, that a method returns.
func resultName(r *resource, def *schema.Method) string {
	name := escapeKeyword(pascalCase(def.Name)) + "Result"
	if !isIdentifier(name) || reservedInFile(name) {
		name = strcase.ToCamel(names.Words(def.Name)) + "Result"
	}
	for slices.ContainsFunc(r.methods, func(m *method) bool { return m.result != nil && m.result.name == name }) {
		name += "_"
	}
	return name
}

// methodsShadow reports whether a parameter or a result of a resource's methods hides a builtin.
func methodsShadow(r *schema.Resource) bool {
	hides := func(p *schema.Property) bool { return shadows(snakeCase(p.Name)) }
	return slices.ContainsFunc(r.Methods, func(m *schema.Method) bool {
		call := wire.CallOf(m.Function, false)
		return slices.ContainsFunc(call.Inputs, hides) || slices.ContainsFunc(call.Results, hides)
	})
}
