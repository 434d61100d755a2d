package nodejs

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
)

func (r *resource) printDeclarations(f *filePrinter) {
	f.class = r.name
	f.use(pulumiUnit)
	f.Blank()
	f.doc(r.def.Description, r.def.Deprecation)
	f.classHeading(r)
	f.Open(" {")
	if wire.IsCustom(r.def) {
		f.Line("/** Looks up an existing ", r.name, " by the ID that its provider knows it under, without managing it. */")
		f.signature(r.getSignature())
	}
	if r.hasExists {
		f.Line("/** Asks the provider whether it has a resource of this type with the ID. */")
		f.signature(r.existsSignature())
	}
	f.Line("/** Tells instances of this class from other values, even if another copy of the package made them. */")
	f.Line("static isInstance(obj: any): obj is ", r.name, ";")
	for _, o := range r.outputs {
		f.doc(o.prop.Description, o.prop.Deprecation)
		f.outputProperty(o)
	}
	f.doc("Declares a new "+r.name+". The name must be unique among the stack's resources of this type.", r.def.Deprecation)
	f.signature(r.constructorSignature())
	for _, m := range r.methods {
		f.notedDoc(m.def.Description, m.note, m.def.Deprecation)
		f.signature(m.signature(r))
	}
	f.Close("}")
	f.interfaces(&r.state, &r.args)
	f.methodInterfaces(r)
}

func (f *filePrinter) classHeading(r *resource) {
	f.Text("export declare class ", r.name, " extends pulumi.", wire.BaseClass(r.def))
}

func (f *filePrinter) outputProperty(o output) {
	name := key(o.name)
	if name == "constructor" {
		// A class can have a property of this name only in the computed form.
		name = `["constructor"]`
	}
	f.Start("readonly ", name, ": ")
	f.typ(o.typ)
	f.End(";")
}

func (r *resource) printCode(f *filePrinter) {
	f.class = r.name
	f.use(pulumiUnit)
	f.use(utilitiesUnit)
	f.Blank()
	f.from(r.def.Pos)
	f.Open("class ", r.name, " extends pulumi.", wire.BaseClass(r.def), " {")
	if wire.IsCustom(r.def) {
		f.lookups(r)
	}
	f.Open("static isInstance(obj) {")
	if r.def.IsProvider {
		f.Line(`return obj?.__pulumiType === "pulumi:providers:" + `, r.name, ".__pulumiType;")
	} else {
		f.Line("return obj?.__pulumiType === ", r.name, ".__pulumiType;")
	}
	f.Close("}")
	f.Blank()
	f.constructor(r)
	for _, m := range r.methods {
		f.Blank()
		f.method(m)
	}
	f.Close("}")
	f.Line(r.name, ".__pulumiType = ", quote(wire.BaseToken(r.def)), ";")
	for _, d := range r.diverted {
		f.Line("utilities.divert(", r.name, ", ", quote(d.wire), ", ", quote(d.name), ");")
	}
	f.Line("exports.", r.name, " = ", r.name, ";")
}

func (f *filePrinter) lookups(r *resource) {
	parameter, state, orEmpty := "", "undefined", "{}"
	if r.hasState() {
		parameter, state, orEmpty = "state, ", "state", "state ?? {}"
	}
	f.Open("static get(name, id, ", parameter, "opts) {")
	f.warn(r.warning)
	f.from(r.def.Pos)
	f.Line("return new ", r.name, "(name, ", state, ", { ...opts, id });")
	f.Close("}")
	f.Blank()
	if !r.hasExists {
		return
	}

	// Pulumi's SDKs ask the base provider about the resources of an extension.
	packageArgument := ""
	if p := f.s.pkg.Parameterization; p != nil && !p.Extension {
		packageArgument = f.packageArgument()
	}
	f.Open("static exists(id, ", parameter, "opts) {")
	if secrets := slices.DeleteFunc(slices.Clone(r.lookup.values), func(v value) bool { return !v.hasSecrets() }); len(secrets) > 0 {
		f.Line("state = ", orEmpty, ";")
		f.Open("const props = {")
		f.Line("...state,")
		f.values("state", secrets)
		f.Close("};")
		orEmpty = "props"
	}
	f.from(r.def.Pos)
	f.Line("return pulumi.runtime.existsResource(", r.name, ".__pulumiType, id, ", orEmpty, ", { ...opts }", packageArgument, ");")
	f.Close("}")
	f.Blank()
}

func (f *filePrinter) constructor(r *resource) {
	f.Open("constructor(name, args, opts) {")
	f.warn(r.warning)
	f.Line("args = args ?? {};")
	f.Line("opts = opts ?? {};")
	if r.def.IsProvider {
		f.requiredChecks(r)
		f.request("const props", r.create)
	} else {
		f.Line("let props;")
		f.Open("if (opts.id) {")
		f.request("props", r.lookup)
		f.Close("} else {")
		f.Indent()
		f.requiredChecks(r)
		f.request("props", r.create)
		f.Close("}")
	}
	f.resourceOptions(r)

	// The fifth argument means "remote" to a component, and "only a dependency" to the others.
	rest := f.packageArgument()
	if r.def.IsComponent {
		rest = ", true" + rest
	} else if rest != "" {
		rest = ", false" + rest
	}
	f.from(r.def.Pos)
	f.Line("super(", r.name, ".__pulumiType, name, props, opts", rest, ");")
	if len(r.hiddenOutputs) > 0 {
		f.Line("utilities.hideOutputs(this, ", quoteList(r.hiddenOutputs), ");")
	}
	f.Close("}")
}

func (f *filePrinter) requiredChecks(r *resource) {
	for _, p := range r.def.Inputs {
		if p.Required {
			f.Open("if (", f.read("args", p.Name), " === undefined && !opts.urn) {")
			f.from(p.Pos)
			f.Line("throw new ", f.global("Error"), `("Missing required property '`, escape(p.Name), `'");`)
			f.Close("}")
		}
	}
}

func (f *filePrinter) request(variable string, req request) {
	if len(req.values)+len(req.awaited) == 0 {
		f.Line(variable, " = {};")
		return
	}
	f.Open(variable, " = {")
	f.values("args", req.values)
	for _, p := range req.awaited {
		f.Line(key(p.Name), ": undefined,")
	}
	f.Close("};")
}

func (f *filePrinter) resourceOptions(r *resource) {
	if len(r.def.Aliases)+len(r.secretOutputs)+len(r.replacePaths) == 0 {
		f.Line("opts = utilities.options(opts);")
		return
	}
	f.Open("opts = utilities.options(opts, {")
	if len(r.def.Aliases) > 0 {
		f.Open("aliases: [")
		for _, token := range r.def.Aliases {
			f.Line(`{ type: "`, escape(token), `" },`)
		}
		f.Close("],")
	}
	if len(r.secretOutputs) > 0 {
		f.Line("additionalSecretOutputs: ", quoteList(r.secretOutputs), ",")
	}
	if len(r.replacePaths) > 0 {
		f.Line("replaceOnChanges: ", quoteList(r.replacePaths), ",")
	}
	f.Close("});")
}
