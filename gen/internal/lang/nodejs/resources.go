package nodejs

import (
	"slices"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A resource is a class, in a file of its own.
type resource struct {
	unit
	def         *schema.Resource
	name        string
	args, state iface

	// optionsType is a name in @pulumi/pulumi.
	optionsType  string
	argsOptional bool
	// hasExists gives the class the static method of that name.
	hasExists bool
	// warning is logged on each use of a deprecated resource.
	warning string
	outputs []output
	methods []*method

	// create and lookup are what the constructor sends without an ID and with one.
	create, lookup request
	// diverted are the properties that would hide a member of the class or of its base.
	diverted     []diversion
	replacePaths []string
	// secretOutputs are kept secret by the engine. hiddenOutputs are the class's members that the SDK marks itself.
	secretOutputs, hiddenOutputs []string
}

// An output is a property of a class.
type output struct {
	prop     *schema.Property
	name     string
	typ      *tsType
	optional bool
}

// A request is the properties that a constructor hands to the runtime.
type request struct {
	values []value
	// awaited have no value, but the runtime makes an Output only for what is listed.
	awaited []*schema.Property
}

// A diversion moves the Output for a property on the wire to another name, or with none, out of the way.
type diversion struct{ wire, name string }

func (r *resource) hasState() bool { return r.def.State != nil && !r.def.IsProvider }

func (r *resource) claim() names.Claim {
	c := typeClaim(typeName(&r.def.Definition), "Resource", r.def.Pos)
	if r.def.IsProvider {
		c = typeClaim("Provider", "Resource", r.def.Pos)
	}
	c.Suffixes = []string{"Args", "State"}
	if r.def.State == nil {
		c.Suffixes = c.Suffixes[:1]
	}
	return c
}

func (r *resource) nameInterfaces() {
	r.args.name = r.name + "Args"
	if r.def.State != nil {
		r.state.name = r.name + "State"
	}
}

func (b *builder) buildResource(r *resource) {
	def := r.def
	b.resources = append(b.resources, r)
	if r.optionsType = wire.BaseClass(def) + "Options"; def.IsProvider {
		r.optionsType = "ResourceOptions"
	}
	r.argsOptional = b.opts.kubernetes() || reach.AllOptional(def.Inputs)
	r.hasExists = wire.IsCustom(def) && b.needs.Use(runtimes.Exists)
	if !b.opts.kubernetes() {
		r.warning = b.warning(r.name, &def.Definition)
	}

	use := usage{argsSide, &def.Definition}
	r.args.doc = "The inputs of a new " + r.name + "."
	b.fill(&r.args, def.Inputs, use)
	if def.State != nil {
		r.state.doc = def.State.Description
		b.fill(&r.state, def.State.Properties, use)
	}
	b.buildClassMembers(r)
	b.buildRequests(r)
	r.replacePaths = b.req.Facts.ReplacePaths(def, &b.problems)
}

// warning returns what is logged when something deprecated is used, or "".
func (b *builder) warning(name string, def *schema.Definition) string {
	if def.Deprecation == "" {
		return ""
	}
	return name + " is deprecated: " + b.docs.Text(def.Deprecation)
}

func (b *builder) buildRequests(r *resource) {
	def := r.def
	r.create = request{make([]value, len(def.Inputs)), without(def.Outputs, def.Inputs)}
	for i, p := range def.Inputs {
		r.create.values[i] = b.resourceInput(def, p)
	}
	if def.IsProvider {
		return
	}
	state := reach.Properties(def.State)
	r.lookup = request{make([]value, len(state)), without(def.Outputs, state)}
	for i, p := range state {
		r.lookup.values[i] = b.stateInput(p)
	}
}

// without returns the properties that have no namesake among the others, which are sorted by name.
func without(properties, others []*schema.Property) (rest []*schema.Property) {
	for _, p := range properties {
		if reach.Named(others, p.Name) == nil {
			rest = append(rest, p)
		}
	}
	return rest
}

// buildClassMembers names the outputs and the methods. The runtime puts an Output on the instance
// for every property that it is handed, inputs included, so one that would hide a member is diverted.
func (b *builder) buildClassMembers(r *resource) {
	def := r.def
	r.outputs = make([]output, 0, len(def.Outputs))
	r.secretOutputs = b.secrets.StoredOutputs(def)
	for _, p := range def.Outputs {
		optional := !p.Required && !b.opts.kubernetes()
		typ := b.propertyType(p, usage{side: outputSide}, optional)
		if wire.IsIdentity(def, p.Name) && typ != stringType {
			b.problems.Warnf(p.Pos, "output %q is hidden in Node.js by the resource's own %s", p.Name, p.Name)
			continue
		}
		kind := tsOutput
		if b.cyclic[p] {
			kind = tsOutputInstance
		}
		r.outputs = append(r.outputs, output{p, p.Name, wrap(kind, typ), optional})
	}

	hides := false
	for p := range reach.ResourceProperties(def) {
		b.checkWireName(p)
		if p.Name == "hasOwnProperty" {
			b.problems.Errorf(p.Pos, "the Pulumi runtime for Node.js fails on a resource with a property named %q", p.Name).Hint = renameHint
		}
		hides = hides || r.inherits(p.Name)
	}
	if hides || len(def.Methods) > 0 {
		b.settleClassMembers(r)
	}
	for _, name := range b.secrets.ReceivedOutputs(def) {
		r.hiddenOutputs = append(r.hiddenOutputs, r.outputs[slices.IndexFunc(r.outputs, func(o output) bool { return o.prop.Name == name })].name)
	}
}

func (b *builder) settleClassMembers(r *resource) {
	scope := &b.members
	scope.Anew(strcase.ToLowerCamel, r.inherits)
	var batch names.Batch
	for i := range r.outputs {
		o := &r.outputs[i]
		batch.Add(&o.name, names.Claim{Want: o.name, Fallback: o.name, Ending: "_", Source: o.name, Pos: o.prop.Pos})
	}
	batch.Settle(scope)
	b.buildMethods(r)

	divert := func(wire, name string) {
		if !slices.ContainsFunc(r.diverted, func(d diversion) bool { return d.wire == wire }) {
			r.diverted = append(r.diverted, diversion{wire, name})
		}
	}
	for _, o := range r.outputs {
		if o.name != o.prop.Name {
			divert(o.prop.Name, o.name)
		}
	}
	for p := range reach.ResourceProperties(r.def) {
		isOutput := slices.ContainsFunc(r.outputs, func(o output) bool { return o.prop.Name == p.Name })
		if !isOutput && !scope.Free(p.Name) {
			divert(p.Name, "")
		}
	}
}

// inherits reports the members of the base class that the runtime relies on.
func (r *resource) inherits(name string) bool {
	switch name {
	case "getProvider", "__aliases", "__childResources", "__name", "__parentResource", "__pluginDownloadURL", "__protect",
		"__prov", "__providers", "__pulumiComponentResource", "__pulumiCustomResource", "__pulumiResource", "__pulumiType",
		"__transformations", "__version":
		return true
	case "getPackage", "pkg", "__registrationId":
		return r.def.IsProvider
	case "getData", "initialize", "initializeAndRegisterOutputs", "registerOutputs", "__data", "__registered", "__remote":
		return r.def.IsComponent
	}
	return false
}
