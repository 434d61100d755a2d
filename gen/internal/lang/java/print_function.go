package java

func (c *functionClass) print(f *filePrinter) {
	for _, fn := range c.functions {
		if fn.def.MultiArgument && fn.args != nil {
			f.declareVariables(fn.args.members)
		}
	}
	f.classDoc(doc{text: []byte("The provider's functions. Each gives an Output, and has a form ending in <code>Plain</code> that gives a future.\n")})
	c.declaration(f)
	f.openBody()
	for i, fn := range c.functions {
		full := f.docOf(fn.def.Description, fn.def.Deprecation)
		// Descriptions run to pages of examples, so only one overload has more than the summary.
		brief := doc{summary(full.text), full.deprecation}
		for j, s := range fn.signatures {
			if i > 0 || j > 0 {
				f.Blank()
			}
			switch {
			case s.future:
				f.doc(f.endingWith(brief, fn.plainNote))
			case s.takes == argsObject && s.options == nil:
				f.doc(full)
			default:
				f.doc(brief)
			}
			fn.printFunction(f, s)
		}
	}
	f.Close("}")
}

func (c *functionClass) declaration(f *filePrinter) { f.Text("public final class ", c.name) }

func (fn *function) printFunction(f *filePrinter, s signature) {
	f.openMethod(fn.heading(s))
	args, options := "args", "options"
	switch {
	case s.takes == byPosition:
		args = f.buildFromParameters(s.args)
	case s.takes == noInputs && s.args == nil:
		args = f.name(invokeArgsClass) + ".Empty"
	case s.takes == noInputs:
		args = f.emptyArgs(s.args)
	}
	if s.options == nil {
		options = f.name(invokeOptionsClass) + ".Empty"
	} else if s.takes == byPosition {
		options = "options$"
	}

	switch {
	case s.takes == argsObject && s.options != nil:
		fn.printInvoke(f, s)
	case s.name == "yield":
		// Since Java 14, a call of this name has to be qualified.
		f.Line("return ", f.name(fn.home), ".yield(", args, ", ", options, ");")
	default:
		f.Line("return ", s.name, "(", args, ", ", options, ");")
	}
	f.Close("}")
}

// buildFromParameters puts the inputs that came by position into a builder, and returns the expression that builds it.
func (f *filePrinter) buildFromParameters(args *dataClass) string {
	f.Line("var builder$ = ", f.name(&args.class), ".builder();")
	for i := range args.members {
		if m := &args.members[i]; m.prop.Required {
			f.Line("builder$.", m.name, "(", m.field, ");")
		} else {
			f.Open("if (", m.field, " != null) {")
			f.Line("builder$.", m.name, "(", m.field, ");")
			f.Close("}")
		}
	}
	return "builder$.build()"
}

func (fn *function) printInvoke(f *filePrinter, s signature) {
	invoke := func(method, then string) {
		f.Text(f.name(deploymentClass), ".getInstance().", method, "(", quote(fn.def.Token), ", ")
		fn.answerShape(f)
		f.Text(", args, ", f.name(f.s.utilities), ".withVersion(options)", f.packageRef(), ")")
		switch {
		case fn.single:
			f.Text(then, f.name(f.s.helpers.results), "::unwrap)")
		case fn.returns == voidType:
			f.Text(then, f.name(f.s.helpers.results), "::discard)")
		}
	}
	f.Start("return ")
	switch {
	case s.future:
		if invoke("invokeAsync", ".thenApply("); fn.reader != nil {
			f.Text(".thenApply(result -> ", f.name(f.s.helpers.values), ".read(result")
			f.readerArguments(fn.reader, fn.returns)
			f.Text("))")
		}
	case fn.followsArgs:
		f.Text(f.name(f.s.helpers.secrets), ".markAfter(args, ")
		f.received(fn.reader, fn.returns, false, func() { invoke("invoke", ".applyValue(") })
		f.Text(")")
	default:
		f.received(fn.reader, fn.returns, fn.secret, func() { invoke("invoke", ".applyValue(") })
	}
	f.End(";")
}

// answerShape prints the type of the object that the provider answers with. The runtime refuses Void there.
func (fn *function) answerShape(f *filePrinter) {
	switch {
	case fn.single:
		f.Text(f.name(f.s.helpers.results), ".wrapping(")
		f.typeShape(delivered(fn.reader, fn.returns))
		f.Text(")")
	case fn.returns == voidType:
		f.typeShape(objectType)
	default:
		f.typeShape(fn.returns)
	}
}
