package nodejs

import "slices"

func (f *filePrinter) typ(t *tsType) {
	switch t.kind {
	case tsKeyword:
		f.Text(t.name)
	case tsNamed:
		if prefix := f.prefix(t.home); prefix != "" {
			f.Text(prefix, ".")
		}
		f.Text(t.name)
	case tsInput:
		f.around(f.use(pulumiUnit), ".Input<", t.elem, ">")
	case tsOutput:
		f.around(f.use(pulumiUnit), ".Output<", t.elem, ">")
	case tsOutputInstance:
		f.around(f.use(pulumiUnit), ".OutputInstance<", t.elem, ">")
	case tsPromise:
		f.around(f.global("Promise"), "<", t.elem, ">")
	case tsMap:
		f.around("{[key: string]", ": ", t.elem, "}")
	case tsArray:
		if t.elem.kind == tsUnion {
			f.around("", "(", t.elem, ")[]")
		} else {
			f.around("", "", t.elem, "[]")
		}
	case tsUnion:
		for i, m := range t.members {
			if i > 0 {
				f.Text(" | ")
			}
			f.typ(m)
		}
	}
}

func (f *filePrinter) around(head, open string, t *tsType, closing string) {
	f.Text(head, open)
	f.typ(t)
	f.Text(closing)
}

func colon(optional bool) string {
	if optional {
		return "?: "
	}
	return ": "
}

func (f *filePrinter) iface(i *iface) {
	f.doc(i.doc, "")
	f.Open("export interface ", i.name, " {")
	for _, m := range i.members {
		f.doc(m.prop.Description, m.prop.Deprecation)
		f.member(i, m)
	}
	f.Close("}")
}

// interfaces prints those that exist, each after a blank line.
func (f *filePrinter) interfaces(list ...*iface) {
	for _, i := range list {
		if i.exists() {
			f.Blank()
			f.iface(i)
		}
	}
}

func (f *filePrinter) member(i *iface, m member) {
	if i.readonly {
		f.Start("readonly ", key(m.prop.Name), colon(m.optional))
	} else {
		f.Start(key(m.prop.Name), colon(m.optional))
	}
	f.typ(m.typ)
	f.End(";")
}

func (t *typeFile) printDeclarations(f *filePrinter) {
	if own := t.extends; own != nil && !own.empty() {
		f.Blank()
		f.Line("export * from ", f.specifier(&own.unit), ";")
		for _, child := range t.children {
			// A namespace would hide the interface of its name, since "export *" gives way.
			if slices.ContainsFunc(own.shapes, func(s *shape) bool { return s.name == child.name }) {
				f.Line("export type ", child.name, " = import(", f.specifier(&own.unit), ").", child.name, ";")
			}
		}
	}
	f.declareChildren(t.children)
	for _, s := range t.shapes {
		f.interfaces(&s.iface)
		if s.provideDefaults != "" {
			f.Blank()
			f.Line("/** Returns a copy of the value with defaults for the properties that it leaves out. */")
			f.signature(s.provideDefaultsSignature())
		}
	}
}

func (t *typeFile) printCode(f *filePrinter) {
	f.exportView(len(t.children) > 0)
	if own := t.extends; own != nil && own.hasDefaults() {
		var functions []string
		for _, s := range own.shapes {
			if s.provideDefaults != "" {
				functions = append(functions, s.provideDefaults)
			}
		}
		f.Blank()
		f.exportMembers(&own.unit, functions)
	}
	f.exportChildren(t.children)
	for _, s := range t.shapes {
		if s.provideDefaults == "" {
			continue
		}
		f.Blank()
		f.from(s.object.def.Pos)
		f.Open("function ", s.provideDefaults, "(val) {")
		f.Open("return {")
		f.Line("...val,")
		f.values("val", s.defaults)
		f.Close("};")
		f.Close("}")
		f.Line("exports.", s.provideDefaults, " = ", s.provideDefaults, ";")
	}
	if t.hasDefaults() {
		f.requireLazy()
	}
}
