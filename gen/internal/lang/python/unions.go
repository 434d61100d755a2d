package python

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// unionFacts finds the unions whose members the runtime can tell apart by a value alone. As outputs,
// those keep their members in the annotation. The rule has to be the runtime's, which trusts
// constants and required properties and ignores the schema's discriminator.
type unionFacts struct {
	// overlap holds the verdict on each pair of objects, or of a map and an object, that has been looked at.
	overlap map[typePair]bool
	// visited holds the pairs that the current pass has looked at.
	visited map[typePair]bool
	changed bool
}

type typePair [2]*schema.Type

// A slot is a type, narrowed to one value if a constant property has it.
type slot struct {
	typ      *schema.Type
	constant any
}

// distinct reports whether no value belongs to two members of u.
func (f *unionFacts) distinct(u *schema.Union) bool {
	var members []slot
	known := true
	var flatten func(*schema.Type)
	flatten = func(t *schema.Type) {
		if t.Kind == schema.KindUnion {
			for _, m := range t.Union.Members {
				flatten(m)
			}
			return
		}
		known = known && wireKind(t) != schema.KindAny
		members = append(members, slot{typ: t})
	}
	for _, m := range u.Members {
		flatten(m)
	}
	if !known {
		return false
	}
	if f.overlap == nil {
		f.overlap, f.visited = map[typePair]bool{}, map[typePair]bool{}
	}
	// A value is finite, so types that overlap only if they overlap do not. Each pass takes
	// that for granted where it meets a pair again, and is repeated if it learnt otherwise.
	for f.changed = true; f.changed; {
		f.changed = false
		clear(f.visited)
		for i, a := range members {
			if slices.ContainsFunc(members[:i], func(b slot) bool { return f.share(a, b) }) {
				return false
			}
		}
	}
	return true
}

// wireKind returns what a value of type t looks like on the wire. It is KindAny if that is open.
func wireKind(t *schema.Type) schema.Kind {
	kind := t.Underlying()
	switch kind {
	case schema.KindInt:
		return schema.KindNumber
	case schema.KindObject:
		return schema.KindMap
	case schema.KindJSON, schema.KindOpaque:
		return schema.KindAny
	}
	return kind
}

// share reports whether some value belongs to both slots.
func (f *unionFacts) share(a, b slot) bool {
	if b.typ.Kind == schema.KindUnion {
		a, b = b, a
	}
	if a.typ.Kind == schema.KindUnion {
		return slices.ContainsFunc(a.typ.Union.Members, func(m *schema.Type) bool { return f.share(slot{m, a.constant}, b) })
	}
	switch kind, other := wireKind(a.typ), wireKind(b.typ); {
	case kind == schema.KindAny || other == schema.KindAny:
		return true
	case kind != other:
		return false
	case kind.IsPrimitive():
		mine, theirs := a.values(), b.values()
		return mine == nil || theirs == nil || slices.ContainsFunc(mine, func(v any) bool { return slices.Contains(theirs, v) })
	case kind == schema.KindResource:
		return a.typ.Resource.Token == b.typ.Resource.Token
	case kind == schema.KindMap:
		return !differByConstant(a.typ.Object, b.typ.Object) && f.shareDict(a.typ, b.typ)
	}
	return true
}

// values returns the only values that a primitive slot admits, or nil if it admits all.
func (s slot) values() []any {
	var values []any
	if s.constant != nil {
		values = append(values, fit.OnWire(s.constant))
	} else if s.typ.Kind == schema.KindEnum {
		for _, v := range s.typ.Enum.Values {
			values = append(values, fit.OnWire(v.Value))
		}
	}
	return values
}

// differByConstant is the quick answer for most pairs: both have a tag, and not the same.
func differByConstant(a, b *schema.Object) bool {
	for _, p := range reach.Properties(a) {
		if tag, ok := p.Const.(string); ok && p.Required {
			if q := reach.Named(reach.Properties(b), p.Name); q != nil && q.Const != nil && q.Const != tag {
				return true
			}
		}
	}
	return false
}

func (f *unionFacts) shareDict(a, b *schema.Type) bool {
	pair := typePair{a, b}
	if f.overlap[pair] || f.visited[pair] {
		return f.overlap[pair]
	}
	f.visited[pair] = true
	if f.admitsRequired(a, b) && f.admitsRequired(b, a) {
		f.overlap[pair], f.changed = true, true
	}
	return f.overlap[pair]
}

// admitsRequired reports whether a map or object can hold each property that another requires.
func (f *unionFacts) admitsRequired(holder, other *schema.Type) bool {
	for _, p := range reach.Properties(other.Object) {
		if !p.Required {
			continue
		}
		room := slot{typ: holder.Elem}
		if holder.Kind == schema.KindObject {
			q := reach.Named(holder.Object.Properties, p.Name)
			if q == nil {
				return false
			}
			room = slot{q.Type, q.Const}
		}
		if !f.share(slot{p.Type, p.Const}, room) {
			return false
		}
	}
	return true
}

// isDictUnion reports whether t is a union, or a collection of one, in which a value or a list's item can be a dict.
func isDictUnion(t *schema.Type) bool {
	if t = reach.Innermost(t); t.Kind != schema.KindUnion {
		return false
	}
	return slices.ContainsFunc(t.Union.Members, func(m *schema.Type) bool {
		for m.Kind == schema.KindArray {
			m = m.Elem
		}
		return wireKind(m) == schema.KindMap || isDictUnion(m)
	})
}

// withUnionKeys returns the expression for a resource's input, if the runtime may be too old to spell the keys in its unions.
func (b *builder) withUnionKeys(p *schema.Property, value string) string {
	if b.holdDictUnion == nil || !b.holdDictUnion([]*schema.Property{p}) {
		return value
	}
	return b.speller.withWireNames(p, value, argsClass)
}
