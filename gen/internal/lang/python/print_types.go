package python

func (p filePrinter) classFile(f *classFile) {
	p.header()
	p.imports(&f.source, false, "_lazy", "_utilities")
	p.Open("__all__ = [")
	for _, c := range f.classes {
		if p.Line(`"`, c.name, `",`); c.hasDict {
			p.Line(`"`, c.name, `Dict",`)
		}
	}
	p.Close("]")
	p.lazyPreamble()
	for _, c := range f.classes {
		if c.hasDict {
			p.whenWanted(c.name, "Dict")
			p.Line("from ._dicts import ", c.name, "Dict")
			p.Dedent()
		}
		p.whenWanted(c.name, "")
		p.class(c)
		p.Dedent()
	}
}

func (p filePrinter) lazyPreamble() {
	p.Blank()
	p.Line("# Each class is defined when it is first read from this file.")
	p.Line("_wanted = _lazy.classes(locals())")
}

func (p filePrinter) whenWanted(name, suffix string) {
	p.Blank()
	p.Open(`if TYPE_CHECKING or _wanted == "`, name, suffix, `":`)
}

func (p filePrinter) dictFile(f *dictFile) {
	p.header()
	p.imports(&f.source, true)
	for i, d := range f.dicts {
		if p.Blank(); i > 0 {
			p.Blank()
		}
		p.typedDict(d)
	}
}

func (p filePrinter) typedDict(c typedDict) {
	p.Open("class ", c.name, "Dict(TypedDict):")
	if !p.doc(c.doc) && len(c.fields) == 0 {
		p.Line("pass")
	}
	for i := range c.fields {
		f := &c.fields[i]
		p.Line(f.name, ": ", c.items[i])
		p.doc(withDeprecation(f.prop.Description, f.prop.Deprecation))
	}
	p.Dedent()
}

func (p filePrinter) class(c *class) {
	switch c.kind {
	case argsClass, plainClass:
		p.Line("@pulumi.input_type")
		p.Open("class ", c.name, ":")
	case outputClass:
		if c.explainsKeys {
			p.Line("@_utilities.explains_wire_keys")
		}
		p.Line("@pulumi.output_type")
		p.Open("class ", c.name, "(", c.builtins, "dict):")
	case resultClass:
		p.Line("@pulumi.output_type")
		p.Open("class ", c.name, ":")
	}
	if p.doc(c.doc) {
		p.Blank()
	}
	switch {
	case len(c.fields) == 0:
		p.Line("def __init__(__self__) -> None:")
		p.Line("    pass")
	case c.kind == resultClass:
		p.resultConstructor(c)
	default:
		p.constructor(c)
	}
	for i := range c.fields {
		f := &c.fields[i]
		p.Blank()
		p.Line("@", c.builtins, "property")
		p.getter(f, !c.undocumented)
		if c.kind < outputClass {
			p.Blank()
			p.Line("@", f.name, ".setter")
			p.Line("def ", f.name, "(self, value: ", f.getter, "):")
			p.Line(`    pulumi.set(self, "`, f.name, `", value)`)
		}
	}
	p.Dedent()
}

func (p filePrinter) constructor(c *class) {
	p.Open("def __init__(")
	p.Line("__self__,")
	p.Line("*,")
	for i := range c.fields {
		if f := &c.fields[i]; f.isOptional() {
			p.Line(f.name, ": ", f.param(), " = None,")
		} else {
			p.Line(f.name, ": ", f.param(), ",")
		}
	}
	p.continueWith("):")
	if !c.undocumented {
		doc := docstring{filePrinter: p}
		for i := range c.fields {
			doc.param(c.fields[i].name, c.fields[i].prop.Description)
		}
		doc.close()
	}
	for i := range c.fields {
		p.assignment(&c.fields[i], c.kind < outputClass)
	}
	p.Dedent()
}

func (f *field) isOptional() bool { return !f.prop.Required || f.defaulted != nil }

func (p filePrinter) assignment(f *field, isInput bool) {
	if isInput && f.prop.Deprecation != "" {
		p.Open("if ", f.name, " is not None:")
		p.warnDeprecation(f.prop.Deprecation)
		p.logDeprecation(f.name, f.prop.Deprecation)
		p.Dedent()
	}
	if f.defaulted != nil {
		p.applyDefault(f.name, f.defaulted.fallbacks)
	}
	value := f.name
	if f.prop.Const != nil {
		value = literal(f.prop.Const)
	}
	if f.prop.Required {
		p.Line(`pulumi.set(__self__, "`, f.name, `", `, value, ")")
		return
	}
	p.Line("if ", f.name, " is not None:")
	p.Line(`    pulumi.set(__self__, "`, f.name, `", `, value, ")")
}

func (p filePrinter) resultConstructor(c *class) {
	p.Start("def __init__(__self__")
	for i := range c.fields {
		p.Text(", ", c.fields[i].name, "=None")
	}
	p.End("):")
	for i := range c.fields {
		p.Line(`    pulumi.set(__self__, "`, c.fields[i].name, `", `, c.fields[i].name, ")")
	}
}

// getter prints a getter, below the decorator that makes it a property.
func (p filePrinter) getter(f *field, documented bool) {
	if f.name == f.prop.Name {
		p.Line("@pulumi.getter")
	} else {
		p.Line(`@pulumi.getter(name="`, escape(f.prop.Name, false), `")`)
	}
	if f.prop.Deprecation != "" {
		p.Line("@_utilities.deprecated(", quote(p.docs.Text(f.prop.Deprecation)), ")")
	}
	p.Open("def ", f.name, "(self) -> ", f.getter, ":")
	if documented {
		p.doc(f.prop.Description)
	}
	p.Line(`return pulumi.get(self, "`, f.name, `")`)
	p.Dedent()
}
