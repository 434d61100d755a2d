package schema

import (
	"math"
	"slices"
	"strings"
)

// unbound holds what cannot be bound until the whole file is read.
type unbound struct {
	properties []*propertySpec
	results    []resultSpec
	methods    []methodSpec
}

type resultSpec struct {
	function *Function
	typ      typeSpec
}

type methodSpec struct {
	resource *Resource
	name     string
	token    located
}

// bind resolves the references of the decoded package.
func (l *loader) bind() {
	l.refs = make(map[string]*target, len(l.pkg.Objects)+len(l.pkg.Enums))
	for _, spec := range l.unbound.properties {
		l.bindProperty(spec)
	}
	for _, spec := range l.unbound.results {
		spec.function.Returns = l.bindType(&spec.typ)
	}
	slices.SortStableFunc(l.unbound.methods, func(a, b methodSpec) int { return strings.Compare(a.name, b.name) })
	for _, spec := range l.unbound.methods {
		l.bindMethod(spec)
	}
	l.unbound = unbound{}
	if provider := l.pkg.Provider; provider != nil {
		provider.EncodedOutputs = slices.DeleteFunc(slices.Clone(provider.Outputs), isText)
		provider.Outputs = slices.DeleteFunc(provider.Outputs, func(p *Property) bool { return !isText(p) })
	}
	slices.SortFunc(l.pkg.Imports, func(a, b *Package) int { return strings.Compare(a.Name+" "+a.Version, b.Name+" "+b.Version) })
}

func isText(p *Property) bool {
	t := p.Type
	return t.Kind == KindString || t.Kind == KindEnum && t.Enum.Kind == KindString ||
		t.Kind == KindOpaque && t.Elem != nil && t.Elem.Kind == KindString
}

func (l *loader) bindMethod(spec methodSpec) {
	r, token, pos := spec.resource, spec.token.text, spec.token.pos
	f := l.pkg.functions[token]
	switch {
	case f == nil:
		l.problems.Errorf(pos, "function %q is not defined", token).
			Hint = suggestFrom(l, token, l.pkg.Functions, func(f *Function) string { return f.Token })
	case f.Receiver != nil:
		l.problems.Errorf(pos, "function %q is already a method", token)
	case token[:max(strings.LastIndexByte(token, '/'), 0)] != r.Token:
		l.problems.Errorf(pos, "a method's token must be its resource's and a name, as in %q", r.Token+"/"+spec.name)
	case f.Inputs == nil || !slices.ContainsFunc(f.Inputs.Properties, func(p *Property) bool { return p.Name == "__self__" }):
		l.problems.Errorf(f.Pos, `function %q is a method, so it needs an input "__self__"`, token).Related = pos
	case findProperty(r.Outputs, spec.name) != nil:
		l.problems.Errorf(pos, "method %q has the name of a property", spec.name).Related = findProperty(r.Outputs, spec.name).Pos
	default:
		f.Receiver = r
		r.Methods = append(r.Methods, &Method{Name: spec.name, Function: f})
	}
}

func (l *loader) bindProperty(spec *propertySpec) {
	p, before := spec.property, len(l.problems)
	p.Type = l.bindType(&spec.typ)
	if l.problems[before:].HasErrors() {
		return
	}
	p.Const = l.constant(spec.constant, "constant", p.Type.Kind)
	if spec.fallback.value != nil {
		p.Default = l.constant(spec.fallback, "default", defaultKind(p.Type, spec.fallback.value))
	}
}

// defaultKind returns the kind that a default value has to be of. Unlike a constant, it can be
// given for an enum or a union.
func defaultKind(t *Type, value any) Kind {
	switch {
	case t.Kind == KindEnum:
		return t.Enum.Kind
	case t.Kind == KindUnion && t.Elem != nil:
		return t.Elem.Kind
	case t.Kind == KindUnion:
		for _, member := range t.Union.Members {
			if kind := defaultKind(member, value); convert(value, kind) != nil {
				return kind
			}
		}
	}
	return t.Kind
}

// constant returns a literal as a value of the given kind. It is nil if there is none, or if it does not fit.
func (l *loader) constant(lit literal, what string, kind Kind) any {
	value := convert(lit.value, kind)
	switch {
	case value != nil || lit.value == nil:
	case kind == KindInt:
		l.problems.Errorf(lit.pos, "the %s %#v is not a 32-bit integer", what, lit.value)
	case kind.IsPrimitive():
		l.problems.Errorf(lit.pos, "the %s %#v is not a %s", what, lit.value, kind)
	default:
		l.problems.Errorf(lit.pos, "the %s %#v does not suit a property of kind %s", what, lit.value, kind).
			Hint = "only a boolean, an integer, a number or a string can have one"
	}
	return value
}

