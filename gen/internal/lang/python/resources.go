package python

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// resourceMembers is a resource's properties and methods with their names.
type resourceMembers struct {
	inputs, outputs, state []member
	methods                []string
}

func (b *builder) buildResource(n *resourceNames) *resource {
	def := n.def
	r := &resource{resourceNames: n}
	r.source = source{module: n.home, shadowed: shadows(n.class.name)}
	if b.options.Compatibility != kubernetes20 {
		r.deprecation = def.Deprecation
	}
	members := b.nameResourceMembers(n)
	shadowed := anyShadows(members.inputs) || anyShadows(members.outputs) || anyShadows(members.state) ||
		slices.ContainsFunc(members.methods, shadows) || methodsShadow(def)
	s := &b.speller
	r.spelling = s.enter(&r.source, shadowed)
	s.need(typingOptional | typingOverload)

	doc := "The arguments for creating the resource " + n.class.name + "."
	r.args = s.fill(&class{binding: n.args, kind: argsClass, doc: doc}, requiredFirst(slices.Clone(members.inputs)))
	r.inputs, r.outputs = make([]param, 0, len(members.inputs)), make([]field, 0, len(members.outputs))
	for _, m := range members.inputs {
		p := s.resourceParam(m, m.prop.Const, "resource_name", "opts")
		p.fallbacks, p.value = fallbacks(m.prop), b.inputValue(def, p)
		r.inputs = append(r.inputs, p)
	}
	r.secretOutputs = b.secrets.StoredOutputs(def)
	hidden := b.secrets.ReceivedOutputs(def)
	for _, m := range members.outputs {
		r.outputs = append(r.outputs, field{prop: m.prop, name: m.name, getter: s.text(s.resourceOutput(m.prop))})
		if slices.Contains(hidden, m.prop.Name) {
			r.hiddenOutputs = append(r.hiddenOutputs, m.name)
		}
	}
	r.computed = namesNotIn(members.outputs, members.inputs)
	r.replaceOnChanges = b.Facts.ReplacePaths(def, b.problems)
	if wire.IsCustom(def) {
		r.lookup = b.buildLookup(r, members)
	}
	for i, m := range def.Methods {
		r.methods = append(r.methods, b.buildMethod(r, m, members.methods[i]))
	}
	return r
}

// nameResourceMembers gives each wire name one Python name, whether it is an input, an output or
// state, because the runtime keeps them all in one dict. Methods come last: that dict would hide them.
func (b *builder) nameResourceMembers(n *resourceNames) resourceMembers {
	def := n.def
	inputs, usualInputs := b.usualMembers(def.Inputs, reservedInResource, n.class.name)
	outputs, usualOutputs := b.usualMembers(def.Outputs, reservedInResource, n.class.name)
	state, usualState := b.usualMembers(reach.Properties(def.State), reservedInResource, n.class.name)
	members := resourceMembers{inputs: inputs, outputs: outputs, state: state}
	if usualInputs && usualOutputs && usualState && !def.IsProvider && len(def.Methods) == 0 {
		return members
	}

	b.startScope(reservedInResource, n.class.name)
	if def.IsProvider && slices.ContainsFunc(def.Outputs, func(p *schema.Property) bool { return snakeCase(p.Name) == "package" }) {
		// ProviderResource assigns to it, which a getter would refuse.
		b.scope.Take("package", schema.Pos{})
	}
	index := make(map[string]int, len(def.Outputs))
	for p := range reach.ResourceProperties(def) {
		if _, seen := index[p.Name]; !seen {
			index[p.Name] = len(b.claims)
			c := b.memberClaim(p)
			if c.Want == "resource_name" || c.Want == "opts" || c.Want == "id" || hidesEngineOutput(def, p.Name, c.Want) {
				c.Suffixes = []string{"_"}
			}
			b.claims = append(b.claims, c)
		}
	}
	for _, m := range def.Methods {
		b.claims = append(b.claims, claim(snakeCase(m.Name), m.Name, m.Function.Pos))
	}
	b.scope.Settle(b.claims)

	for _, list := range [][]member{inputs, outputs, state} {
		for i, m := range list {
			list[i].name = b.claims[index[m.prop.Name]].Name
		}
	}
	for i, m := range members.outputs {
		if hidesEngineOutput(def, m.prop.Name, m.name) {
			members.outputs[i].name += "_"
			b.problems.Warnf(m.prop.Pos, "the output %q is called %s_ in Python, because %s is the engine's", m.prop.Name, m.name, m.name)
		}
	}
	for _, c := range b.claims[len(index):] {
		members.methods = append(members.methods, c.Name)
	}
	return members
}

