package golang

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A field is a property as a member of structs and Outputs.
type field struct {
	prop *schema.Property
	// name is the field's in a struct.
	name string
	*fieldTypes
	// renamed is nil for the usual field, whose accessors have its name.
	renamed *accessors
}

// fieldTypes has only those of a field's types that its holder needs. Fields may share one.
type fieldTypes struct {
	plain, input      ref
	output, ptrOutput *family
}

// accessors names the methods that read a field from its holder's Output and PtrOutput.
type accessors struct{ output, ptrOutput string }

func (f *field) accessors() accessors {
	if f.renamed != nil {
		return *f.renamed
	}
	return accessors{f.name, f.name}
}

// needs says in which forms, besides the plain one, a holder spells its fields.
type needs uint8

const (
	needInput needs = 1 << iota
	needOutput
	needPtrOutput
	// forLookup is for a resource's state, which Pulumi's SDKs spell a little differently.
	forLookup
)

// resolve gives every field its types, and marks the helper types that they name.
func (c *catalog) resolve() {
	for _, pkg := range c.packages {
		c.pending = append(c.pending, pkg.objects...)
		for _, r := range pkg.resources {
			c.resolveResource(r)
		}
		for _, f := range pkg.functions {
			c.resolveFunction(f)
		}
	}
	c.resolvePending()
	for _, pkg := range c.packages {
		for _, f := range pkg.functions {
			c.mirrorResultHelpers(f)
		}
	}
	c.resolvePending()
}

func (c *catalog) resolvePending() {
	for len(c.pending) > 0 {
		o := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		if n := o.needs(); !o.handWritten() && (o.fields == nil || n != o.resolved) {
			o.resolved = n
			o.fields = c.fields(o.pkg, o.def.Properties, n)
		}
	}
}

func (c *catalog) fields(user *goPackage, properties []*schema.Property, n needs) []field {
	fields := make([]field, len(properties))
	for i, p := range properties {
		if p.Name == "" || strings.IndexByte(p.Name, ',') >= 0 {
			c.problems.Errorf(p.Pos, "property %q cannot be sent from Go, whose runtime takes no name that is empty or has a comma", p.Name).
				Hint = "rename it, or leave Go out with --language nodejs,python"
		}
		fields[i] = c.field(user, p, n)
	}
	return fields
}

func (c *catalog) field(user *goPackage, p *schema.Property, n needs) field {
	// Most fields are primitives or collections of them, whose types are the runtime's in every package.
	leaf := p.Type
	if leaf.Kind.IsCollection() {
		leaf = leaf.Elem
	}
	if !leaf.Kind.IsPrimitive() && leaf.Kind != schema.KindAny {
		return field{prop: p, fieldTypes: c.typesOf(user, p, n)}
	}
	key := builtinUse{p.Type, p.Required, n}
	shared := c.builtinTypes[key]
	if shared == nil {
		shared = c.typesOf(user, p, n)
		c.builtinTypes[key] = shared
	}
	return field{prop: p, fieldTypes: shared}
}

// A builtinUse is all that the types of such a field depend on.
type builtinUse struct {
	typ      *schema.Type
	required bool
	needs    needs
}

func (c *catalog) typesOf(user *goPackage, p *schema.Property, n needs) *fieldTypes {
	t := typer{user: user, leaf: c.leaf(user, p, n)}
	f := &fieldTypes{plain: t.plain(p.Type)}
	if !p.Required || n&forLookup != 0 {
		f.plain = f.plain.orNil()
	}
	switch {
	case n&needInput == 0:
	case p.Required && n&forLookup != 0:
		f.input = t.family(p.Type, true).as(inputForm)
	default:
		f.input = t.input(p.Type, !p.Required)
	}
	if n&needOutput != 0 {
		f.output = t.family(p.Type, false)
		if n&needPtrOutput != 0 {
			f.ptrOutput = t.optional(f.output, false)
		}
		if !p.Required {
			f.output = t.optional(f.output, false)
		}
	}
	if o := t.leaf.object; o != nil && o.pkg.catalog == c && o.needs() != o.resolved {
		c.pending = append(c.pending, o)
	}
	return f
}

