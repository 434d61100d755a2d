package golang

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// An assignment gives a field its constant or its default, or fills in the defaults of the object that it holds.
type assignment struct {
	field *field
	// typ is the field's type in the struct at hand.
	typ  ref
	kind assignmentKind
	// value is a literal, or empty if only the environment can supply one.
	value string
	// parser names the helper that reads a variable, and parsed is the type that it gives.
	parser string
	parsed ref
	// asText says that a variable's text is sent as it is, though the default is of another type.
	asText bool
}

type assignmentKind uint8

const (
	assignConstant assignmentKind = iota
	assignDefault
	// fillPlain is for a field that holds a struct, and fillInput for one that holds an Input.
	// fillPlainAndInputs goes on to the Inputs inside the struct.
	fillPlain
	fillPlainAndInputs
	fillInput
	// fillUntyped is for a field that stands in for an object whose type Go cannot name there.
	fillUntyped
)

// A place is where assignments are made. How far defaults reach in each is as in Pulumi's SDKs.
type place uint8

const (
	inPlainStruct place = iota
	inArgsStruct
	// inFunction and inResource also fill the objects that are Inputs, and inResource sets constants.
	inFunction
	inResource
)

// hasDefaults reports whether the struct that a catalog makes of an object has a method Defaults.
func (b *builder) hasDefaults(o *schema.Object, in *catalog) bool {
	return !in.options.DisableObjectDefaults && b.Facts.HasDefaults(o)
}

func (b *builder) assignments(fields []field, at place) []assignment {
	var list []assignment
	for i := range fields {
		a := assignment{field: &fields[i], typ: fields[i].input}
		if at == inPlainStruct {
			a.typ = a.field.plain
		}
		p, held := a.field.prop, a.typ.family.root()
		switch {
		case p.Const != nil && at == inResource:
			a.kind, a.value = assignConstant, literal(p.Const)
		case p.HasDefault():
			if a.kind = assignDefault; !b.chooseDefault(&a) {
				b.catalog.problems.Errorf(p.Pos, "the default of property %q does not suit its Go type, so the Go SDK could not send it", p.Name).Hint = wire.DropDefault
				continue
			}
		case p.Type.Kind != schema.KindObject || b.catalog.options.DisableObjectDefaults:
			continue
		case held.kind == schema.KindAny && b.Facts.HasDefaults(p.Type.Object):
			a.kind = fillUntyped
			b.addUntypedDefaults(p.Type.Object)
		case held.object == nil || !b.hasDefaults(p.Type.Object, held.pkg.catalog):
			continue
		case a.typ.form == inputForm && at >= inFunction:
			a.kind = fillInput
		case a.typ.form == inputForm || held.handWritten():
			continue
		case at == inFunction:
			a.kind = fillPlainAndInputs
		default:
			a.kind = fillPlain
		}
		list = append(list, a)
	}
	return list
}

// addUntypedDefaults puts an object into the table of defaults, with those that it holds.
func (b *builder) addUntypedDefaults(o *schema.Object) {
	if o == nil || b.hasUntypedDefaults[o] || !b.Facts.HasDefaults(o) {
		return
	}
	b.hasUntypedDefaults[o], b.untypedDefaults = true, append(b.untypedDefaults, o)
	for _, p := range o.Properties {
		b.addUntypedDefaults(p.Type.Object)
	}
}

var envParsers = [...]string{
	schema.KindBool: "ParseEnvBool", schema.KindInt: "ParseEnvInt", schema.KindNumber: "ParseEnvFloat", schema.KindString: "",
}

// chooseDefault fills in an assignment's value and parser, and reports whether the field can hold them.
func (b *builder) chooseDefault(a *assignment) bool {
	p, held := a.field.prop, a.typ.family.root()
	if p.Type.Kind.IsCollection() {
		a.parser, a.parsed = "ParseEnvStrings", a.field.plain
		if a.typ.form == inputForm {
			a.parser, a.parsed = "ParseEnvStringArray", ref{}
		}
		return p.Type.Kind == schema.KindArray && p.Type.Elem.Kind == schema.KindString
	}
	kind := held.kind
	switch {
	case held.primitive != nil:
		kind = held.primitive.kind
	case kind == schema.KindAny:
		kind = untypedKind(p)
	}
	if !kind.IsPrimitive() {
		return false
	}
	a.parser, a.parsed = envParsers[kind], b.catalog.library.builtins[kind].as(plainForm)
	if held.kind == schema.KindAny && len(p.Environment) > 0 && kind != wire.EnvironmentKind(p.Type) {
		a.parser, a.asText = "", true
	}
	value := p.Default
	if n, ok := value.(int64); ok && kind == schema.KindNumber {
		value = float64(n)
	}
	if value != nil {
		a.value = literal(value)
	}
	return value == nil || wire.KindOf(value) == kind
}

// untypedKind returns the kind of value that a default gives a field of any type.
func untypedKind(p *schema.Property) schema.Kind {
	switch t := p.Type; {
	case p.Default != nil:
		return wire.KindOf(p.Default)
	case t.Kind == schema.KindObject || t.Kind == schema.KindResource:
		return t.Kind
	default:
		return schema.KindString
	}
}
