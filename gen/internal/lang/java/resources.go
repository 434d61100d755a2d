package java

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A resource is the class of a custom resource, a component or a provider.
type resource struct {
	class
	def  *schema.Resource
	args dataClass
	// state is nil if the schema has none.
	state *dataClass

	outputs []member
	methods []*function
	// base is the runtime's class that this one extends, and options the class of its options.
	base, options               *class
	secretOutputs, replacePaths []string
}

func (n *namer) placeResources() {
	for _, def := range reach.Resources(n.pkg) {
		r := &resource{def: def, args: dataClass{base: resourceArgsClass}}
		r.deprecated, n.resourceOf[def] = def.Deprecation != "", r
		wish := claim(className(def.Name), "Resource", def.Name, def.Pos)
		if def.IsProvider {
			wish = claim("Provider", "Resource", "Provider", def.Pos)
		}
		wish.Suffixes = []string{"Args"}
		n.packageOf(&def.Definition, "").place(&r.class, wish)
	}
}

// placeResourceData places the classes that are named after their resources.
func (n *namer) placeResourceData() {
	for _, def := range reach.Resources(n.pkg) {
		r := n.resourceOf[def]
		r.args.pkg, r.args.name = r.pkg, r.name+"Args"
		if def.State != nil && !def.IsOverlay {
			r.state = &dataClass{base: resourceArgsClass}
			n.packageOf(&def.Definition, inputsPackage).
				place(&r.state.class, names.Claim{Want: r.name + "State", Fallback: r.name + "ResourceState", Source: r.name + "State", Pos: def.Pos})
		}
	}
}

func (b *builder) buildResources() {
	for _, def := range reach.Resources(b.pkg) {
		if !def.IsOverlay && b.keep.Has(&def.Definition) {
			b.buildResource(b.resourceOf[def])
		}
	}
}

func (b *builder) buildResource(r *resource) {
	def := r.def
	b.resources = append(b.resources, r)
	r.base, r.options = customClass, customOptionsClass
	switch {
	case def.IsProvider:
		r.base = providerClass
	case def.IsComponent:
		r.base, r.options = componentClass, componentOptionsClass
	}
	// A component's options have no such list.
	if r.base != componentClass {
		r.secretOutputs = b.secrets.StoredOutputs(def)
	}
	b.usesLookups = b.usesLookups || wire.IsCustom(r.def) && !b.req.NoNestedSecrets
	r.replacePaths = b.req.Facts.ReplacePaths(def, &b.problems)

	b.buildInputs(r)
	if r.state != nil {
		b.buildArguments(r.state, def.State.Properties, argsForm)
	}

	b.members.Reserved = isInherited
	r.outputs = b.buildMembers(def.Outputs, outputForm, isResourceMethod)
	for i := range r.outputs {
		// The runtime tells a resource's fields apart by their names, those of its own classes included.
		if m := &r.outputs[i]; m.prop.Name == "id" {
			m.field = "id"
		} else if m.field == "id" || m.field == "urn" {
			m.field = b.privateName(m.field)
		}
	}
	b.addReaders(r.outputs, r.name)
	b.markOutputs(r)
	b.nameMethods(r)
	b.members.Reserved = nil
	b.buildMethods(r)
}

func (b *builder) buildInputs(r *resource) {
	b.buildData(&r.args, r.def.Inputs, argsForm)
	for i := range r.args.members {
		m := &r.args.members[i]
		if m.prop.Const != nil {
			m.edit().constant = constantOf(m.prop.Const, m.typ)
		}
		if r.def.IsProvider && !wire.IsText(m.prop.Type) {
			m.edit().json, b.usesProviderInputs = true, true
			b.addSentField(m)
		}
	}
	b.markInputs(&r.args, b.secrets.Input)
}
