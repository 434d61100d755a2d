package golang

func (p *filePrinter) typesFile(objects []*object, collections []*family) {
	families := make([]*family, 0, 2*len(objects))
	for _, o := range objects {
		p.object(o)
		families = withDerived(families, o.family)
	}
	for _, f := range collections {
		p.collection(f)
	}
	p.registrations(append(families, collections...))
}

func (p *filePrinter) object(o *object) {
	p.doc(o.def.Description, "")
	p.structType(o.name, o.fields, withTags|withComments)
	if o.hasDefaults {
		p.defaultsMethod(o.name, o.plainDefaults)
	}
	if o.input {
		p.objectInputs(o)
	}
	if o.output {
		p.objectOutputs(o)
	}
	p.collections(o.family)
}

func (p *filePrinter) objectInputs(o *object) {
	args := o.name + "Args"
	p.inputInterface(o.family)
	p.doc(o.def.Description, "")
	p.structType(args, o.fields, withInputs|withTags|withComments)
	if o.hasDefaults {
		p.defaultsMethod(args, o.argsDefaults)
	}
	p.inputMethods(args, o.family)
	p.conversions("i", args, o.conversions(true))

	if pointer := o.derived[pointerTo]; pointer.has(true) {
		p.pointerInput(pointer, o.pointerType, args, "v")
	}
}

func (p *filePrinter) objectOutputs(o *object) {
	pointer := o.derived[pointerTo]
	p.doc(o.def.Description, "")
	p.outputType(o.family)
	p.conversions("o", o.name+"Output", o.conversions(false))
	p.accessors(o.name, o.fields, "internal.Field", onOutput)
	if pointer.has(false) {
		p.pointerOutput(pointer)
		p.accessors(pointer.name, o.fields, "internal.Field", onPtrOutput)
	}
}

func (p *filePrinter) enumsFile(enums []*enum) {
	var families []*family
	for _, e := range enums {
		p.enum(e)
		families = withDerived(families, e.family)
	}
	p.registrations(families)
}

func (p *filePrinter) enum(e *enum) {
	underlying := predeclaredNames[e.def.Kind]
	p.doc(e.def.Description, "")
	p.Line("type ", e.name, " ", underlying)
	for i, value := range e.def.Values {
		p.rows = append(p.rows, row{
			comment: p.comment(value.Description, value.Deprecation),
			name:    e.constants[i], typ: spelling{prefix: "= ", name: e.name + "(" + literal(value.Value) + ")"},
		})
	}
	if len(p.rows) > 0 {
		p.Blank()
		p.Open("const (")
		p.table()
		p.Close(")")
	}

	pointer := e.derived[pointerTo]
	if e.input {
		p.inputInterface(e.family)
		p.elementType(e.name, "", spelling{name: e.name})
		p.conversion("e", e.name, e.family)
		p.conversions("e", e.name, e.conversions(true))
		p.pointerInput(pointer, e.pointerType, underlying, "&v")
	}
	if e.output {
		p.Blank()
		p.outputType(e.family)
		p.conversions("o", e.name+"Output", e.conversions(false))
		p.pointerOutput(pointer)
		p.conversions("o", pointer.name+"Output", pointer.conversions(false))
	}
	p.collections(e.family)
}
