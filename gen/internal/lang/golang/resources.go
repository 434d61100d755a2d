package golang

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A resource is a custom resource, a component or the provider.
type resource struct {
	*family
	def *schema.Resource

	// constructor, getter and exists name functions. The last two are empty if the resource cannot be looked up.
	constructor, getter, exists string
	// hasExists is false if the runtime is too old for that function. Its name stays taken, so that no other moves.
	hasExists bool
	// wireArgs and wireState are the private structs that give the runtime the fields' names and plain types.
	wireArgs, wireState string

	inputs, outputs, state []field
	methods                []*method

	// needsArgs says that some input is required, and mustBeSet lists those that can be checked.
	needsArgs bool
	mustBeSet []*field
	defaults  []assignment
	// secretInputs are marked in place, as in Pulumi's SDKs.
	secretInputs          []*field
	inputsSent, stateSent sending
	// secretOutputs are kept secret by the engine. hiddenOutputs are the fields that the SDK marks itself.
	secretOutputs, hiddenOutputs []string
	replaceOnChanges             []string
}

// endings returns what follows the resource's name in the names that are declared with it.
func (r *resource) endings() []string {
	if wire.IsCustom(r.def) {
		return []string{"Input", "Output", "Args", "State"}
	}
	return componentEndings[1:]
}

// embedded names the runtime's struct that the resource is built on.
func (r *resource) embedded() string {
	switch {
	case r.def.IsProvider:
		return "ProviderResourceState"
	case r.def.IsComponent:
		return "ResourceState"
	default:
		return "CustomResourceState"
	}
}

// identity returns the method that gives an output named "id" or "urn" its value, and "" for any other output.
// The runtime keeps those two names for itself, and waits for ever on a field that is tagged with one.
func (r *resource) identity(output *field) string {
	if !wire.IsIdentity(r.def, output.prop.Name) {
		return ""
	}
	return strings.ToUpper(output.prop.Name)
}

func (c *catalog) resolveResource(r *resource) {
	if r.def.IsOverlay {
		return
	}
	r.inputs = c.fields(r.pkg, r.def.Inputs, needInput)
	r.outputs = c.fields(r.pkg, r.def.Outputs, needOutput)
	if wire.IsCustom(r.def) {
		r.state = c.fields(r.pkg, reach.Properties(r.def.State), needInput|forLookup)
	}
	for _, m := range r.methods {
		m.args = c.fields(r.pkg, m.Inputs, needInput)
		m.results = c.fields(r.pkg, m.Results, needOutput)
	}
}

func (b *builder) completeResource(r *resource) {
	b.nameFields(r.inputs, holder{family: r.family, resource: true})
	b.nameFields(r.state, holder{family: r.family, resource: true})
	b.nameFields(r.outputs, holder{family: r.family, resource: true, methods: r.methods})
	for _, m := range r.methods {
		b.nameFields(m.args, holder{})
		b.nameFields(m.results, holder{bareAccessors: true})
		if m.sent = b.argumentsSent(m.Inputs); m.Style.IsPlain() {
			m.note = b.secrets.PlainResultNote(m.def, "pulumi.ToSecret")
		} else {
			m.secret = b.secrets.Result(m.def)
		}
	}
	for i := range r.inputs {
		f := &r.inputs[i]
		r.needsArgs = r.needsArgs || f.prop.Required
		// Pulumi's SDKs do not check a plain union, so programs may be leaving one out.
		unchecked := f.prop.Type.Kind == schema.KindUnion && f.prop.Type.Plain
		if f.prop.Required && f.input.nilable() && !f.prop.HasDefault() && !unchecked {
			r.mustBeSet = append(r.mustBeSet, f)
		}
	}
	r.defaults = b.assignments(r.inputs, inResource)
	b.findSecrets(r)
	if r.inputsSent.untyped = b.holdLooseOpenEnum(r.def.Inputs); wire.IsCustom(r.def) {
		r.stateSent, r.hasExists = b.argumentsSent(reach.Properties(r.def.State)), b.needs.Use(runtimes.Exists)
	}
	r.replaceOnChanges = b.Facts.ReplacePaths(r.def, &b.catalog.problems)
}
