//go:build !bare

package oracle

import (
	"fmt"
	"math/rand/v2"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

// A value is a random value with its type, which is never a union: one member has been chosen.
type value struct {
	typ    *schema.Type
	scalar any
	// parts are a list's items, a map's entries or an object's properties.
	parts []part
	wrap  step.Wrap
}

type part struct {
	name string
	// prop is nil in a list or a map.
	prop *schema.Property
	*value
}

// A filler makes the values of one step.
type filler struct {
	*rand.Rand
	// all sets every property, so that each secret place gets a value.
	all bool
	// wraps are the ways in which a property may be passed as an Output.
	wraps []step.Wrap
	count int
}

// maxDepth is where optional properties end, and collections become short.
const maxDepth = 4

func (f *filler) properties(properties []*schema.Property, depth int) (parts []part) {
	for _, p := range properties {
		isWanted := p.Required || p.Const != nil || depth < maxDepth && (f.all || oneIn(f.Rand, 2))
		if p.Name == "__self__" || !isWanted {
			continue
		}
		v, wraps := &value{typ: p.Type, scalar: p.Const}, f.wraps
		if p.Const == nil {
			var wrap step.Wrap
			if len(wraps) > 0 && !p.Type.Plain && oneIn(f.Rand, 4) {
				wrap, f.wraps = pick(f.Rand, wraps...), nil
			}
			v = f.value(p.Type, depth)
			v.wrap, f.wraps = wrap, wraps
		}
		parts = append(parts, part{p.Name, p, v})
	}
	return parts
}

func (f *filler) value(t *schema.Type, depth int) *value {
	f.count++
	v := &value{typ: t}
	switch t.Kind {
	case schema.KindUnion:
		return f.value(pick(f.Rand, t.Union.Members...), depth)
	case schema.KindObject:
		v.parts = f.properties(t.Object.Properties, depth+1)
	case schema.KindArray, schema.KindMap:
		for _, key := range []string{"someKey", "other_key"}[:1+f.IntN(2)*(1-min(depth/2, 1))] {
			v.parts = append(v.parts, part{name: key, value: f.value(t.Elem, depth+1)})
		}
	case schema.KindEnum:
		v.scalar = pick(f.Rand, t.Enum.Values...).Value
	case schema.KindBool:
		v.scalar = oneIn(f.Rand, 2)
	case schema.KindInt:
		v.scalar = pick(f.Rand, 0, f.count, -f.count)
	case schema.KindNumber:
		v.scalar = pick(f.Rand, 0, float64(f.count)+0.25)
	default:
		v.scalar = pick(f.Rand, "", fmt.Sprint("text ", f.count), fmt.Sprintf(`"<%d> é\`, f.count), fmt.Sprint(f.count))
	}
	return v
}

// has reports whether one of the parts, at any depth, passes a test.
func has(parts []part, test func(part) bool) bool {
	for _, p := range parts {
		if test(p) || has(p.parts, test) {
			return true
		}
	}
	return false
}

func isSecret(p part) bool { return p.prop != nil && p.prop.Secret || p.wrap == step.Secret }

func wrappedAs(wrap step.Wrap) func(part) bool { return func(p part) bool { return p.wrap == wrap } }

// answer returns properties as a provider sends them that marks no secret.
func answer(parts []part) map[string]any {
	fields := map[string]any{}
	for _, p := range parts {
		fields[p.name] = p.plain()
	}
	return fields
}

func (v *value) plain() any {
	switch v.typ.Kind {
	case schema.KindArray:
		items := make([]any, len(v.parts))
		for i, p := range v.parts {
			items[i] = p.plain()
		}
		return items
	case schema.KindMap, schema.KindObject:
		return answer(v.parts)
	default:
		return v.scalar
	}
}
