package golang

// inputInterface prints a family's Input type. accepts names the type that programs write for it.
func (p *source) inputInterface(f *family, accepts string) {
	p.note(f.name, "Input takes ", accepts, " or ", f.name, "Output.")
	p.Open("type ", f.name, "Input interface {")
	p.Line(p.use("pulumi.Input"))
	p.Blank()
	p.Line("To", f.name, "Output() ", f.name, "Output")
	p.Line("To", f.name, "OutputWithContext(", p.use("context.Context"), ") ", f.name, "Output")
	p.Close("}")
}

func (p *source) elementType(receiver, element string) {
	p.Text("\nfunc (", receiver, ") ElementType() ", p.use("reflect.Type"))
	p.returns(p.use("internal.ElemOf"), "((*", element, ")(nil))")
}

// conversion prints the two methods that turn a receiver into a family's Output.
func (p *source) conversion(self, receiver string, to *family) {
	output := p.output(to)
	p.Text("\nfunc (", self, " ", receiver, ") To", to.name, "Output() ", output)
	p.returns(p.use("internal.To"), "[", output, "](", self, ")")
	p.Text("\nfunc (", self, " ", receiver, ") To", to.name, "OutputWithContext(ctx ", p.use("context.Context"), ") ", output)
	p.returns(p.use("internal.ToWithContext"), "[", output, "](ctx, ", self, ")")
}

// inputMethods makes a receiver implement a family's Input type.
func (p *source) inputMethods(receiver string, f *family) {
	element := p.typ(f.as(plainForm))
	p.elementType(receiver, element)
	p.conversion("i", receiver, f)
	if p.catalog.options.Generics == sideBySide {
		p.Text("\nfunc (i ", receiver, ") ToOutput(ctx context.Context) ", p.use("pulumix.Output"), "[", element, "]")
		p.returns("i.To", f.name, "OutputWithContext(ctx).ToOutput(ctx)")
	}
}

// outputType prints a family's Output type, below a comment that the caller has printed.
func (p *source) outputType(f *family) {
	output, element := f.name+"Output", p.typ(f.as(plainForm))
	p.Line("type ", output, " struct{ *", p.use("pulumi.OutputState"), " }")
	p.elementType(output, element)
	p.Text("\nfunc (o ", output, ") To", output, "() ", output)
	p.returns("o")
	p.Text("\nfunc (o ", output, ") To", output, "WithContext(ctx ", p.use("context.Context"), ") ", output)
	p.returns("o")
	if p.catalog.options.Generics == sideBySide {
		p.Text("\nfunc (o ", output, ") ToOutput(ctx context.Context) ", p.use("pulumix.Output"), "[", element, "]")
		p.returns("pulumix.Output[", element, "]{OutputState: o.OutputState}")
	}
}

func (p *source) pointerOutput(pointer *family) {
	p.Blank()
	p.outputType(pointer)
	elem := p.output(pointer.elem)
	p.Text("\nfunc (o ", pointer.name, "Output) Elem() ", elem)
	p.returns(p.use("internal.To"), "[", elem, "](o)")
}

// accessor prints a method that reads a field from an Output, with the helper Field or Property.
func (p *source) accessor(receiver, name string, f *field, result *family, helper string) {
	output := p.output(result)
	p.doc(f.prop.Description, f.prop.Deprecation)
	p.Text("func (o ", receiver, "Output) ", name, "() ", output)
	p.returns(p.use(helper), "[", output, `](o.OutputState, "`, f.name, `")`)
}

// collections prints the arrays and maps that are derived from a family, at any depth.
func (p *source) collections(f *family) {
	f.walk(func(derived *family) {
		if derived.step != pointerTo {
			p.collection(derived)
		}
	})
}

func (p *source) collection(f *family) {
	if f.input {
		p.inputInterface(f, f.name)
		p.Blank()
		p.Line("type ", f.name, " ", p.typ(f.underlying()))
		p.inputMethods(f.name, f)
	}
	p.Blank()
	p.outputType(f)
	elem := p.output(f.elem)
	if f.step == arrayOf {
		p.Text("\nfunc (o ", f.name, "Output) Index(i pulumi.IntInput) ", elem)
		p.returns(p.use("internal.Index"), "[", elem, "](o, i)")
	} else {
		p.Text("\nfunc (o ", f.name, "Output) MapIndex(k pulumi.StringInput) ", elem)
		p.returns(p.use("internal.Index"), "[", elem, "](o, k)")
	}
}

// register prints the registrations of a root and of all that is derived from it.
// sample is a value of the type that implements the root's Input and its pointer's.
func (p *source) register(root *family, sample ...string) {
	if root.output {
		p.registerOne(root, sample...)
	}
	root.walk(func(f *family) {
		if f.step == pointerTo {
			p.registerOne(f, sample...)
		} else {
			p.registerOne(f, f.name, "{}")
		}
	})
}

func (p *source) registerOne(f *family, sample ...string) {
	if f.input && !p.catalog.options.DisableInputTypeRegistrations {
		p.Start(p.use("internal.RegisterInput"), "((*", f.name, "Input)(nil), ")
		p.Text(sample...)
		p.End(")")
	}
	if f.pkg == f.root().pkg {
		p.Line(p.use("pulumi.RegisterOutputType"), "(", f.name, "Output{})")
	} else {
		p.Line(p.use("internal.RegisterSharedOutput"), "(", f.name, "Output{})")
	}
}
