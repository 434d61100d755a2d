package java

func (c *config) print(f *filePrinter) {
	f.classDoc(doc{text: append(appendEscaped([]byte("The stack's configuration of the package "), f.s.pkg.Name), ".\n"...)})
	f.Open("public final class ", c.name, " {")
	for i := range c.getters {
		g, read := &c.getters[i], ".fromConfig("
		if i > 0 {
			f.Blank()
		}
		if g.prop.Required {
			read = ".requireConfig("
		}
		f.doc(f.endingWith(f.docOf(g.prop.Description, g.prop.Deprecation).noted(), c.notes[i]))
		f.Start()
		f.getterSignature(g, !g.prop.Required)
		f.openBody()
		f.Start("return ", f.name(f.s.helpers.settings), read, quote(f.s.pkg.Name), ", ", quote(g.prop.Name), ", ")
		f.typeAndFallback(g)
		f.Text(", ", f.name(listClass), ".of(", quoteList(g.environment), ")")
		f.tags(g.reader.tags)
		f.End(");")
		f.Close("}")
	}
	f.Close("}")
}
