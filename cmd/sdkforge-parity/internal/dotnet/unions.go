package dotnet

import (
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
	member := known.MemberFor(u, value)
	_, isText := value.(string)
	switch enum := firstEnum(u); {
	case enum != nil && enum.Kind == schema.KindString && value != nil && !isText:
		text, _ := json.Marshal(value, json.Deterministic(true)) // The value came from JSON.
		r.facts[key] = engine.Spell(string(text))
	case enum != nil || len(u.Members) > 2 || member == nil:
		engine.Flatten(r.facts, key, value)
	default:
		r.value(key, member, value)
	}
}

// firstEnum returns the enum whose primitive type Pulumi's SDK gives a union that is read, or nil.
func firstEnum(u *schema.Union) *schema.Enum {
	if i := slices.IndexFunc(u.Members, func(member *schema.Type) bool { return member.Kind == schema.KindEnum }); i >= 0 {
		return u.Members[i].Enum
	}
	return nil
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
