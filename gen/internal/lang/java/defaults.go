package java

import (
	"math"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A constant is a default or a constant of the schema, as a value of one type in Java.
type constant struct {
	// sides are the methods of Either to put around the value, the outermost first.
	sides []string
	// text is a literal or, with enum set, the name of one of its constants.
	text       string
	enum       *class
	deprecated bool
	// json makes a JsonElement of the literal.
	json bool
}

// addDefault makes an input take its default. Pulumi's SDKs send such an input as a
// secret if it is one, wherever it stands, and they want even a constant to be given.
func (b *builder) addDefault(m *member, f form) {
	p := m.prop
	if !p.HasDefault() && p.Const == nil {
		return
	}
	s := m.edit()
	s.environment, s.fallback = p.Environment, b.defaultOf(p.Type, m.typ, p.Default, f)
	if s.fallback == nil {
		s.unlistedFallback = p.Default
	}
	if s.fallback == nil && p.Required {
		s.fallback = constantOf(p.Const, m.typ)
	}
	// A default that an enum lacks is sent all the same, as in the other languages. The environment can give one too.
	if s.unlisted = s.unlistedFallback != nil || s.environment != nil && m.typ.value().class.enum != nil; s.unlisted {
		b.addSentField(m)
	}
	if p.Secret && m.typ.class == outputClass {
		s.secret, b.usesSecrets = true, true
	}
}

// defaultOf is [constantOf] for a default. Unlike a constant, that can be given for a union.
func (b *builder) defaultOf(t *schema.Type, typ *javaType, value any, f form) *constant {
	if typ = typ.value(); value == nil || typ.class != eitherClass {
		return constantOf(value, typ)
	}
	// With no member to hold it, it may be inside one that is a union itself.
	members := t.Union.Members
	if holder := wire.Holder(t, wire.KindOf(value), value); holder != nil {
		members = []*schema.Type{holder}
	}
	for _, member := range members {
		held := b.valueType(member, f)
		if c := b.defaultOf(member, held, value, f); c != nil {
			if side := slices.IndexFunc(typ.params, held.equal); side >= 0 {
				c.sides = slices.Insert(c.sides, 0, [...]string{"ofLeft", "ofRight"}[side])
			}
			return c
		}
	}
	return nil
}

// constantOf spells a value of a property. It returns nil if there is none, or if the type cannot hold it.
func constantOf(value any, t *javaType) *constant {
	switch c := t.value().class; {
	case value == nil:
	case c == objectClass || c == jsonClass:
		return &constant{text: literal(value), json: c == jsonClass}
	case c.enum != nil:
		if i := wire.IndexOf(c.enum.def, convert(value, c.enum.def.Kind)); i >= 0 {
			return &constant{text: c.enum.constants[i], enum: c, deprecated: c.enum.def.Values[i].Deprecation != ""}
		}
	default:
		for kind := schema.KindBool; kind.IsPrimitive(); kind++ {
			if converted := convert(value, kind); converted != nil && c == simpleTypes[kind].class {
				return &constant{text: literal(converted)}
			}
		}
	}
	return nil
}

// convert returns a value as one of a primitive kind, or nil if it is none.
func convert(value any, kind schema.Kind) any {
	number, isNumber := fit.OnWire(value).(float64)
	switch {
	case isNumber && kind == schema.KindNumber:
		return number
	case isNumber && kind == schema.KindInt && number == math.Trunc(number) && math.MinInt32 <= number && number <= math.MaxInt32:
		return int64(number)
	case !isNumber && wire.KindOf(value) == kind:
		return value
	}
	return nil
}

// isFilledIn reports whether building its class can give an input a value when none was set.
func (m member) isFilledIn() bool {
	return m.steps != nil && (m.constant != nil || m.fallback != nil || m.environment != nil || m.unlisted)
}

func (c *dataClass) fillsIn() bool { return slices.ContainsFunc(c.members, member.isFilledIn) }
