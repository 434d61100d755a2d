package nodejs

func (e *enumFile) printDeclarations(f *filePrinter) {
	f.declareChildren(e.children)
	for _, enum := range e.enums {
		f.Blank()
		f.doc(enum.def.Description, "")
		f.Open("export declare const ", enum.name, ": {")
		for i, v := range enum.def.Values {
			f.doc(v.Description, v.Deprecation)
			f.enumMember(enum, i)
		}
		f.Close("};")
		f.enumType(enum)
	}
}

func (f *filePrinter) enumMember(e *enum, i int) {
	f.Line("readonly ", key(e.members[i]), ": ", literal(e.def.Values[i].Value), ";")
}

func (f *filePrinter) enumType(e *enum) {
	f.Line("export type ", e.name, " = (typeof ", e.name, ")[keyof typeof ", e.name, "];")
}

func (e *enumFile) printCode(f *filePrinter) {
	f.exportView(len(e.children) > 0)
	f.exportChildren(e.children)
	f.requireLazy()
	for _, enum := range e.enums {
		f.Blank()
		f.from(enum.def.Pos)
		f.Open("exports.", enum.name, " = {")
		for i, v := range enum.def.Values {
			f.from(v.Pos)
			f.Line(key(enum.members[i]), ": ", literal(v.Value), ",")
		}
		f.Close("};")
	}
}
