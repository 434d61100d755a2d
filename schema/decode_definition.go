package schema

import (
	"slices"
	"strings"
)

var (
	objectKeys   = keys{"description", "properties", "type", "required", "language", "isOverlay", "overlaySupportedLanguages", "plain"}
	typeDefKeys  = append(slices.Clip(objectKeys), "enum")
	resultKeys   = append(slices.Clip(objectKeys), "$ref", "items", "additionalProperties", "oneOf", "discriminator")
	resourceKeys = append(slices.Clip(objectKeys), "inputProperties", "requiredInputs", "stateInputs", "listInputs",
		"aliases", "deprecationMessage", "isComponent", "methods", "plainInputs")
	functionKeys = keys{"description", "inputs", "outputs", "multiArgumentInputs", "deprecationMessage", "plain",
		"language", "isOverlay", "overlaySupportedLanguages"}
	enumValueKeys = keys{"value", "name", "description", "deprecationMessage"}

	overlayLanguages = []string{"nodejs", "python", "go", "csharp", "java", "yaml"}
)

// An objectSpec collects the keys that object types, resources and function results share.
type objectSpec struct {
	Object
	kind     located
	required []located
}

func (l *loader) objectField(o *objectSpec, key string) {
	switch key {
	case "properties":
		o.Properties = l.properties()
	case "type":
		o.kind = l.located()
	case "required":
		o.required = l.locatedList()
	case "language":
		o.Language = l.languages()
	case "plain", "plainInputs":
		if pos := l.keyPos; len(l.textList()) > 0 {
			l.problems.Errorf(pos, "a list of plain properties is no longer supported").Hint = `set "plain": true on each property`
		}
	default:
		l.definitionField(&o.Definition, key)
	}
}

func (l *loader) definitionField(def *Definition, key string) {
	switch key {
	case "description":
		def.Description = l.text()
	case "deprecationMessage":
		def.Deprecation = l.text()
	case "isOverlay":
		def.IsOverlay = l.boolean()
	case "language":
		l.languages()
	case "overlaySupportedLanguages": // It only steers the registry's documentation.
		for _, language := range l.locatedList() {
			if !slices.Contains(overlayLanguages, language.text) {
				l.problems.Errorf(language.pos, "unknown language %q", language.text).Hint = "choose from " + strings.Join(overlayLanguages, ", ")
			}
		}
	}
}

func (l *loader) object(spec *objectSpec) *Object {
	l.require(spec.Properties, spec.required)
	o := spec.Object
	return &o
}

func (l *loader) inlineObject() *Object {
	spec := objectSpec{Object: Object{Definition: l.definition(""), Inline: true}}
	for key := range l.fields(objectKeys) {
		l.objectField(&spec, key)
	}
	return l.object(&spec)
}

func (l *loader) typeDefinition(def Definition) {
	spec := objectSpec{Object: Object{Definition: def}}
	var values []*EnumValue
	var literals []literal
	for key := range l.fields(typeDefKeys) {
		if key != "enum" {
			l.objectField(&spec, key)
			continue
		}
		for pos := range l.items() {
			value, lit := l.enumValue(pos)
			values, literals = append(values, value), append(literals, lit)
		}
	}
	kind := primitiveKind(spec.kind.text)
	if kind == 0 && spec.kind.text != "object" {
		l.problems.Errorf(def.Pos, `type %q needs "type": "object", or a primitive "type" and an "enum"`, def.Token)
		// To go on with, it is taken for what it looks like.
		for k := KindBool; k <= KindString && kind == 0 && len(literals) > 0; k++ {
			if !slices.ContainsFunc(literals, func(lit literal) bool { return convert(lit.value, k) == nil }) {
				kind = k
			}
		}
	}
	switch {
	case spec.kind.text == "object":
		if len(values) > 0 {
			l.problems.Warnf(values[0].Pos, `"enum" is ignored, because %q is an object type`, def.Token)
		}
	case kind != 0:
		if len(values) == 0 {
			l.problems.Errorf(def.Pos, `type %q is a %s, so it needs an "enum" with at least one value`, def.Token, kind)
		}
		for i, value := range values {
			value.Value = l.constant(literals[i], "enum value", kind)
		}
		values = slices.DeleteFunc(values, func(v *EnumValue) bool { return v.Value == nil }) // Each is an error.
		l.pkg.Enums = append(l.pkg.Enums, &Enum{Definition: spec.Definition, Kind: kind, Values: values})
		return
	}
	l.pkg.Objects = append(l.pkg.Objects, l.object(&spec))
}

