package dotnet

func (c *config) print(f *filePrinter) {
	f.begin()
	// A class in Types could hide any short name.
	f.here = nil
	f.Line("/// <summary>The provider's configuration in the current stack.</summary>")
	f.configHeading()
	f.Open("{")
	for i := range c.members {
		m := &c.members[i]
		if i > 0 {
			f.Blank()
		}
		f.Start("private static global::System.Func<")
		f.memberType(m)
		f.End("> ", m.private, " = () => ", c.reads[i], ";")
		f.Blank()
		f.summary(f.s.docs.Text(m.prop.Description), f.s.docs.Text(m.prop.Deprecation), c.notes[i])
		f.variable(m)
		f.End(" { get => ", m.private, "(); set => ", m.private, " = () => value; }")
	}
	if len(c.objects) > 0 {
		f.Blank()
		f.Line("/// <summary>The objects that the variables hold.</summary>")
		f.configTypesHeading()
		f.Open("{")
		for i, o := range c.objects {
			if i > 0 {
				f.Blank()
			}
			f.dataClass(o.classes[configShape])
		}
		f.Close("}")
	}
	f.Close("}")
}

func (f *filePrinter) configHeading()      { f.Line("public static class Config") }
func (f *filePrinter) configTypesHeading() { f.Line("public static class ", configTypes) }

func (f *filePrinter) variable(m *member) {
	f.Start(public(hidesObjectMember(m.name)), "static ")
	f.memberType(m)
	f.Text(" ", m.name)
}

func (f *filePrinter) configBody(c *class) {
	for i := range c.members {
		m := &c.members[i]
		if i > 0 {
			f.Blank()
		}
		f.propertyDoc(m.prop)
		f.Line("[global::System.Text.Json.Serialization.JsonPropertyName(", quote(m.prop.Name), ")]")
		f.declaration(c, m)
		f.End(" { get; set; }")
	}
}
