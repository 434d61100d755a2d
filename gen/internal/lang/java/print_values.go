package java

// fillIn prints the statement that gives an input its constant or its default.
func (f *filePrinter) fillIn(m *member) {
	if m.unlisted {
		f.findUnlisted(m)
	}
	switch {
	case m.constant != nil:
		f.assign(m, f.constantAs(m.constant, m.typ))
	case m.environment != nil:
		f.Open("if (", m.isMissing(), ") {")
		f.Start("built.", m.field, " = ")
		closing := ");"
		if m.typ.class == outputClass {
			f.Text(f.name(f.s.helpers.settings), ".output(")
			closing = "));"
		}
		f.Text(f.name(f.s.helpers.settings), ".fromEnvironment(")
		f.typeAndFallback(m)
		f.Text(", ", quoteList(m.environment))
		f.End(closing)
		f.Close("}")
	case m.fallback != nil:
		f.Open("if (built.", m.field, " == null) {")
		f.assign(m, f.constantAs(m.fallback, m.typ))
		f.Close("}")
	}
}

// findUnlisted prints a variable for an input's default, which is null unless the input's type has no constant for that.
func (f *filePrinter) findUnlisted(m *member) {
	fallback, primitive := "null", m.typ.value()
	if m.unlistedFallback != nil {
		fallback = literal(m.unlistedFallback)
	}
	if e := primitive.class.enum; e != nil {
		primitive = simpleTypes[e.def.Kind]
	}
	f.Start(f.name(objectClass), " ", m.unlistedVariable(), " = built.", m.field, " != null ? null : ", f.name(f.s.helpers.settings), ".unlisted(")
	f.typeShape(m.typ.value())
	f.Text(", ")
	f.typeShape(primitive)
	f.Text(", ", fallback)
	for _, variable := range m.environment {
		f.Text(", ", quote(variable))
	}
	f.End(");")
}

func (m *member) unlistedVariable() string { return m.field + "$unlisted" }

// isMissing spells the condition that an input has no value so far.
func (m *member) isMissing() string {
	if m.steps != nil && m.unlisted {
		return "built." + m.field + " == null && " + m.unlistedVariable() + " == null"
	}
	return "built." + m.field + " == null"
}

func (f *filePrinter) assign(m *member, value string) { f.Line("built.", m.field, " = ", value, ";") }

// typeAndFallback prints two of the arguments that the methods of Settings take.
func (f *filePrinter) typeAndFallback(m *member) {
	f.typeShape(m.typ.value())
	f.Text(", ", f.constantAs(m.fallback, m.typ.value()))
}

// constantAs spells a constant, which may be nil, as a value of type t.
func (f *filePrinter) constantAs(c *constant, t *javaType) string {
	if c == nil {
		return "null"
	}
	text := c.text
	if c.enum != nil {
		text, f.usesDeprecated = f.name(c.enum)+"."+text, f.usesDeprecated || c.deprecated
	}
	if c.json {
		text = "new " + f.name(jsonPrimitiveClass) + "(" + text + ")"
	}
	for i := len(c.sides) - 1; i >= 0; i-- {
		text = f.name(eitherClass) + "." + c.sides[i] + "(" + text + ")"
	}
	if t.class == outputClass {
		text = f.name(outputClass) + ".of(" + text + ")"
	}
	return text
}

// prepare prints the statement that makes of an input what is sent: a secret, a copy with secrets inside it, or JSON text.
func (f *filePrinter) prepare(m *member) {
	value := "built." + m.field
	if m.sent == "" {
		if m.secret {
			f.assign(m, f.name(f.s.helpers.secrets)+".mark("+value+")")
		}
		return
	}
	if m.unlisted {
		value = value + " == null ? " + m.unlistedVariable() + " : " + value
	}
	if len(m.ways) > 0 {
		helper := f.name(f.s.helpers.nestedSecrets)
		for _, w := range m.ways {
			value += ", new " + helper + ".Way(" + quoteList(append([]string{w.Through, w.Type, w.Discriminator}, w.Others...)) + ")"
		}
		value = helper + ".mark(" + value + ")"
	}
	switch {
	case m.json && m.secret:
		value = f.name(f.s.helpers.providerInputs) + ".secretJson(" + value + ")"
	case m.json:
		value = f.name(f.s.helpers.providerInputs) + ".json(" + value + ")"
	case m.secret:
		value = f.name(f.s.helpers.secrets) + ".markPlain(" + value + ")"
	}
	f.Line("built.", m.sent, " = ", value, ";")
}

// emptyArgs spells the arguments of a call that is given none: they still have the schema's defaults.
func (f *filePrinter) emptyArgs(c *dataClass) string {
	if c.fillsIn() {
		return f.name(&c.class) + ".builder().build()"
	}
	return f.name(&c.class) + ".Empty"
}
