package dotnet

import (
	"cmp"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A resource is a class, in one file with the classes of its arguments and its methods.
type resource struct {
	*class
	def *schema.Resource
	// state is nil if a lookup takes none.
	args, state *class
	methods     []*method

	// The builder sets the rest.

	extends      *csType
	optionsType  string
	argsOptional bool
	// inherited are the outputs that the base class has already, which only need another name.
	inherited []member
	// constants are the members of args that are set whatever a program gives.
	constants                   []*member
	secretOutputs, replacePaths []string
	// receivesUntyped says that the SDK gives some of the outputs their types itself.
	receivesUntyped bool
	// lookupKeepsSecrets sends secretOutputs with a lookup too, which the runtime does not.
	lookupKeepsSecrets bool
	// defaultsMethod and argsMethod are private. They are empty if there are no default options, and no constants.
	defaultsMethod, argsMethod string
}

// lookupMethod is the static method that finds a resource by its ID.
const lookupMethod = "Get"

func (n *namer) placeResource(def *schema.Resource) {
	r := &resource{class: &class{home: n.root, def: &def.Definition, overlay: def.IsOverlay}, def: def}
	n.resourceOf[def] = r
	stem := names.UpperFirst(cmp.Or(names.Chosen(def.Language, optionsKey, n.problems), def.Name))
	if !def.IsProvider {
		r.home = n.moduleOf(&def.Definition)
	}
	for _, suffix := range []string{"Args", "State"} {
		var c *class
		switch {
		case suffix == "State" && def.State == nil:
		case n.opts.kubernetes() && !def.IsProvider && !def.IsOverlay:
			c = n.sideOf(&def.Definition, true).declare(&class{def: r.class.def}, claim(stem, "Resource", suffix, def.Name, def.Pos))
		default:
			c = r.accompany(suffix)
		}
		if suffix == "Args" {
			r.args = c
		} else {
			r.state = c
		}
	}
	if !def.IsOverlay {
		n.placeMethods(r)
	}

	if def.IsProvider {
		r.name = "Provider"
		n.fixed = append(n.fixed, r.class)
		for _, c := range r.companions {
			c.name = r.name + c.suffix
			n.fixed = append(n.fixed, c.class)
		}
		return
	}
	wish := claim(stem, "Resource", "", def.Name, def.Pos)
	if wish.Suffixes = r.suffixes(); def.IsOverlay {
		// What else an overlay declares is its own affair.
		wish.Suffixes = nil
	}
	if wire.IsCustom(r.def) && wish.Want == lookupMethod {
		wish.Want = ""
	}
	r.home.declare(r.class, wish)
}

func (b *builder) buildResource(r *resource) {
	def := r.def
	b.resources = append(b.resources, r)
	r.extends, r.optionsType = runtimeType(wire.BaseClass(def)), "CustomResourceOptions"
	if def.IsComponent && !def.IsProvider {
		r.optionsType = "ComponentResourceOptions"
	} else {
		// A component's options have no place for these. Its provider marks them.
		r.secretOutputs = b.secrets.StoredOutputs(def)
	}
	if r.lookupKeepsSecrets = wire.IsCustom(r.def) && len(r.secretOutputs) > 0 && !b.req.NoNestedSecrets; r.lookupKeepsSecrets {
		b.helpers.use(lookupsHelper)
	}
	if wire.IsCustom(r.def) && b.kubernetesBase != nil {
		r.extends = classType(b.kubernetesBase)
	}
	r.argsOptional = b.opts.kubernetes() || reach.AllOptional(def.Inputs)
	r.replacePaths = b.req.Facts.ReplacePaths(def, &b.problems)

	r.args.doc = "The inputs of a new " + r.name + "."
	b.buildArguments(r, r.args, def.Inputs, argsShape)
	if r.state != nil {
		r.state.doc = def.State.Description
		b.buildArguments(r, r.state, def.State.Properties, stateShape)
	}
	for i, m := range r.args.members {
		if m.prop.Const != nil {
			r.constants = append(r.constants, &r.args.members[i])
		}
	}
	b.buildOutputs(r)
	for _, m := range r.methods {
		b.buildMethod(m)
	}
}

func (b *builder) buildArguments(r *resource, c *class, properties []*schema.Property, s shape) {
	b.fillInputs(c, properties, inputUse{shape: s, resource: r.def})
	if c.home != r.home {
		b.dataClasses = append(b.dataClasses, c)
	}
}

// suppliedAs returns the property of the base class in which the runtime puts an output, or "".
// The runtime fails on a class that asks for such an output again, or that hides the property.
func (r *resource) suppliedAs(wireName string) string {
	if !wire.IsIdentity(r.def, wireName) {
		return ""
	}
	return names.UpperFirst(wireName)
}

// buildOutputs gives the class of a resource its members: the outputs, the methods' names and the private methods.
func (b *builder) buildOutputs(r *resource) {
	builtIn := []string{r.suppliedAs("urn"), r.suppliedAs("id")}
	if wire.IsCustom(r.def) {
		builtIn = append(builtIn, lookupMethod)
	}
	b.startClass(r.class, builtIn...)
	var own, renamed []*schema.Property
	for _, p := range r.def.Outputs {
		switch supplied := r.suppliedAs(p.Name); {
		case supplied == "":
			own = append(own, p)
		case !wire.IsText(p.Type):
			b.problems.Warnf(p.Pos, "output %q is hidden in .NET by the resource's own %s", p.Name, supplied)
		case cmp.Or(names.Chosen(p.Language, optionsKey, &b.problems), supplied) != supplied:
			renamed = append(renamed, p)
		}
	}
	r.members, r.inherited = b.claimMembers(own, r.def.IsProvider), b.claimMembers(renamed, false)
	for _, m := range r.methods {
		// A method can stand beside what no property can: it overloads Get, and only hides Id and Urn from a program.
		if i := slices.Index(builtIn, names.UpperFirst(m.wireName)); i >= 0 && builtIn[i] != r.name {
			m.name, builtIn[i] = builtIn[i], ""
		} else {
			b.batch.Add(&m.name, claim(names.UpperFirst(m.wireName), "Method", "", m.wireName, m.def.Pos))
		}
	}
	b.batch.Settle(&b.members)

	marked := b.secrets.ReceivedOutputs(r.def)
	for i := range r.members {
		m := &r.members[i]
		if b.typeOutput(m); r.def.IsProvider {
			// Pulumi's SDK gives a provider's enums as the text in which they arrive.
			m.nullable = m.nullable || m.typ != stringType && !m.prop.Required
			m.typ = stringType
		} else if taker := takerOf(m); taker == componentIDsHelper || b.isMisread(m.prop.Type) {
			m.reading, r.receivesUntyped = b.newReading(m.prop.Type, m.prop.Name), true
			b.helpers.use(taker)
		}
		// An output has a field only so that its setter can mark it.
		if slices.Contains(marked, m.prop.Name) {
			b.back(m)
			b.helpers.use(secretsHelper)
		}
	}
	for i := range r.inherited {
		r.inherited[i].typ = stringType
	}
	if len(r.def.Aliases)+len(r.secretOutputs)+len(r.replacePaths) > 0 || r.receivesUntyped {
		r.defaultsMethod = privateName(&b.members, "DefaultOptions")
	}
	if len(r.constants) > 0 {
		r.argsMethod = privateName(&b.members, "WithConstants")
	}
}

// takerOf returns the helper that can get a resource's output as it arrives. Only a component has a member for the output "id".
func takerOf(m *member) *helper {
	if m.prop.Name == "id" {
		return componentIDsHelper
	}
	return untypedOutputsHelper
}

// hides reports whether a member of the class has the name of one that it inherits, and so has to be declared "new".
func (r *resource) hides(name string) bool {
	return hidesObjectMember(name) || name == "GetResourceName" || name == "GetResourceType" || name == "RegisterOutputs" && r.def.IsComponent
}
