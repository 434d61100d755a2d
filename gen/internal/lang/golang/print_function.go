package golang

func (p *filePrinter) functionFile(f *function) {
	if f.hasDirectForm() {
		p.directForm(f)
	}
	if f.def.Inputs != nil {
		p.doc(f.def.Inputs.Description, "")
		p.structType(f.argsType, f.args, withTags|withComments)
		if f.hasDefaults {
			p.defaultsMethod(f.argsType, f.plainDefaults)
		}
	}
	if f.hasOutputForm() {
		p.outputForm(f)
	}
	if f.result != nil {
		p.typesFile([]*object{f.result}, nil)
	}
}

func (p *filePrinter) directForm(f *function) {
	p.docComment(p.notedComment(f.def.Description, f.note, f.def.Deprecation))
	p.openFunction(f.directSignature())
	p.packParameters(f, f.argsType)
	args := "args"
	if f.def.Inputs == nil {
		args = "nil"
	} else if f.hasDefaults {
		args = "args.Defaults()"
	}
	args = p.sent(args, f.directSent)
	p.Line("opts = ", p.use("internal.PkgInvokeDefaultOpts"), "(opts)")

	result, failure := "struct{}", ""
	if f.result != nil {
		result, failure = f.result.name, "nil, "
	} else if f.value != nil {
		result, failure = p.typ(f.value.plain.inside(mapOf)), "value, "
		p.Line("var value ", p.typ(f.value.plain))
	}
	invoke, ref := "Invoke", p.packageRef(failure)
	if p.parameterized() {
		invoke = "InvokePackage"
	}
	p.Line("var result ", result)
	p.Open("if err := ctx.", invoke, "(", quote(f.def.Token), ", ", args, ", &result", ref, ", opts...); err != nil {")
	p.Line("return ", failure, "err")
	p.Close("}")
	switch {
	case f.value != nil:
		p.Open("for _, value = range result {")
		p.Line("break")
		p.Close("}")
		p.Line("return value, nil")
	case f.result == nil:
		p.Line("return nil")
	case f.result.hasDefaults:
		p.Line("return result.Defaults(), nil")
	default:
		p.Line("return &result, nil")
	}
	p.Close("}")
}

// packParameters gathers the inputs of a function that takes them by position.
func (p *filePrinter) packParameters(f *function, argsType string) {
	if !f.def.MultiArgument {
		return
	}
	p.Line("var args ", argsType)
	for i, parameter := range f.parameters {
		p.Line("args.", f.args[i].name, " = ", parameter)
	}
}

func (p *filePrinter) outputForm(f *function) {
	if !f.hasDirectForm() {
		p.doc(f.def.Description, f.def.Deprecation)
	} else {
		p.doc(f.name+"Output is like "+f.name+", but takes Inputs and returns an Output.", f.def.Deprecation)
	}
	p.openFunction(f.outputSignature())
	p.packParameters(f, f.outputArgsType)
	p.assignAll("args.", f.outputDefaults)
	call := "ctx.InvokeOutput("
	if p.awaitsArguments {
		call = "internal.InvokeOutput(ctx, "
		p.Line("options := ", p.use("internal.PkgInvokeDefaultOpts"), "(opts)")
	} else {
		p.Line("options := pulumi.InvokeOutputOptions{InvokeOptions: ", p.use("internal.PkgInvokeDefaultOpts"), "(opts)}")
	}
	if p.parameterized() {
		p.Line("options.PackageRefF = internal.PkgGetPackageRef")
	}
	args := p.sent("args", f.outputSent)
	if f.def.Inputs == nil {
		args = "nil"
	}
	invoke := func(output string) string {
		return p.hidden(call+quote(f.def.Token)+", "+args+", "+output+"{}, options)", f.secret)
	}
	if f.result != nil {
		output := p.output(f.result.family)
		p.Line("return ", invoke(output), ".(", output, ")")
	} else {
		p.Line("result := ", invoke(p.output(f.envelope)))
		p.Start("return ")
		p.viaHelper(f.value.output, "internal.SoleValue", "result")
		p.End()
	}
	p.Close("}")

	if f.def.Inputs != nil {
		p.doc(f.def.Inputs.Description, "")
		p.structType(f.outputArgsType, f.args, withInputs|withTags|withComments)
		p.elementType(f.outputArgsType, "", spelling{name: f.argsType})
	}
}
