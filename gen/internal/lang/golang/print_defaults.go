package golang

import "github.com/sdkforge/sdkforge/schema"

func (p *filePrinter) defaultsMethod(receiver string, assignments []assignment) {
	p.note("Defaults returns a copy in which the fields that are not set have their defaults.")
	p.Open("func (v *", receiver, ") Defaults() *", receiver, " {")
	p.Open("if v == nil {")
	p.Line("return nil")
	p.Close("}")
	p.Line("filled := *v")
	p.assignAll("filled.", assignments)
	p.Line("return &filled")
	p.Close("}")
}

func (p *filePrinter) assignAll(holder string, assignments []assignment) {
	for i := range assignments {
		a := &assignments[i]
		target := holder + a.field.name
		switch a.kind {
		case assignConstant:
			p.Line(target, " = ", p.converted(a, a.value))
		case assignDefault:
			p.assignDefault(target, a)
		case fillPlain, fillPlainAndInputs:
			follow, address := "*", "&"
			if a.typ.nilable() {
				follow, address = "", ""
			}
			p.Line(target, " = ", follow, target, ".Defaults()")
			if a.kind == fillPlainAndInputs {
				p.Line(p.use("internal.FillInputs"), "(", address, target, ")")
			}
		case fillUntyped:
			helper := "internal.UntypedDefaults"
			if a.typ.form == inputForm {
				helper = "internal.UntypedInputDefaults"
			}
			p.Line(target, " = ", p.use(helper), "(", target, ", ", quote(a.field.prop.Type.Object.Token), ")")
		case fillInput:
			p.Open("if ", target, " != nil {")
			p.Start(target, " = ")
			p.viaHelper(a.typ.family, "internal.WithDefaults", target)
			p.End()
			p.Close("}")
		}
	}
}

func (p *filePrinter) assignDefault(target string, a *assignment) {
	if a.typ.nilable() {
		p.Open("if ", target, " == nil {")
	} else {
		p.Open("if ", p.use("internal.IsZero"), "(", target, ") {")
	}
	if variables := a.field.prop.Environment; len(variables) == 0 {
		p.Line(target, " = ", p.converted(a, a.value))
	} else {
		fallback, parser, parsed := "nil", "nil", ""
		if a.value != "" {
			fallback = a.value
		}
		if a.parser != "" {
			parser = "internal." + a.parser
		}
		if a.parsed.family != nil {
			parsed = p.typ(a.parsed)
		} else {
			parsed = p.use("pulumi.StringArray")
		}
		p.Open("if value := ", p.use("internal.GetEnvOrDefault"), "(", fallback, ", ", parser, ", ", quoteList(variables), "); value != nil {")
		switch {
		case !a.asText:
			p.Line(target, " = ", p.converted(a, "value.("+parsed+")"))
		case a.typ.form == inputForm:
			p.Line(target, " = ", p.use("pulumi.Any"), "(value)")
		default:
			p.Line(target, " = value")
		}
		p.Close("}")
	}
	p.Close("}")
}

// converted returns a primitive value as one of the field's type.
func (p *filePrinter) converted(a *assignment, value string) string {
	switch f := a.typ.family; {
	case a.field.prop.Type.Kind.IsCollection():
		return value
	case f.root().kind == schema.KindEnum:
		value = p.typ(f.root().as(plainForm)) + "(" + value + ")"
	case a.typ.form != inputForm:
	case f.kind == schema.KindAny:
		value = p.use("pulumi.") + a.parsed.family.name + "(" + value + ")"
	default:
		value = p.use("pulumi.") + f.name + "(" + value + ")"
	}
	if a.typ.prefix != "" {
		return p.use("internal.Ptr") + "(" + value + ")"
	}
	return value
}
