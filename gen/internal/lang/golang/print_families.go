package golang

import "slices"

// noInline starts a method. The compiler gives each one a wrapper with a pointer
// receiver, and inlining into thousands of those is much of a large package's cost.
const noInline = "\n//go:noinline\n"

// viaHelper prints a family's Output that is made by one of the helpers that take its type last.
func (p *filePrinter) viaHelper(f *family, helper string, arguments ...string) {
	output := f.as(outputForm).spelling(p.qualify)
	p.uses.internal = true
	p.Text(output.qualifier, output.name, "Output{OutputState: ", helper, "(")
	p.Text(arguments...)
	p.Text(", ", output.qualifier, output.name, "Output{})}")
}

// returnsViaHelper ends a method, from its result type on.
func (p *filePrinter) returnsViaHelper(f *family, helper string, arguments ...string) {
	output := f.as(outputForm).spelling(p.qualify)
	p.Text(output.qualifier, output.name, "Output {\n\treturn ")
	p.viaHelper(f, helper, arguments...)
	p.Text("\n}\n")
}

func (p *filePrinter) inputInterface(f *family) {
	value := f.implementation()
	p.note(f.name, "Input takes a value of type ", value.prefix, value.name, value.suffix, " or ", f.name, "Output.")
	p.Open("type ", f.name, "Input interface {")
	p.Line(p.use("pulumi.Input"))
	p.Blank()
	p.Line("To", f.name, "Output() ", f.name, "Output")
	p.Line("To", f.name, "OutputWithContext(", p.use("context.Context"), ") ", f.name, "Output")
	p.Close("}")
}

func (p *filePrinter) elementType(receiver, ending string, element spelling) {
	p.Text(noInline+"func (", receiver, ending, ") ElementType() ", p.use("reflect.Type"))
	p.returns(p.use("internal.ElemOf"), "((*", element.prefix, element.qualifier, element.name, element.suffix, ")(nil))")
}

// conversion prints the two methods that turn a receiver into a family's Output.
func (p *filePrinter) conversion(self, receiver string, to *family) {
	p.Text(noInline+"func (", self, " ", receiver, ") To", to.name, "Output() ")
	p.returnsViaHelper(to, "internal.Convert", self)
	p.Text(noInline+"func (", self, " ", receiver, ") To", to.name, "OutputWithContext(ctx ", p.use("context.Context"), ") ")
	p.returnsViaHelper(to, "internal.ConvertWithContext", "ctx, ", self)
}

func (p *filePrinter) conversions(self, receiver string, families []*family) {
	for _, to := range families {
		p.conversion(self, receiver, to)
	}
}

// inputMethods makes a receiver implement a family's Input type.
func (p *filePrinter) inputMethods(receiver string, f *family) {
	element := f.as(plainForm).spelling(p.qualify)
	p.elementType(receiver, "", element)
	p.conversion("i", receiver, f)
	if p.genericOutputs {
		p.Text(noInline+"func (i ", receiver, ") ToOutput(ctx context.Context) ", p.use("pulumix.Output"), "[", element.String(), "]")
		p.returns("i.To", f.name, "OutputWithContext(ctx).ToOutput(ctx)")
	}
}

// outputType prints a family's Output type, below a comment that the caller has printed.
func (p *filePrinter) outputType(f *family) {
	element := f.as(plainForm).spelling(p.qualify)
	p.Line("type ", f.name, "Output struct{ *", p.use("pulumi.OutputState"), " }")
	p.elementType(f.name, "Output", element)
	p.identity(f, f.name)
	for _, name := range f.aliasNames {
		p.identity(f, name)
	}
	if p.genericOutputs {
		p.Text(noInline+"func (o ", f.name, "Output) ToOutput(ctx context.Context) ", p.use("pulumix.Output"), "[", element.String(), "]")
		p.returns("pulumix.Output[", element.String(), "]{OutputState: o.OutputState}")
	}
}

// identity prints the methods by which an Output implements the Input of the family with that name.
func (p *filePrinter) identity(f *family, name string) {
	p.Text(noInline+"func (o ", f.name, "Output) To", name, "Output() ", f.name, "Output")
	p.returns("o")
	p.Text(noInline+"func (o ", f.name, "Output) To", name, "OutputWithContext(", p.use("context.Context"), ") ", f.name, "Output")
	p.returns("o")
}

