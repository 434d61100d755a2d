package python

import (
	"slices"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/names"
	"github.com/sdkforge/sdkforge/gen/internal/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// plainResultName is the property in which a provider returns a plain value that is not an object.
const plainResultName = "res"

func (b *builder) buildMethod(r *resource, def *schema.Method, name string) *method {
	f, s := def.Function, &b.speller
	m := &method{def: f, owner: r, name: name, returns: "None"}
	b.methods[&f.Definition] = m
	inputs := slices.DeleteFunc(slices.Clone(reach.Properties(f.Inputs)), func(p *schema.Property) bool { return p.Name == "__self__" })
	for _, arg := range requiredFirst(b.nameMembers(inputs, reservedInClass)) {
		p := arg.prop
		m.params = append(m.params, param{
			prop: p, name: arg.name, key: p.Name,
			annotation: s.property(p.Type, !p.Required, position{kind: argsClass}),
			value:      s.withWireNames(p, arg.name, argsClass),
		})
	}

	results := methodResults(f)
	if f.Returns == nil || f.Returns.Kind != schema.KindObject && !f.Returns.Plain {
		return m
	}
	m.result = &class{binding: binding{name: resultName(r, def)}, kind: resultClass}
	s.fill(m.result, b.nameMembers(results, reservedInClass))
	m.plain = f.Returns.Plain
	if f.Returns.Object != nil {
		m.result.doc = f.Returns.Object.Description
	}
	m.returns = `"` + r.class.name + "." + m.result.name + `"`
	if f.Returns.Object == nil || b.options.LiftSingleValueMethodReturns && len(results) == 1 && !m.plain {
		m.pick, m.returns = m.result.fields[0].name, s.loose(results[0].Type)
	}
	if !m.plain {
		m.returns = "pulumi.Output[" + m.returns + "]"
	}
	return m
}

func methodResults(f *schema.Function) []*schema.Property {
	switch {
	case f.Returns == nil:
		return nil
	case f.Returns.Kind == schema.KindObject:
		return f.Returns.Object.Properties
	}
	return []*schema.Property{{Name: plainResultName, Type: f.Returns, Required: true, Pos: f.Pos}}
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
		return slices.ContainsFunc(reach.Properties(m.Function.Inputs), hides) || slices.ContainsFunc(methodResults(m.Function), hides)
	})
}
