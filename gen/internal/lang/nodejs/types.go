package nodejs

import (
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// A tsType is a TypeScript type, as a tree. Equal ones are mostly shared.
type tsType struct {
	kind tsKind
	// ref is what a tsNamed names. A tsKeyword has only the name.
	ref
	elem    *tsType
	members []*tsType
}

type tsKind uint8

const (
	tsKeyword tsKind = iota // also a literal
	tsNamed
	tsInput  // pulumi.Input<elem>
	tsOutput // pulumi.Output<elem>
	tsOutputInstance
	tsPromise
	tsArray
	tsMap
	tsUnion
)

var (
	anyType       = &tsType{ref: ref{name: "any"}}
	booleanType   = &tsType{ref: ref{name: "boolean"}}
	numberType    = &tsType{ref: ref{name: "number"}}
	stringType    = &tsType{ref: ref{name: "string"}}
	undefinedType = &tsType{ref: ref{name: "undefined"}}
	voidType      = &tsType{ref: ref{name: "void"}}
	functionType  = &tsType{ref: ref{name: "globalThis.Function"}}
	archiveType   = &tsType{kind: tsNamed, ref: ref{pulumiUnit, "asset.Archive"}}
	assetType     = &tsType{kind: tsUnion, members: []*tsType{{kind: tsNamed, ref: ref{pulumiUnit, "asset.Asset"}}, archiveType}}
)

func named(r ref) *tsType { return &tsType{kind: tsNamed, ref: r} }

func wrap(kind tsKind, elem *tsType) *tsType { return &tsType{kind: kind, elem: elem} }

// inputOf returns the type that also takes a promise or an Output of t, as any already does.
func inputOf(t *tsType) *tsType {
	if t == anyType || t.kind == tsUnion && slices.Equal(t.members, []*tsType{anyType, undefinedType}) {
		return t
	}
	return wrap(tsInput, t)
}

func union(types ...*tsType) *tsType {
	var members []*tsType
	for _, t := range types {
		switch {
		case t.kind == tsUnion:
			members = append(members, t.members...)
		case !slices.Contains(members, t):
			members = append(members, t)
		}
	}
	if len(members) == 1 {
		return members[0]
	}
	return &tsType{kind: tsUnion, members: members}
}

// A usage is where a type is used.
type usage struct {
	side side
	// by is the resource or function that uses the type, or nil for a nested type.
	by *schema.Definition
}

// A typeKey is all that a type's spelling depends on, in a package without bare input names.
type typeKey struct {
	t        *schema.Type
	side     side
	optional bool
}

// An iface is an interface. It exists if it has a name.
type iface struct {
	name     string
	doc      string
	readonly bool
	members  []member
}

func (i *iface) exists() bool { return i.name != "" }

// A member is one property of an interface.
type member struct {
	prop     *schema.Property
	typ      *tsType
	optional bool
}

func (b *builder) fill(i *iface, properties []*schema.Property, use usage) {
	i.readonly = use.side == outputSide
	i.members = make([]member, len(properties))
	for j, p := range properties {
		i.members[j] = b.member(p, use, !p.Required)
	}
}

func (b *builder) member(p *schema.Property, use usage, optional bool) member {
	b.checkWireName(p)
	// An optional Input says so inside too, so that it takes an Output that may be undefined.
	typ := b.propertyType(p, use, optional && use.side == argsSide && !p.Type.Plain)
	if optional && use.side != outputSide && isInherited(p.Name) {
		// To the compiler, an object literal that leaves this property out has the inherited method.
		typ = union(typ, functionType)
	}
	return member{p, typ, optional}
}

// propertyType is typeOf, except that a string which is constant has its value as its type.
func (b *builder) propertyType(p *schema.Property, use usage, orUndefined bool) *tsType {
	if text, ok := p.Const.(string); ok && p.Type.Kind == schema.KindString {
		return decorate(&tsType{ref: ref{name: quote(text)}}, p.Type, use, orUndefined)
	}
	return b.typeOf(p.Type, use, orUndefined)
}

func (b *builder) typeOf(t *schema.Type, use usage, orUndefined bool) *tsType {
	if use.side == argsSide && use.by != nil && b.opts.bareInputNames() && !t.Kind.IsPrimitive() {
		// The spelling may depend on the module that asks: see shapeOf.
		return decorate(b.bareType(t, use), t, use, orUndefined)
	}
	key := typeKey{t, use.side, orUndefined}
	typ := b.types[key]
	if typ == nil {
		typ = decorate(b.bareType(t, use), t, use, orUndefined)
		b.types[key] = typ
	}
	return typ
}

func decorate(typ *tsType, t *schema.Type, use usage, orUndefined bool) *tsType {
	if orUndefined {
		typ = union(typ, undefinedType)
	}
	if use.side == argsSide && !t.Plain {
		return inputOf(typ)
	}
	return typ
}

// bareType spells t without the Input that may go around it.
func (b *builder) bareType(t *schema.Type, use usage) *tsType {
	switch t.Kind {
	case schema.KindBool:
		return booleanType
	case schema.KindInt, schema.KindNumber:
		return numberType
	case schema.KindString:
		return stringType
	case schema.KindAsset:
		return assetType
	case schema.KindArchive:
		return archiveType
	case schema.KindArray:
		return wrap(tsArray, b.typeOf(t.Elem, use, false))
	case schema.KindMap:
		return wrap(tsMap, b.typeOf(t.Elem, use, false))
	case schema.KindUnion:
		return b.unionType(t, use, !t.Plain)
	case schema.KindObject, schema.KindEnum, schema.KindResource, schema.KindOpaque:
		return b.definedType(t, use)
	default:
		return anyType
	}
}

// unionType spells a union. inInput says that an Input stands directly around it, which serves for all of its members.
func (b *builder) unionType(t *schema.Type, use usage, inInput bool) *tsType {
	if use.side == outputSide && b.opts.DisableUnionOutputTypes {
		if t.Elem == nil {
			return anyType
		}
		return b.bareType(t.Elem, use)
	}
	members := make([]*tsType, len(t.Union.Members))
	for i, m := range t.Union.Members {
		switch {
		case !inInput:
			members[i] = b.typeOf(m, use, false)
		case m.Kind == schema.KindUnion:
			members[i] = b.unionType(m, use, false)
		default:
			members[i] = b.bareType(m, use)
		}
	}
	return union(members...)
}
