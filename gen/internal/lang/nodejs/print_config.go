package nodejs

func (c *config) printDeclarations(f *filePrinter) {
	for i := range c.getters {
		g := &c.getters[i]
		f.Blank()
		f.notedDoc(g.prop.Description, g.note, g.prop.Deprecation)
		f.getter(g)
	}
}

func (f *filePrinter) getter(g *getter) {
	f.Start("export declare const ", g.name, ": ")
	f.typ(g.typ)
	f.End(";")
}

func (c *config) printCode(f *filePrinter) {
	f.Blank()
	f.Line("const read = ", f.helper("configReader", quote(f.s.pkg.Name)), ";")
	for i := range c.getters {
		g := &c.getters[i]
		f.Blank()
		f.announce(g.name)
		f.from(g.prop.Pos)
		f.Line("utilities.getter(exports, ", quote(g.name), ", () => ", f.apply(&g.defaults, "read."+g.read+"("+quote(g.prop.Name)+")"), ");")
	}
}