// leaf returns the family of what is inside all of a property's arrays and maps.
func (c *catalog) leaf(user *goPackage, p *schema.Property, n needs) *family {
	builtins := c.library.builtins
	t := reach.Innermost(p.Type)
	def := namedLeaf(t)
	switch {
	case t.Kind == schema.KindUnion:
		// Go has no unions. One with an enum is taken for an open enum, and gets the enum's primitive type.
		if i := slices.IndexFunc(t.Union.Members, isEnum); i >= 0 {
			return builtins[t.Union.Members[i].Enum.Kind]
		}
		return builtins[schema.KindAny]
	case def == nil && t.Elem != nil:
		return builtins[t.Elem.Kind]
	case def == nil:
		return builtins[t.Kind]
	}
	f := c.familyOf(def)
	switch {
	case f.pkg.catalog == c && !c.cut[importEdge{user, f.pkg}]:
		if def.IsOverlay && f.kind != schema.KindOpaque {
			c.handWrittenInUse = append(c.handWrittenInUse, def)
		}
		return f
	case f.pkg.catalog == c:
	case n == 0 || def.IsOverlay || f.has(n&needInput != 0) || isEnum(p.Type) && p.Type.Plain && n == needInput:
		c.library.imported = append(c.library.imported, f.pkg)
		return f
	default:
		c.problems.Warnf(p.Pos, "property %q is untyped in Go, because the %s SDK has no Input or Output type for %s", p.Name, def.Package.Name, def.Token)
	}
	if f.primitive != nil {
		return f.primitive
	}
	return builtins[schema.KindAny]
}

func isEnum(t *schema.Type) bool { return t.Kind == schema.KindEnum }

// A typer works out the Go types of one property.
type typer struct {
	user *goPackage
	leaf *family
}

func (t typer) plain(of *schema.Type) ref {
	if of.Kind.IsCollection() {
		return t.plain(of.Elem).inside(stepOf(of))
	}
	return t.leaf.as(plainForm)
}

// input returns the type of a field in an Args struct.
func (t typer) input(of *schema.Type, optional bool) ref {
	var r ref
	switch {
	case !of.Plain && optional:
		return t.optional(t.family(of, true), true).as(inputForm)
	case !of.Plain:
		return t.family(of, true).as(inputForm)
	case of.Kind.IsCollection():
		return t.input(of.Elem, false).inside(stepOf(of))
	case t.leaf.kind == schema.KindObject:
		r = t.family(of, true).as(argsForm)
	case isLooseUnion(of):
		r = t.user.catalog.library.builtins[schema.KindAny].as(plainForm)
	default:
		r = t.leaf.as(plainForm)
	}
	if optional {
		return r.orNil()
	}
	return r
}

// family returns a family for a type, and sees to it that its Input or its Output exists.
func (t typer) family(of *schema.Type, input bool) *family {
	if of.Kind.IsCollection() {
		return t.collection(t.family(of.Elem, input), stepOf(of), input)
	}
	if t.owns(t.leaf) {
		t.leaf.mark(input)
	}
	return t.leaf
}

func (t typer) collection(elem *family, s step, input bool) *family {
	if f := t.derived(elem, s, input); f != nil {
		return f
	}
	i := slices.IndexFunc(t.user.borrowed, func(f *family) bool { return f.elem == elem && f.step == s })
	if i < 0 {
		i = len(t.user.borrowed)
		t.user.borrowed = append(t.user.borrowed, &family{pkg: t.user, step: s, elem: elem})
	}
	t.user.borrowed[i].mark(input)
	return t.user.borrowed[i]
}

// optional returns the family of a value that may be absent. Where another SDK has no pointer
// for its type, the type's own family serves, and an absent value reads as the zero value.
func (t typer) optional(f *family, input bool) *family {
	if !f.nilable() {
		if pointer := t.derived(f, pointerTo, input); pointer != nil {
			return pointer
		}
	}
	return f
}

// derived returns the family that a step leads to, or nil if elem's package does not have it and is not ours to add to.
func (t typer) derived(elem *family, s step, input bool) *family {
	switch {
	case t.owns(elem):
		f := elem.derive(s)
		f.mark(input)
		return f
	case elem.pkg.catalog == nil && runtimeHas(elem, s), elem.handWritten() && elem.elem == nil:
		f := elem.derive(s)
		if f.name == "" {
			f.name = elem.name + stepSuffix[s]
		}
		if elem.pkg.catalog == nil && f.isDeep() {
			t.user.catalog.deepCollection = f
		}
		return f
	case elem.derived[s].has(input):
		return elem.derived[s]
	default:
		return nil
	}
}

func (t typer) owns(f *family) bool { return f.pkg.catalog == t.user.catalog }
