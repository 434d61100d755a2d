package schema

import (
	"slices"
	"strings"
	"unicode"
)

var (
	typeKeys     = keys{"type", "$ref", "items", "additionalProperties", "oneOf", "discriminator", "plain"}
	propertyKeys = slices.Concat(keys{"description"}, typeKeys, keys{"const", "default", "defaultInfo",
		"deprecationMessage", "language", "secret", "replaceOnChanges", "willReplaceOnChanges"})
)

// A typeSpec is a type as the schema writes it.
type typeSpec struct {
	pos    Pos
	kind   located
	ref    located
	items  *typeSpec
	values *typeSpec
	union  *unionSpec
	plain  bool
}

type unionSpec struct {
	members       []*typeSpec
	discriminator string
	mapping       map[string]string
}

// A propertySpec is a property whose type and constants are not bound yet.
type propertySpec struct {
	property           *Property
	typ                typeSpec
	constant, fallback literal
}

// properties reads a map of properties into a sorted list.
func (l *loader) properties() []*Property {
	l.scratch = l.scratch[:0]
	for name := range l.members() {
		l.scratch = append(l.scratch, l.property(name))
	}
	slices.SortFunc(l.scratch, func(a, b *Property) int { return strings.Compare(a.Name, b.Name) })
	return slices.Clone(l.scratch)
}

func (l *loader) property(name string) *Property {
	p := &Property{Name: name, Pos: l.keyPos}
	l.checkPropertyName(p)
	spec := propertySpec{property: p, typ: typeSpec{pos: p.Pos}}
	for key := range l.fields(propertyKeys) {
		switch key {
		case "description":
			p.Description = l.text()
		case "const":
			spec.constant = l.literal()
		case "default":
			spec.fallback = l.literal()
		case "defaultInfo":
			p.Environment = l.environment()
		case "deprecationMessage":
			p.Deprecation = l.text()
		case "language":
			p.Language = l.languages()
		case "secret":
			p.Secret = l.boolean()
		case "replaceOnChanges":
			p.ReplaceOnChanges = l.boolean()
		case "willReplaceOnChanges":
			p.WillReplaceOnChanges = l.boolean()
		default:
			l.typeField(&spec.typ, key)
		}
	}
	if spec.typ.hasRef() {
		l.unbound.properties = append(l.unbound.properties, new(spec))
	} else {
		l.bindProperty(&spec)
	}
	return p
}

func (l *loader) checkPropertyName(p *Property) {
	hasLetter := false
	for _, r := range p.Name {
		hasLetter = hasLetter || isLetter(r)
		if !isVisible(r) {
			l.problems.Errorf(p.Pos, "property name %q has white space or an unprintable character (%U)", p.Name, r)
			return
		}
	}
	switch {
	case !hasLetter:
		l.problems.Errorf(p.Pos, "property name %q needs an ASCII letter", p.Name)
	case p.Name == reservedName:
		l.problems.Errorf(p.Pos, "property name %q is reserved", p.Name)
	}
}

func isVisible(r rune) bool { return ' ' < r && r <= '~' || unicode.IsPrint(r) && !unicode.IsSpace(r) }

func (l *loader) environment() (variables []string) {
	pos := l.keyPos
	for key := range l.fields(keys{"environment", "language"}) {
		if key == "environment" {
			variables = l.textList()
		} else {
			l.languages()
		}
	}
	if len(variables) == 0 {
		l.problems.Errorf(pos, `"defaultInfo" needs an "environment" with at least one variable`)
	}
	return variables
}

func (l *loader) typeSpec() *typeSpec {
	spec := &typeSpec{pos: l.here()}
	// Generators often describe an item or a member of a union as they would a property. No SDK shows it.
	for key := range l.fields(propertyKeys[:1+len(typeKeys)]) {
		if !l.typeField(spec, key) {
			l.text()
		}
	}
	return spec
}

// typeField reads one key of a type, and reports whether it is one.
func (l *loader) typeField(spec *typeSpec, key string) bool {
	if spec.union == nil && (key == "oneOf" || key == "discriminator") {
		spec.union = &unionSpec{}
	}
	switch key {
	case "type":
		spec.kind = l.located()
	case "$ref":
		spec.ref = l.located()
	case "items":
		spec.items = l.typeSpec()
	case "additionalProperties":
		spec.values = l.typeSpec()
	case "plain":
		spec.plain = l.boolean()
	case "oneOf":
		spec.union.members = []*typeSpec{}
		for range l.items() {
			spec.union.members = append(spec.union.members, l.typeSpec())
		}
	case "discriminator":
		l.discriminator(spec.union)
	default:
		return false
	}
	return true
}

func (l *loader) discriminator(union *unionSpec) {
	pos := l.keyPos
	for key := range l.fields(keys{"propertyName", "mapping"}) {
		if key == "propertyName" {
			union.discriminator = l.text()
			continue
		}
		union.mapping = map[string]string{}
		for value := range l.members() {
			union.mapping[value] = l.text()
		}
	}
	if union.discriminator == "" {
		l.problems.Errorf(pos, `a discriminator needs a "propertyName"`)
	}
}

// hasRef reports whether the type has to wait until every definition is read.
func (t *typeSpec) hasRef() bool {
	return t != nil && (t.ref.text != "" || t.items.hasRef() || t.values.hasRef() ||
		t.union != nil && slices.ContainsFunc(t.union.members, (*typeSpec).hasRef))
}

func (l *loader) require(properties []*Property, names []located) {
	for _, name := range names {
		if p := l.listed(properties, name, "the list of required properties"); p != nil {
			p.Required = true
		}
	}
}

// listed finds the property that a list names, or reports that there is none.
func (l *loader) listed(sorted []*Property, name located, list string) *Property {
	p := findProperty(sorted, name.text)
	if p == nil {
		l.problems.Errorf(name.pos, "%s names %q, but there is no such property", list, name.text).
			Hint = suggestFrom(l, name.text, sorted, func(p *Property) string { return p.Name })
	}
	return p
}

func findProperty(sorted []*Property, name string) *Property {
	if i, found := slices.BinarySearchFunc(sorted, name, func(p *Property, name string) int { return strings.Compare(p.Name, name) }); found {
		return sorted[i]
	}
	return nil
}