// pointerInput prints a PtrInput, the private type that implements it, and the function that converts address to that type.
func (p *filePrinter) pointerInput(pointer *family, private, underlying, address string) {
	p.inputInterface(pointer)
	p.Blank()
	p.Line("type ", private, " ", underlying)
	p.Blank()
	pointerSignature(pointer).print(p.Printer, p.qualify)
	p.returns("(*", private, ")(", address, ")")
	p.inputMethods("*"+private, pointer)
}

func (p *filePrinter) pointerOutput(pointer *family) {
	p.Blank()
	p.outputType(pointer)
	p.Text(noInline+"func (o ", pointer.name, "Output) Elem() ")
	p.returnsViaHelper(pointer.elem, "internal.Convert", "o")
}

// accessors prints the methods that read fields from an Output, with the helper Field or Property.
func (p *filePrinter) accessors(receiver string, fields []field, helper string, of func(*field) (name string, result *family)) {
	for i, comment := range p.commentsOf(fields) {
		start := p.Len()
		if p.docComment(comment); p.Len() > start+1 {
			p.Line("//")
		}
		name, result := of(&fields[i])
		p.Text(noInline[1:], "func (o ", receiver, "Output) ", name, "() ")
		p.returnsViaHelper(result, helper, `o.OutputState, "`, fields[i].name, `"`)
	}
}

func onOutput(f *field) (string, *family)    { return f.accessors().output, f.output }
func onPtrOutput(f *field) (string, *family) { return f.accessors().ptrOutput, f.ptrOutput }

// collections prints the arrays and maps that are derived from a family, at any depth.
func (p *filePrinter) collections(f *family) {
	f.walk(func(derived *family) {
		if derived.step != pointerTo {
			p.collection(derived)
		}
	})
}

func (p *filePrinter) collection(f *family) {
	if f.input {
		p.inputInterface(f)
		p.Blank()
		p.Line("type ", f.name, " ", p.typ(f.underlying()))
		p.inputMethods(f.name, f)
	}
	p.Blank()
	if f.sharedOutput != nil {
		p.Line("type ", f.name, "Output = ", p.output(f.sharedOutput))
		return
	}
	p.outputType(f)
	if f.step == arrayOf {
		p.Text(noInline+"func (o ", f.name, "Output) Index(i pulumi.IntInput) ")
		p.returnsViaHelper(f.elem, "internal.Index", "o, i")
	} else {
		p.Text(noInline+"func (o ", f.name, "Output) MapIndex(k pulumi.StringInput) ")
		p.returnsViaHelper(f.elem, "internal.Index", "o, k")
	}
}

// withDerived appends those of a root and the families derived from it that exist.
func withDerived(families []*family, root *family) []*family {
	if root.output {
		families = append(families, root)
	}
	root.walk(func(f *family) { families = append(families, f) })
	return families
}

// registrations prints an init function, if there is anything to register. It has tables, which cost no code.
func (p *filePrinter) registrations(families []*family) {
	inputs := p.registersInputs && slices.ContainsFunc(families, func(f *family) bool { return f.input })
	if !inputs && !slices.ContainsFunc(families, func(f *family) bool { return f.sharedOutput == nil }) {
		return
	}
	p.Blank()
	p.Open("func init() {")
	if inputs {
		p.Open(p.use("internal.RegisterInputs"), "([][2]any{")
		for _, f := range families {
			if f.input {
				p.Start("{(*", f.name, "Input)(nil), (*")
				p.spelled(f.implementation())
				p.End(")(nil)},")
			}
		}
		p.Close("})")
	}
	if slices.ContainsFunc(families, func(f *family) bool { return !f.isBorrowed() }) {
		p.Open(p.use("internal.RegisterOutputs"), "([]any{")
		for _, f := range families {
			if !f.isBorrowed() {
				p.Line(f.name, "Output{},")
			}
		}
		p.Close("})")
	}
	for _, f := range families {
		if f.isBorrowed() && f.sharedOutput == nil {
			p.Line(p.use("internal.RegisterSharedOutput"), "(", f.name, "Output{})")
		}
	}
	p.Close("}")
}
