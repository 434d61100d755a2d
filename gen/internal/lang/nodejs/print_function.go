package nodejs

func (fn *function) printDeclarations(f *filePrinter) {
	f.use(pulumiUnit)
	for i := range fn.forms {
		f.Blank()
		f.notedDoc(fn.def.Description, fn.forms[i].note, fn.def.Deprecation)
		f.signature(fn.signature(&fn.forms[i]))
	}
	f.interfaces(&fn.args, &fn.outputArgs, &fn.result)
}

func (fn *function) printCode(f *filePrinter) {
	f.use(pulumiUnit)
	f.use(utilitiesUnit)
	for i := range fn.forms {
		f.Blank()
		f.form(fn, &fn.forms[i])
	}
}

func (f *filePrinter) form(fn *function, form *form) {
	f.from(fn.def.Pos)
	f.Start("function ", form.name, "(")
	if form.args != nil {
		f.Text("args, ")
	}
	for _, p := range form.params {
		f.Text(p.name, ", ")
	}
	f.End("opts) {")
	f.Indent()
	f.warn(fn.warning)
	if form.args != nil && form.argsOptional {
		f.Line("args = args ?? {};")
	}
	f.from(fn.def.Pos)
	hide, hidden := f.hiding(form.secret)
	f.Open("return ", hide, "pulumi.runtime.", form.invoke, "(", quote(fn.def.Token), ", {")
	if form.args != nil {
		f.values("args", form.values)
	}
	for i, p := range form.params {
		f.value(form.values[i], p.name)
	}
	f.Close("}, utilities.options(opts)", f.packageArgument(), ")", hidden, ";")
	f.Close("}")
	f.Line("exports.", form.name, " = ", form.name, ";")
}
