package java

// printBuilder prints the builder of a class. It fills a draft, of which build() gives
// out a copy, so that using the builder again does not change what it has built.
func (c *dataClass) printBuilder(f *filePrinter) {
	f.Open("public static Builder builder() {")
	f.Line("return new Builder();")
	f.Close("}")
	f.Blank()
	if !c.isBare() {
		f.Open("public static Builder builder(", c.name, " defaults) {")
		f.Line("return new Builder(defaults);")
		f.Close("}")
		f.Blank()
	}
	if !c.isInput() {
		f.Line("@", f.name(customTypeClass), ".Builder")
	}
	f.Open("public static final class Builder {")
	if c.isBare() {
		f.Open("public ", c.name, " build() {")
		f.Line("return new ", c.name, "();")
		f.Close("}")
		f.Close("}")
		return
	}
	f.Line("private final ", c.name, " draft;")
	f.Blank()
	f.Open("public Builder() {")
	f.Line("this.draft = new ", c.name, "();")
	f.Close("}")
	f.Blank()
	f.Open("public Builder(", c.name, " defaults) {")
	f.Line("this.draft = new ", c.name, "(defaults);")
	f.Close("}")
	var buffer [4]overload
	for i := range c.members {
		for _, o := range appendOverloads(buffer[:0], c.members[i].typ, c.isInput()) {
			f.Blank()
			if c.isInput() {
				f.doc(f.memberDocs[i])
			}
			c.printSetter(f, &c.members[i], o)
		}
		if c.members[i].reader != nil {
			f.Blank()
			f.printReadingSetter(&c.members[i])
		}
	}
	f.Blank()
	c.printBuild(f)
	f.Close("}")
}

func (c *dataClass) printSetter(f *filePrinter, m *member, o overload) {
	switch {
	case o.isGenericArray():
		f.Line("@", f.name(safeVarargsClass))
		f.Line("@", f.name(suppressWarningsClass), `("varargs")`)
	case !c.isInput() && o.kind == whole && m.reader == nil:
		f.setterAnnotation(m)
	}
	f.Start()
	f.setterSignature(m, o)
	f.openBody()
	if !c.isInput() && m.prop.Required && o.kind == whole {
		c.printRequirement(f, m, m.field+" == null")
	}

	closing := ";"
	f.Start("this.draft.", m.field, " = ")
	if o.kind != whole && m.typ.class == outputClass {
		f.Text(f.name(outputClass), ".of(")
		closing = ");"
	}
	switch o.kind {
	case items:
		f.End(f.name(listClass), ".of(", m.field, ")", closing)
	case left:
		f.End(f.name(eitherClass), ".ofLeft(", m.field, ")", closing)
	case right:
		f.End(f.name(eitherClass), ".ofRight(", m.field, ")", closing)
	default:
		f.End(m.field, closing)
	}
	f.Line("return this;")
	f.Close("}")
}

func (f *filePrinter) setterAnnotation(m *member) {
	if m.name == m.prop.Name {
		f.Line("@", f.name(customTypeClass), ".Setter")
	} else {
		f.Line("@", f.name(customTypeClass), ".Setter(", quote(m.prop.Name), ")")
	}
}

// isGenericArray reports whether javac would warn each caller about the array of variable arguments.
func (o overload) isGenericArray() bool { return o.kind == items && len(o.param.params) > 0 }

func (f *filePrinter) setterSignature(m *member, o overload) {
	f.Text("public ")
	if o.isGenericArray() {
		f.Text("final ") // As @SafeVarargs demands, though the class is final too.
	}
	f.Text("Builder ", m.name, "(")
	if o.kind == items {
		f.typ(o.param)
		f.Text("... ", m.field)
	} else {
		f.variable(o.param, m.field, o.kind == whole && !m.prop.Required)
	}
	f.Text(")")
}

// printRequirement prints the check that a member has a value.
func (c *dataClass) printRequirement(f *filePrinter, m *member, isMissing string) {
	f.Open("if (", isMissing, ") {")
	f.Line("throw new ", f.name(missingPropertyClass), `("`, c.name, `", "`, m.name, `");`)
	f.Close("}")
}

func (c *dataClass) printBuild(f *filePrinter) {
	f.Open("public ", c.name, " build() {")
	f.Line(c.name, " built = new ", c.name, "(this.draft);")
	for i := range c.members {
		m := &c.members[i]
		if m.steps != nil {
			f.fillIn(m)
		}
		if c.isInput() && m.prop.Required && (m.steps == nil || m.constant == nil && m.fallback == nil && m.unlistedFallback == nil) {
			c.printRequirement(f, m, m.isMissing())
		}
		if m.steps != nil {
			f.prepare(m)
		}
	}
	f.Line("return built;")
	f.Close("}")
}
