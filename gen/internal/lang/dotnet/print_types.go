package dotnet

import "strings"

func (f *filePrinter) dataClasses(classes []*class) {
	f.begin()
	for i, c := range classes {
		if i > 0 {
			f.Blank()
		}
		f.dataClass(c)
	}
}

// dataClass prints a class that only holds values.
func (f *filePrinter) dataClass(c *class) {
	f.doc(c.doc)
	if c.kind == outputClass {
		f.Line("[", f.runtime("OutputType"), "]")
	}
	f.classHeading(c)
	f.Open("{")
	switch c.kind {
	case inputClass:
		f.inputBody(c)
	case outputClass:
		f.outputBody(c)
	case configClass:
		f.configBody(c)
	}
	f.Close("}")
}

func (f *filePrinter) classHeading(c *class) {
	f.Start(choose(c.internal, "internal ", "public "), choose(c.unsealed || c.kind == configClass, "", "sealed "), "class ", c.name)
	if c.kind == inputClass {
		f.Text(" : ", f.runtime(c.base))
	}
	f.End()
}

// declaration starts the line of one member of a class that only holds values.
func (f *filePrinter) declaration(c *class, m *member) {
	f.Start(public(hidesObjectMember(m.name)), choose(c.kind == outputClass, "readonly ", ""))
	f.memberType(m)
	f.Text(" ", m.name)
}

func (f *filePrinter) outputBody(c *class) {
	for i := range c.members {
		f.propertyDoc(c.members[i].prop)
		f.declaration(c, &c.members[i])
		f.End(";")
		f.Blank()
	}
	f.Line("[", f.runtime("OutputConstructor"), "]")
	f.Start("private ", c.name, "(")
	f.Indent()
	for i := range c.members {
		m := &c.members[i]
		f.End(choose(i == 0, "", ","))
		f.Start()
		if strings.TrimPrefix(m.private, "@") != m.prop.Name {
			f.Text("[", f.runtime("OutputConstructorParameter"), "(", quote(m.prop.Name), ")] ")
		}
		if m.reading == nil {
			f.memberType(m)
		} else {
			f.Text("object?")
		}
		f.Text(" ", m.private)
	}
	f.Dedent()
	f.End(")")
	f.Open("{")
	for _, m := range c.members {
		f.Line("this.", m.name, " = ", f.s.read(m.reading, "Read", m.typ.orNull(m.nullable), m.private), ";")
	}
	f.Close("}")
}

func (f *filePrinter) inputBody(c *class) {
	hasDefaults := false
	for i := range c.members {
		m := &c.members[i]
		hasDefaults = hasDefaults || m.hasDefault()
		if m.private == "" {
			f.propertyDoc(m.prop)
			f.inputAttribute(m)
			f.declaration(c, m)
			f.End(" { get; set; }")
		} else {
			f.backedInput(c, m)
		}
		f.Blank()
	}
	if hasDefaults {
		f.Line("public ", c.name, "()")
		f.Open("{")
		for i := range c.members {
			f.setDefault(&c.members[i])
		}
		f.Close("}")
		f.Blank()
	}
	if c.name != emptyProperty {
		f.Line("public static new ", c.name, " ", emptyProperty, " => new();")
	}
}

func (m *member) hasDefault() bool { return m.sending != nil && m.environment+m.fallback != "" }

func (f *filePrinter) inputAttribute(m *member) {
	f.Line("[", f.runtime("Input"), "(", quote(m.prop.Name),
		choose(m.prop.Required, ", required: true", ""), choose(m.sending != nil && m.json, ", json: true", ""), ")]")
}

// backedInput prints a property with a field behind it. The runtime reads the field, so a collection
// that a program has not touched is not sent, though its getter makes one for an initializer to fill.
func (f *filePrinter) backedInput(c *class, m *member) {
	f.inputAttribute(m)
	if m.sending != nil && m.standIn != "" {
		f.Line("private object? ", m.standIn, " => ", m.sent, ";")
	}
	f.Start("private ")
	f.typ(m.typ)
	f.End(choose(m.nullable || m.prop.Type.Kind.IsCollection(), "? ", " "), m.private, ";")
	f.Blank()

	// These are the inputs that have the attribute Obsolete in Pulumi's SDK.
	if m.prop.Type.Kind.IsCollection() || m.prop.Secret {
		f.doc(m.prop.Description)
		f.obsolete(m.prop.Deprecation)
	} else {
		f.propertyDoc(m.prop)
	}
	f.declaration(c, m)
	mark, marked := "", ""
	if m.sending != nil && m.secret {
		mark, marked = f.s.helperClass(secretsHelper)+".Mark(", ")"
	}
	if f.Text(" { get => ", m.private); m.prop.Type.Kind.IsCollection() {
		f.Text(" ??= ", mark, "new")
		if mark != "" {
			f.Text(" ")
			f.typ(m.typ)
		}
		f.Text("()", marked, choose(mark != "", "!", ""))
	}
	f.End("; set => ", m.private, " = ", mark, "value", marked, "; }")
}

func (f *filePrinter) setDefault(m *member) {
	switch {
	case !m.hasDefault():
	case m.environment == "" || m.fallback != "":
		f.Line("this.", m.name, " = ", m.environment, choose(m.environment == "", "", " ?? "), m.fallback, ";")
	case m.holdsString():
		// An Input of null passes the runtime's check for a required input, which leaves the question to the provider.
		f.Line("this.", m.name, " = ", m.environment, "!;")
	default:
		f.Line("{ if (", m.environment, " is { } value) this.", m.name, " = value; }")
	}
}

func (m *member) holdsString() bool {
	return m.typ == stringType || m.typ.name == "Input" && m.typ.args[0] == stringType
}
