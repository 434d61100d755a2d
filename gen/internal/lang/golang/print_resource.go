package golang

import "github.com/sdkforge/sdkforge/gen/internal/core/wire"

func (p *filePrinter) resourceFile(r *resource) {
	p.resourceStruct(r)
	constructor, getter, exists := r.signatures()
	p.constructor(r, constructor)
	if wire.IsCustom(r.def) {
		p.lookups(r, getter, exists)
		p.note(r.name, "State holds what is known of an existing ", r.name, ", to help find it.")
		p.arguments(r.name+"State", r.wireState, r.state)
	}
	p.note(r.name, "Args holds the inputs of ", r.name, ".")
	p.arguments(r.name+"Args", r.wireArgs, r.inputs)
	for _, m := range r.methods {
		p.method(r, m)
	}

	p.inputInterface(r.family)
	p.inputMethods("*"+r.name, r.family)
	p.Blank()
	p.outputType(r.family)
	p.accessors(r.name, r.outputs, "internal.Property", onOutput)
	p.collections(r.family)

	families := withDerived(nil, r.family)
	for _, m := range r.methods {
		if m.Style != wire.ReturnsNothing {
			families = append(families, &family{pkg: r.pkg, name: m.resultType, output: true})
		}
	}
	p.registrations(families)
}

func (p *filePrinter) resourceStruct(r *resource) {
	p.doc(r.def.Description, r.def.Deprecation)
	p.Open("type ", r.name, " struct {")
	p.Line(p.use("pulumi."), r.embedded())
	if len(r.outputs) > 0 {
		p.Blank()
	}
	for i := range r.outputs {
		f := &r.outputs[i]
		line := row{comment: p.comment(f.prop.Description, f.prop.Deprecation), name: f.name, typ: f.output.as(outputForm).spelling(p.qualify)}
		if r.identity(f) == "" {
			line.wireName = f.prop.Name
		}
		p.rows = append(p.rows, line)
	}
	p.table()
	p.Close("}")
}

// arguments prints a struct of Inputs, below a comment that the caller has printed, and the private struct that describes it.
func (p *filePrinter) arguments(name, wireName string, fields []field) {
	p.structType(name, fields, withInputs|withComments)
	p.elementType(name, "", spelling{name: wireName})
	p.Blank()
	p.structType(wireName, fields, withTags)
}

func (p *filePrinter) constructor(r *resource, s signature) {
	p.note(r.constructor, " declares a ", r.name, " under a name that is unique among those of its type.")
	p.openFunction(s)
	p.Open("if args == nil {")
	if r.needsArgs {
		p.Line("return nil, ", p.use("errors.New"), `("missing one or more required arguments")`)
	} else {
		p.Line("args = &", r.name, "Args{}")
	}
	p.Close("}")
	for _, f := range r.mustBeSet {
		p.Open("if args.", f.name, " == nil {")
		p.Line("return nil, ", p.use("errors.New"), `("invalid value for required argument '`, f.name, `'")`)
		p.Close("}")
	}
	p.assignAll("args.", r.defaults)
	for _, f := range r.secretInputs {
		p.Open("if args.", f.name, " != nil {")
		p.Line("args.", f.name, " = ", p.use("internal.ToSecret"), "(args.", f.name, ").(", p.typ(f.input), ")")
		p.Close("}")
	}
	p.resourceOptions(r)

	register := "RegisterResource"
	switch parameterized := p.parameterized(); {
	case parameterized && r.def.IsComponent:
		register = "RegisterPackageRemoteComponentResource"
	case parameterized:
		register = "RegisterPackageResource"
	case r.def.IsComponent:
		register = "RegisterRemoteComponentResource"
	}
	p.callEngine(r, register, "name, args", r.inputsSent)
}

func (p *filePrinter) resourceOptions(r *resource) {
	p.Line("opts = ", p.use("internal.PkgResourceDefaultOpts"), "(opts)")
	if len(r.def.Aliases) > 0 {
		p.Open("opts = append(opts, pulumi.Aliases([]pulumi.Alias{")
		for _, alias := range r.def.Aliases {
			p.Line(`{Type: pulumi.String("`, escape(alias), `")},`)
		}
		p.Close("}))")
	}
	if len(r.secretOutputs) > 0 {
		p.Line("opts = append(opts, ", r.secretOutputsOption(), ")")
	}
	if len(r.replaceOnChanges) > 0 {
		p.Line("opts = append(opts, pulumi.ReplaceOnChanges([]string{", quoteList(r.replaceOnChanges), "}))")
	}
}

func (r *resource) secretOutputsOption() string {
	return "pulumi.AdditionalSecretOutputs([]string{" + quoteList(r.secretOutputs) + "})"
}

// callEngine ends a function that registers or reads a resource.
func (p *filePrinter) callEngine(r *resource, call, arguments string, sent sending) {
	ref := p.packageRef("nil, ")
	p.Line("var resource ", r.name)
	if !sent.changesNothing() {
		p.Open("opts = ", p.use("internal.AfterTransformations"), "(opts, &resource, func(args pulumi.Input) pulumi.Input {")
		p.Line("return ", p.sent("args", sent))
		p.Close("})")
	}
	p.Open("if err := ctx.", call, "(", quote(r.def.Token), ", ", arguments, ", &resource", ref, ", opts...); err != nil {")
	p.Line("return nil, err")
	p.Close("}")
	for i := range r.outputs {
		if f := &r.outputs[i]; r.identity(f) != "" {
			p.Start("resource.", f.name, " = ")
			p.viaHelper(f.output, "internal.Convert", "resource.", r.identity(f), "()")
			p.End()
		}
	}
	if len(r.hiddenOutputs) > 0 {
		p.Line(p.use("internal.HideOutputs"), "(", quote(r.def.Token), ", &resource)")
	}
	p.Line("return &resource, nil")
	p.Close("}")
}

func (p *filePrinter) lookups(r *resource, getter, exists signature) {
	p.note(r.getter, " reads an existing ", r.name, " by its ID, without managing it. state may be nil.")
	p.openFunction(getter)
	if len(r.hiddenOutputs) > 0 {
		p.Line("opts = append([]pulumi.ResourceOption{", r.secretOutputsOption(), "}, opts...)")
	}
	read := "ReadResource"
	if p.parameterized() {
		read = "ReadPackageResource"
	}
	p.callEngine(r, read, "name, id, state", r.stateSent)
	if !r.hasExists {
		return
	}

	p.note(r.exists, " reports whether there is a ", r.name, " with the given ID. state may be nil.")
	p.openFunction(exists)
	ref := `""`
	if p.parameterized() {
		ref = "ref"
		p.Line("ref, err := internal.PkgGetPackageRef(ctx)")
		p.Open("if err != nil {")
		p.Line("return internal.Failed(err)")
		p.Close("}")
	}
	p.Line("return ctx.ExistsResource(", quote(r.def.Token), ", internal.ID(id), ", p.sent("state", r.stateSent), ", ", ref, ", opts...)")
	p.Close("}")
}

func (s *surface) parameterized() bool { return s.catalog.schema.Parameterization != nil }

// packageRef registers a parameterized package, and returns the argument that names it, with its comma.
// results is what the function returns before an error.
func (p *filePrinter) packageRef(results string) string {
	if !p.parameterized() {
		return ""
	}
	p.Line("ref, err := ", p.use("internal.PkgGetPackageRef"), "(ctx)")
	p.returnOnError(results)
	return ", ref"
}
