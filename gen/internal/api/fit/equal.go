package fit

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// Types compares the types of two versions of a package. With the zero value, a token stands for one thing in both.
type Types struct {
	// Successors lead from the old version's definitions to what they have become.
	Successors map[*schema.Definition]*schema.Definition
	// IgnoreHints says that only one of the versions uses "willReplaceOnChanges", so that the flag shows no change.
	IgnoreHints bool
}

// An identity is equal for two definitions that are one thing. What changed inside
// them has its own finding, so as types they count as the same.
type identity struct {
	kind  schema.Kind
	token string
}

// identify gives a list or a map the identity of its elements.
func (ts Types) identify(t *schema.Type) identity {
	t = reach.Innermost(t)
	def := t.Definition()
	switch {
	case def == nil:
		return identity{kind: t.Kind}
	case ts.Successors[def] != nil:
		def = ts.Successors[def]
	}
	return identity{t.Kind, def.Token}
}

// Equal reports whether two types are the same, in any order of a union's members.
// With plain, they also have to agree on that at every level.
func (ts Types) Equal(a, b *schema.Type, plain bool) bool {
	switch {
	case a.Unread || b.Unread:
		return true // Whatever mends a type that had an error is taken for what was meant.
	case a.Kind != b.Kind || plain && a.Plain != b.Plain || (a.Elem == nil) != (b.Elem == nil):
		return false
	case a.Elem != nil && !ts.Equal(a.Elem, b.Elem, plain):
		return false
	case a.Kind == schema.KindUnion:
		return ts.covers(a.Union, b.Union, plain) && ts.covers(b.Union, a.Union, plain)
	default:
		return a.Definition() == nil || ts.identify(a) == ts.identify(b)
	}
}

func (ts Types) covers(a, b *schema.Union, plain bool) bool {
	members := ts.setOf(a.Members)
	return !slices.ContainsFunc(b.Members, func(t *schema.Type) bool { return !members.has(t, plain) })
}

// Replaces reports whether a change to a property replaces its resource, as far as both versions can tell.
func (ts Types) Replaces(p *schema.Property) bool {
	return p.ReplaceOnChanges || p.WillReplaceOnChanges && !ts.IgnoreHints
}

// A typeSet finds a type among many, such as the members of a wide union, without trying each.
type typeSet struct {
	Types
	byIdentity map[identity][]*schema.Type
}

func (ts Types) setOf(list []*schema.Type) typeSet {
	s := typeSet{ts, make(map[identity][]*schema.Type, len(list))}
	for _, t := range list {
		id := ts.identify(t)
		s.byIdentity[id] = append(s.byIdentity[id], t)
	}
	return s
}

// has reports whether a type of the set is [Types.Equal] to t.
func (s typeSet) has(t *schema.Type, plain bool) bool {
	return slices.ContainsFunc(s.byIdentity[s.identify(t)], func(member *schema.Type) bool { return s.Equal(member, t, plain) })
}
