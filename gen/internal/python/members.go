package python

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/names"
	"github.com/sdkforge/sdkforge/schema"
)

// A member is a property with its Python name.
type member struct {
	prop *schema.Property
	name string
}

// nameMembers names the properties of one class or function, whose code also uses the names in taken.
func (b *builder) nameMembers(props []*schema.Property, reserved func(string) bool, taken ...string) []member {
	b.startScope(reserved, taken...)
	for _, p := range props {
		b.claims = append(b.claims, b.memberClaim(p))
	}
	b.scope.Settle(b.claims)
	members := make([]member, len(props))
	for i, p := range props {
		members[i] = member{p, b.claims[i].Name}
	}
	return members
}

func (b *builder) startScope(reserved func(string) bool, taken ...string) {
	b.scope.Reset()
	b.scope.Reserved = reserved
	b.claims = b.claims[:0]
	for _, name := range taken {
		b.scope.Take(name, schema.Pos{})
	}
}

func (b *builder) memberClaim(p *schema.Property) names.Claim {
	w, ok := b.wishes[p.Name]
	if !ok {
		c := claim(snakeCase(p.Name), p.Name, p.Pos)
		w = [2]string{c.Want, c.Fallback}
		b.wishes[p.Name] = w
	}
	return names.Claim{Want: w[0], Fallback: w[1], Source: p.Name, Pos: p.Pos}
}

func anyShadows(members []member) bool {
	return slices.ContainsFunc(members, func(m member) bool { return shadows(m.name) })
}

// requiredFirst returns the members in the order of an argument class's parameters.
func requiredFirst(members []member) []member {
	sorted := make([]member, 0, len(members))
	for _, required := range []bool{true, false} {
		for _, m := range members {
			if m.prop.Required == required {
				sorted = append(sorted, m)
			}
		}
	}
	return sorted
}
