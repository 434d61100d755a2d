package known

import (
	"math"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/schema"
)

// IsUnder reports whether a fact is about the value with some key, or about a part of that value.
func (f Fact) IsUnder(key string) bool {
	rest, ok := strings.CutPrefix(f.Key, key)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// MemberFor returns the first member of a union that can hold all of a value in a step's answer, or nil.
func MemberFor(u *schema.Union, value any) *schema.Type {
	if i := slices.IndexFunc(u.Members, func(member *schema.Type) bool { return holds(member, value) }); i >= 0 {
		return u.Members[i]
	}
	return nil
}

// holds reports whether a value that a step made up is of a type.
func holds(t *schema.Type, value any) bool {
	if t.Kind == schema.KindUnion {
		return MemberFor(t.Union, value) != nil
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
