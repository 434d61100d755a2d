package python

func (p filePrinter) functionFile(f *function) {
	p.header()
	p.imports(&f.source, false, "_utilities")
	p.all(f.bindings())
	if f.def.Deprecation != "" {
		p.Blank()
		p.warnDeprecation(f.def.Deprecation)
	}
	if f.result != nil {
		p.gap()
		p.class(f.result)
		p.gap()
		p.Open("class ", f.awaitable.name, "(", f.typ.name, "):")
		p.Line("def __await__(self):")
		p.Close("        return _utilities.awaited(self, ", f.typ.name, ")")
	}
	for i := range f.forms {
		p.gap()
		p.form(f, &f.forms[i])
	}
}

func (p filePrinter) form(f *function, form *form) {
	p.Open("def ", form.name, "(")
	p.optionalParams(form.params)
	p.Line("opts: ", form.options, " = None,")
	p.continueWith(") -> ", form.returns, ":")
	doc := docstring{filePrinter: p}
	doc.paragraph(p.text(f.def.Description))
	doc.paragraph(form.note)
	doc.params(form.params)
	doc.close()
	p.logDeprecation(f.forms[0].name, f.def.Deprecation)
	for i := range form.params {
		p.applyDefault(form.params[i].name, form.params[i].fallbacks)
	}
	invoke, result := "invoke", f.awaitable.name
	if form.isOutput {
		invoke, result = "invoke_output", f.typ.name
	}
	hide, hidden := hiding(form.secret)
	p.Start("return ", hide, "_utilities.", invoke, "(", quote(f.def.Token), ", ")
	switch {
	case f.def.Returns == nil:
		p.dict(form.params, nil, ", opts)")
	case f.result == nil:
		p.dict(form.params, nil, ", opts, single=True)", hidden)
	default:
		p.dict(form.params, nil, ", opts, ", result, ")", hidden)
	}
	p.Dedent()
}
