package dotnet

import (
	"math"
	"regexp"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/schema"
)

// unionMember expects a union among the outputs to hold the member that the engine sent.
func unionMember(f known.Fact) *known.Value {
	r := readingOf(f)
	return r.expect(f, r.unions)
}

// union reads a value as the first member that can hold all of it.
func (r *reading) union(key string, u *schema.Union, value any) {
	r.unions = append(r.unions, key)
	i := slices.IndexFunc(u.Members, func(member *schema.Type) bool { return holds(member, value) })
	switch enum := firstEnum(u); {
	case enum != nil && enum.Kind == schema.KindString && value != nil && !holds(&schema.Type{Kind: schema.KindString}, value):
		text, _ := json.Marshal(value, json.Deterministic(true)) // The value came from JSON.
		r.facts[key] = engine.Spell(string(text))
	case enum != nil || len(u.Members) > 2 || i < 0:
		engine.Flatten(r.facts, key, value)
	default:
		r.value(key, u.Members[i], value)
	}
}

// firstEnum returns the enum whose primitive type Pulumi's SDK gives a union that is read, or nil.
func firstEnum(u *schema.Union) *schema.Enum {
	if i := slices.IndexFunc(u.Members, func(member *schema.Type) bool { return member.Kind == schema.KindEnum }); i >= 0 {
		return u.Members[i].Enum
	}
	return nil
}

// holds reports whether a value that a step made up is of a type.
func holds(t *schema.Type, value any) bool {
	if t.Kind == schema.KindUnion {
		return slices.ContainsFunc(t.Union.Members, func(member *schema.Type) bool { return holds(member, value) })
	}
	kind := t.Underlying()
	if kind == schema.KindAny || kind == schema.KindJSON {
		return true
	}
	switch value := value.(type) {
	case string:
		return kind == schema.KindString
	case bool:
		return kind == schema.KindBool
	case int, int64:
		return kind == schema.KindInt || kind == schema.KindNumber
	case float64:
		return kind == schema.KindNumber || kind == schema.KindInt && value == math.Trunc(value)
	case []any:
		return kind == schema.KindArray && !slices.ContainsFunc(value, func(item any) bool { return !holds(t.Elem, item) })
	case map[string]any:
		return holdsEntries(t, value)
	default:
		return false
	}
}

func holdsEntries(t *schema.Type, entries map[string]any) bool {
	switch t.Kind {
	case schema.KindMap:
		for _, entry := range entries {
			if !holds(t.Elem, entry) {
				return false
			}
		}
		return true
	case schema.KindObject:
		found := 0
		for _, p := range t.Object.Properties {
			entry, isSet := entries[p.Name]
			if isSet && holds(p.Type, entry) && (p.Const == nil || engine.Spell(p.Const) == engine.Spell(entry)) {
				found++
			} else if p.Required {
				return false
			}
		}
		return found == len(entries)
	default:
		return t.Kind == schema.KindAsset || t.Kind == schema.KindArchive || t.Kind == schema.KindResource
	}
}

var numberOrBoolean = regexp.MustCompile(`\b(int|double|bool)\b`)

// widenedUnion expects object where Pulumi's SDK reads a union as the type of its enum, and that cannot hold the other members.
func widenedUnion(f known.Fact) *known.Value {
	return oneOf(f, func(p *schema.Property) string {
		t := p.Type
		for t.Kind == schema.KindArray || t.Kind == schema.KindMap {
			t = t.Elem
		}
		if t.Kind != schema.KindUnion || firstEnum(t.Union) == nil || firstEnum(t.Union).Kind == schema.KindString {
			return ""
		}
		kind := firstEnum(t.Union).Kind
		isLost := func(member *schema.Type) bool {
			return member.Underlying() != kind && (kind != schema.KindNumber || member.Underlying() != schema.KindInt)
		}
		if !slices.ContainsFunc(t.Union.Members, isLost) {
			return ""
		}
		return numberOrBoolean.ReplaceAllString(f.Pulumi, "object")
	})
}