func (l *loader) enumValue(pos Pos) (*EnumValue, literal) {
	value, before := &EnumValue{Pos: pos}, len(l.problems)
	var lit literal
	for key := range l.fields(enumValueKeys) {
		switch key {
		case "value":
			lit = l.literal()
		case "name":
			value.Name = l.text()
		case "description":
			value.Description = l.text()
		default:
			value.Deprecation = l.text()
		}
	}
	if lit.value == nil && !l.problems[before:].HasErrors() {
		l.problems.Errorf(pos, `an enum member needs a "value"`)
	}
	return value, lit
}

func (l *loader) resource(def Definition) *Resource {
	r, outputs := &Resource{}, objectSpec{Object: Object{Definition: def}}
	var requiredInputs []located
	for key := range l.fields(resourceKeys) {
		switch key {
		case "inputProperties":
			r.Inputs = l.properties()
		case "requiredInputs":
			requiredInputs = l.locatedList()
		case "stateInputs":
			r.State = l.inlineObject()
		case "listInputs": // No SDK has a use for these, but they have to be valid.
			l.inlineObject()
		case "aliases":
			r.Aliases = l.aliases()
		case "isComponent":
			r.IsComponent = l.boolean()
		case "methods":
			for name := range l.members() {
				l.unbound.methods = append(l.unbound.methods, methodSpec{r, name, l.located()})
			}
		default:
			l.objectField(&outputs, key)
		}
	}
	l.require(r.Inputs, requiredInputs)
	l.require(outputs.Properties, outputs.required)
	r.Definition, r.Outputs, r.Language = outputs.Definition, outputs.Properties, outputs.Language
	return r
}

func (l *loader) aliases() (tokens []string) {
	for range l.items() {
		switch l.key = "aliases"; l.peek() {
		case '"':
			tokens = append(tokens, l.text())
		case '{', 'n':
			for range l.fields(keys{"type"}) {
				tokens = append(tokens, l.text())
			}
		default:
			l.mismatch("a list of tokens")
		}
	}
	return slices.DeleteFunc(tokens, func(token string) bool { return token == "" })
}

func (l *loader) function(def Definition) *Function {
	f := &Function{Definition: def}
	var order []located
	for key := range l.fields(functionKeys) {
		switch key {
		case "inputs":
			f.Inputs = l.inlineObject()
		case "outputs":
			l.result(f)
		case "multiArgumentInputs":
			order = l.locatedList()
		case "plain":
			f.OutputOnly = !l.boolean()
		default:
			l.definitionField(&f.Definition, key)
		}
	}
	if len(order) > 0 {
		l.orderArguments(f, order)
	}
	return f
}

// result reads a function's "outputs": an object if it has "properties", and otherwise a type.
func (l *loader) result(f *Function) {
	object := objectSpec{Object: Object{Definition: l.definition(""), Inline: true}}
	typ := typeSpec{pos: l.keyPos}
	start, inline := l.next(), false
	for key := range l.fields(resultKeys) {
		inline = inline || key == "properties"
		if key == "plain" && l.peek() == '[' || !l.typeField(&typ, key) {
			l.objectField(&object, key)
		}
	}
	switch {
	case inline:
		f.Returns = &Type{Kind: KindObject, Plain: typ.plain, Object: l.object(&object)}
	case l.err == nil && strings.Trim(l.src.json[start:l.offset()], "{}"+whitespace) != "":
		l.unbound.results = append(l.unbound.results, resultSpec{f, typ})
	}
}

func (l *loader) orderArguments(f *Function, order []located) {
	if f.Inputs == nil {
		l.problems.Errorf(order[0].pos, `function %q has "multiArgumentInputs" but no "inputs"`, f.Token)
		return
	}
	var ordered []*Property
	for _, name := range order {
		if p := l.listed(f.Inputs.Properties, name, "multiArgumentInputs"); p != nil && !slices.Contains(ordered, p) {
			ordered = append(ordered, p)
		}
	}
	for _, p := range f.Inputs.Properties {
		if !slices.Contains(ordered, p) {
			l.problems.Errorf(p.Pos, `input %q is missing from "multiArgumentInputs"`, p.Name).Related = order[0].pos
		}
	}
	f.MultiArgument, f.Inputs.Properties = true, ordered
}