func convert(value any, kind Kind) any {
	fits := false
	switch v := value.(type) {
	case bool:
		fits = kind == KindBool
	case string:
		fits = kind == KindString
	case float64:
		if kind == KindInt && v == math.Trunc(v) && math.MinInt32 <= v && v <= math.MaxInt32 {
			return int64(v)
		}
		fits = kind == KindNumber
	}
	if !fits {
		return nil
	}
	return value
}

func primitiveKind(name string) Kind {
	return Kind(slices.Index(kindNames[KindBool:KindString+1], name) + 1)
}

// intern returns the one *Type that equals key.
func (l *loader) intern(key Type) *Type {
	t := l.types[key]
	if t == nil {
		t = new(key)
		l.types[key] = t
	}
	return t
}

var unread = Type{Kind: KindAny, Unread: true}

// bindType never returns nil. A type with an error becomes unread, so that checking can go on.
func (l *loader) bindType(spec *typeSpec) *Type {
	t, kind := unread, spec.kind.text
	isUnion := spec.union != nil && spec.union.members != nil
	switch {
	case spec.items != nil && (kind != "array" || spec.ref.text != "" || isUnion):
		l.problems.Errorf(spec.items.pos, `"items" goes only with "type": "array"`)
	case spec.values != nil && (kind != "object" || spec.ref.text != "" || isUnion):
		l.problems.Errorf(spec.values.pos, `"additionalProperties" goes only with "type": "object"`)
	case spec.ref.text != "" && isUnion:
		l.problems.Errorf(spec.ref.pos, `a type can have "$ref" or "oneOf", not both`)
	case spec.ref.text != "":
		return l.bindRef(spec)
	case isUnion:
		return l.bindUnion(spec)
	case kind == "array" && spec.items == nil:
		l.problems.Errorf(spec.kind.pos, `an array needs "items"`)
	case kind == "array":
		t = Type{Kind: KindArray, Elem: l.bindType(spec.items)}
	case kind == "object" && spec.values == nil:
		t = Type{Kind: KindMap, Elem: l.intern(Type{Kind: KindString})}
	case kind == "object":
		t = Type{Kind: KindMap, Elem: l.bindType(spec.values)}
	case primitiveKind(kind) != 0:
		t = Type{Kind: primitiveKind(kind)}
	case kind == "":
		l.problems.Errorf(spec.pos, `a type needs "type", "$ref" or "oneOf"`)
	default:
		known := []string{"boolean", "integer", "number", "string", "array", "object"}
		l.problems.Errorf(spec.kind.pos, "unknown type %q", kind).Hint = "choose from " + strings.Join(known, ", ") + `, or use "$ref"`
	}
	t.Plain = spec.plain
	return l.intern(t)
}

// beside returns the primitive type that stands beside a "$ref" or a "oneOf", or nil.
func (l *loader) beside(spec *typeSpec) *Type {
	if kind := primitiveKind(spec.kind.text); kind != 0 {
		return l.intern(Type{Kind: kind})
	}
	return nil
}

func (l *loader) bindUnion(spec *typeSpec) *Type {
	specs := spec.union.members
	if len(specs) < 2 {
		l.problems.Errorf(spec.pos, `"oneOf" needs at least two types`)
		return l.intern(unread)
	}
	t := &Type{Kind: KindUnion, Plain: spec.plain, Elem: l.beside(spec)}
	if t.Elem == nil && spec.kind.text != "" {
		l.problems.Errorf(spec.kind.pos, `the "type" beside "oneOf" must be boolean, integer, number or string`)
	}
	t.Union = &Union{Discriminator: spec.union.discriminator, Mapping: spec.union.mapping}
	canDrop := slices.ContainsFunc(specs, func(member *typeSpec) bool { return !l.isUndefined(member) })
	for _, member := range specs {
		dispensable := canDrop && l.isUndefined(member)
		if dispensable && !l.allowUndefined {
			l.reportUndefined(member.ref, ", so it is left out of the union").Warning = true
			continue
		}
		t.Union.Members = append(t.Union.Members, l.bindType(member))
		if n := len(l.pkg.Undefined); dispensable && n > 0 && l.pkg.Undefined[n-1].Pos == member.ref.pos {
			l.pkg.Undefined[n-1].HasAlternative = true
		}
	}
	if len(t.Union.Members) == 1 {
		only := *t.Union.Members[0]
		only.Plain = only.Plain && spec.plain
		return l.intern(only)
	}
	return t
}
