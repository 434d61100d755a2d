package java

// printMethod prints the overloads of a resource's method.
func (fn *function) printMethod(f *filePrinter) {
	d := f.endingWith(f.docOf(fn.def.Description, fn.def.Deprecation), fn.plainNote)
	for _, s := range fn.signatures {
		f.Blank()
		f.doc(d)
		f.openMethod(fn.heading(s))
		fn.printCall(f, s)
		f.Close("}")
	}
}

func (fn *function) printCall(f *filePrinter, s signature) {
	args := "args"
	switch {
	case s.args == nil:
		args = f.name(callArgsClass) + ".Empty"
	case s.takes == noInputs:
		args = f.emptyArgs(s.args)
	}
	call := f.name(deploymentClass) + ".getInstance().call(" + quote(fn.def.Token) + ", "
	if fn.resultType(s) == noResult {
		f.Line(call, args, ", this);")
		return
	}
	closing := ";"
	f.Start("return ")
	if s.future {
		f.Text(f.name(f.s.helpers.results), ".plain(")
		closing = ");"
	}
	f.received(fn.reader, fn.returns, fn.secret && !s.future, func() {
		f.Text(call)
		fn.answerShape(f)
		f.Text(", ", args, ", this)")
		if fn.single {
			f.Text(".applyValue(", f.name(f.s.helpers.results), "::unwrap)")
		}
	})
	f.End(closing)
}
