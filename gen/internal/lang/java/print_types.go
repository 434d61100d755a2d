package java

import "github.com/sdkforge/sdkforge/schema"

// print prints a class of inputs or of outputs, with its builder.
func (c *dataClass) print(f *filePrinter) {
	f.declareVariables(c.members)
	for i := range c.members {
		f.memberDocs = append(f.memberDocs, f.docOf(c.members[i].prop.Description, c.members[i].prop.Deprecation))
	}

	f.classDoc(f.docOf(c.description, ""))
	if !c.isInput() {
		f.Line("@", f.name(customTypeClass))
	}
	f.Start()
	c.declaration(f)
	f.openBody()
	if c.isInput() {
		f.Line("public static final ", c.name, " Empty = new ", c.name, "();")
		f.Blank()
	}
	for i := range c.members {
		if c.isInput() {
			f.inputField(&c.members[i])
		} else {
			f.outputField(&c.members[i])
		}
	}
	c.printConstructors(f)
	for i := range c.members {
		f.Blank()
		f.doc(f.memberDocs[i])
		c.printGetter(f, &c.members[i])
	}
	f.Blank()
	c.printBuilder(f)
	f.Close("}")
}

func (c *dataClass) isInput() bool { return c.base != nil }

// isBare reports a class of inputs without any. In Pulumi's SDKs, such a class
// has a public constructor, and its builder cannot start from an object.
func (c *dataClass) isBare() bool { return c.isInput() && len(c.members) == 0 }

func (c *dataClass) declaration(f *filePrinter) {
	f.Text("public final class ", c.name)
	if c.isInput() {
		f.Text(" extends ", f.name(c.base))
	}
}

func (f *filePrinter) inputField(m *member) {
	if m.steps != nil && m.sent != "" {
		f.field(m)
		f.importAnnotation(m.prop)
		f.Line("private ", f.name(objectClass), " ", m.sent, ";")
	} else {
		f.importAnnotation(m.prop)
		f.field(m)
	}
	f.Blank()
}

func (f *filePrinter) importAnnotation(p *schema.Property) {
	f.Start("@", f.name(importClass), `(name = "`, escape(p.Name, '"'), `"`)
	if p.Required {
		f.Text(", required = true")
	}
	f.End(")")
}

// outputField lets Gson, which reads the config, find a field under the property's name.
// What Gson writes keeps the name that the field has in Pulumi's SDKs.
func (f *filePrinter) outputField(m *member) {
	switch {
	case m.field == m.prop.Name:
	case m.field == identifier(m.prop.Name):
		f.Line("@", f.name(serializedNameClass), "(value = ", quote(m.field), ", alternate = ", quote(m.prop.Name), ")")
	default:
		f.Line("@", f.name(serializedNameClass), "(", quote(m.prop.Name), ")")
	}
	f.field(m)
}

func (f *filePrinter) field(m *member) {
	f.Start("private ")
	f.variable(m.typ, m.field, !m.prop.Required)
	f.End(";")
}

func (c *dataClass) printConstructors(f *filePrinter) {
	if c.isBare() {
		f.Line("public ", c.name, "() {}")
		return
	}
	if !c.isInput() && len(c.members) > 0 {
		f.Blank()
	}
	f.Line("private ", c.name, "() {}")
	f.Blank()
	f.Open("private ", c.name, "(", c.name, " other) {")
	for i := range c.members {
		f.Line("this.", c.members[i].field, " = other.", c.members[i].field, ";")
	}
	f.Close("}")
}

// readsAsEmpty reports whether a getter gives an empty collection for a property that is absent.
func (c *dataClass) readsAsEmpty(m *member) bool {
	return !c.isInput() && !m.prop.Required && m.prop.Type.Kind.IsCollection()
}

func (c *dataClass) readsAsOptional(m *member) bool { return !m.prop.Required && !c.readsAsEmpty(m) }

func (c *dataClass) printGetter(f *filePrinter, m *member) {
	f.Start()
	f.getterSignature(m, c.readsAsOptional(m))
	f.openBody()
	switch {
	case m.prop.Required:
		f.Line("return this.", m.field, ";")
	case c.readsAsEmpty(m):
		f.Line("return this.", m.field, " == null ? ", f.name(m.typ.class), ".of() : this.", m.field, ";")
	default:
		f.Line("return ", f.name(optionalClass), ".ofNullable(this.", m.field, ");")
	}
	f.Close("}")
}

func (f *filePrinter) getterSignature(m *member, optional bool) {
	f.Text("public ")
	f.optionalType(m.typ, optional)
	f.Text(" ", m.name, "()")
}

// optionalType prints a type, inside an Optional if that is asked for.
func (f *filePrinter) optionalType(t *javaType, optional bool) {
	if optional {
		f.Text(f.name(optionalClass), "<")
	}
	f.typ(t)
	if optional {
		f.Text(">")
	}
}