// hidesEngineOutput reports whether a resource has an output such as "Id" or "URN" whose Python name is that of one
// which the engine gives. The runtime would not store it. An input of that name is sent all the same, and keeps the name.
func hidesEngineOutput(def *schema.Resource, wireName, name string) bool {
	return name != wireName && wire.IsIdentity(def, name) &&
		slices.ContainsFunc(def.Outputs, func(p *schema.Property) bool { return p.Name == wireName })
}

// resourceParam returns the parameter for a member, beside the fixed parameters of a signature.
func (s *speller) resourceParam(m member, constant any, fixed ...string) param {
	p := param{prop: m.prop, name: m.name, key: m.name}
	if slices.Contains(fixed, m.name) {
		p.name += "_"
	}
	p.annotation = s.text(s.resourceInput(m.prop, constant))
	return p
}

func (s *speller) resourceInput(p *schema.Property, constant any) *api.Type {
	return s.property(p.Type, true, position{kind: argsClass, lenient: true, constant: constant})
}

// inputValue returns the expression that is sent for an input.
func (b *builder) inputValue(def *schema.Resource, p param) string {
	value := p.name
	if p.prop.Const != nil {
		value = literal(p.prop.Const)
	}
	if p.prop.Secret {
		// Pulumi's SDKs send such an input even if it is an Output with no value, so deployed resources have it.
		value = "_utilities.secret(" + value + ")"
	} else {
		value = b.withSecrets(b.secrets.Input, p.prop, value)
	}
	if def.IsProvider && !wire.IsText(p.prop.Type) {
		return "_utilities.as_json(" + b.speller.withWireNames(p.prop, value, argsClass) + ")"
	}
	return b.withUnionKeys(p.prop, value)
}

func (b *builder) buildLookup(r *resource, members resourceMembers) *lookup {
	s := &b.speller
	l := &lookup{
		get:      newStatic("get", members),
		computed: namesNotIn(members.outputs, members.state),
	}
	if b.needs.Use(runtimes.Exists) {
		l.exists = newStatic("exists", members)
	}
	if len(members.state) > 0 {
		name := "_" + strings.TrimLeft(r.class.name, "_") + "State"
		l.state = s.fill(&class{binding: binding{name: name}, kind: argsClass, undocumented: true}, requiredFirst(slices.Clone(members.state)))
	}
	l.get.params, l.exists.params = make([]param, 0, len(members.state)), make([]param, 0, len(members.state))
	for _, m := range members.state {
		p := s.resourceParam(m, m.prop.Const, "resource_name", "opts", "id")
		p.value = b.withUnionKeys(m.prop, b.withSecrets(b.secrets.Argument, m.prop, p.name))
		l.get.params = append(l.get.params, p)
		if l.exists.name == "" {
			continue
		}

		if m.prop.Const != nil {
			p.annotation = s.resourceParam(m, nil).annotation
		}
		p.key, p.value = m.prop.Name, s.withWireNames(m.prop, p.value, argsClass)
		l.exists.params = append(l.exists.params, p)
	}
	return l
}

// newStatic names get or exists. A method of that name displaces it, and an output shares the name.
func newStatic(name string, members resourceMembers) static {
	isOutput := func() bool {
		return slices.ContainsFunc(members.outputs, func(m member) bool { return m.name == name })
	}
	for slices.Contains(members.methods, name) || strings.HasSuffix(name, "_") && isOutput() {
		name += "_"
	}
	if isOutput() {
		return static{name: "_static_" + name, public: name}
	}
	return static{name: name, public: name}
}

// namesNotIn returns the names of the members that others lacks. Both are sorted by wire name.
func namesNotIn(members, others []member) []string {
	list := make([]string, 0, max(len(members)-len(others), 0))
	for _, m := range members {
		i, found := slices.BinarySearchFunc(others, m.prop.Name, func(o member, name string) int { return strings.Compare(o.prop.Name, name) })
		if !found || others[i].name != m.name {
			list = append(list, m.name)
		}
	}
	return list
}
