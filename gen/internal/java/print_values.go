package java

// fillIn prints the statement that gives an input its constant or its default.
func (f *filePrinter) fillIn(m *member) {
	switch {
	case m.constant != nil:
		f.assign(m, f.constantAs(m.constant, m.typ))
	case m.environment != nil:
		f.Open("if (built.", m.field, " == null) {")
		f.Start("built.", m.field, " = ")
		closing := ");"
		if m.typ.class == outputClass {
			f.Text(f.name(f.s.helpers.settings), ".output(")
			closing = "));"
		}
		f.Text(f.name(f.s.helpers.settings), ".fromEnvironment(")
		f.settingArguments(m)
		f.End(closing)
		f.Close("}")
	case m.fallback != nil:
		f.Open("if (built.", m.field, " == null) {")
		f.assign(m, f.constantAs(m.fallback, m.typ))
		f.Close("}")
	}
}

func (f *filePrinter) assign(m *member, value string) { f.Line("built.", m.field, " = ", value, ";") }

// settingArguments prints the type, the fallback and the variables that the methods of Settings take.
func (f *filePrinter) settingArguments(m *member) {
	f.typeShape(m.typ.value())
	f.Text(", ", f.constantAs(m.fallback, m.typ.value()))
	if len(m.environment) > 0 {
		f.Text(", ", quoteList(m.environment))
	}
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

// markSecrets prints the statement that makes secrets of an input, or of what is inside it.
func (f *filePrinter) markSecrets(m *member) {
	value := "built." + m.field
	if m.sent == "" {
		if m.secret {
			f.assign(m, f.name(f.s.helpers.secrets)+".mark("+value+")")
		}
		return
	}
	if m.secret {
		value = f.name(f.s.helpers.secrets) + ".markPlain(" + value + ")"
	} else {
		helper := f.name(f.s.helpers.nestedSecrets)
		for _, w := range m.ways {
			value += ", new " + helper + ".Way(" + quoteList(append([]string{w.Through, w.Type, w.Discriminator}, w.Others...)) + ")"
		}
		value = helper + ".mark(" + value + ")"
	}
	if m.json {
		value = f.name(f.s.helpers.secrets) + ".json(" + value + ")"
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
