package python

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// A member is a property with its Python name.
type member struct {
	prop *schema.Property
	name string
}

// nameMembers names the properties of one class or function, whose code also uses the names in taken.
func (b *builder) nameMembers(props []*schema.Property, reserved func(string) bool, taken ...string) []member {
	members, usual := b.usualMembers(props, reserved, taken...)
	if usual {
		return members
	}
	b.startScope(reserved, taken...)
	for _, p := range props {
		b.claims = append(b.claims, b.memberClaim(p))
	}
	b.scope.Settle(b.claims)
	for i := range members {
		members[i].name = b.claims[i].Name
	}
	return members
}

// usualMembers gives properties Pulumi's names, and reports whether it is plain to see that all of those can be had.
func (b *builder) usualMembers(props []*schema.Property, reserved func(string) bool, taken ...string) (members []member, ok bool) {
	start := len(b.members)
	ok = true
	for _, p := range props {
		name := b.wish(p)
		b.members = append(b.members, member{p, name})
		ok = ok && isSimpleCamelCase(p.Name) && !reserved(name) && !slices.Contains(taken, name)
	}
	return slices.Clip(b.members[start:]), ok
}

func (b *builder) startScope(reserved func(string) bool, taken ...string) {
	b.scope.Reset()
	b.scope.Reserved = reserved
	b.claims = b.claims[:0]
	for _, name := range taken {
		b.scope.Take(name, schema.Pos{})
	}
}

func (b *builder) wish(p *schema.Property) string {
	name, ok := b.wishes[p.Name]
	if !ok {
		name = snakeCase(p.Name)
		b.wishes[p.Name] = name
	}
	return name
}

// isSimpleCamelCase reports a name of ASCII letters and digits that has no capital at its start or after another.
// Its snake case has an underscore for each capital and for nothing else, so no two such names have the same.
func isSimpleCamelCase(name string) bool {
	afterCapital := false
	for _, c := range []byte(name) {
		isCapital := 'A' <= c && c <= 'Z'
		if isCapital && afterCapital || !isCapital && (c < 'a' || c > 'z') && (c < '0' || c > '9') {
			return false
		}
		afterCapital = isCapital
	}
	return name != "" && name[0] >= 'a'
}

func (b *builder) memberClaim(p *schema.Property) names.Claim { return claim(b.wish(p), p.Name, p.Pos) }

func anyShadows(members []member) bool {
	return slices.ContainsFunc(members, func(m member) bool { return shadows(m.name) })
}

// requiredFirst puts members into the order of an argument class's parameters, and returns them.
func requiredFirst(members []member) []member {
	rank := func(m member) int {
		if m.prop.Required {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(members, func(a, b member) int { return rank(a) - rank(b) })
	return members
}
