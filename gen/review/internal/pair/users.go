package pair

import (
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// A group is a set of types that have the same users because they all reach each other,
// or because all but one of them are held only by the group. Asking about each type of a long
// chain or ring then costs no more than asking about one.
type group struct {
	// holders are the other groups that hold a type of this one.
	holders []*group
	// users are those that hold a type of the group, or with complete set, all that reach one.
	users    []string
	complete bool
}

// fewUsers is the longest list that is worked out before anybody asks for it. Without a limit,
// a chain in which each type has a user of its own would take quadratic memory.
const fewUsers = 64

// Users returns the sorted tokens of the resources and functions, and the config, that reach a type.
// The result is shared: callers must not change it.
func (g *Graph) Users(def *schema.Definition) []string {
	if g.groups[def] == nil {
		(&grouper{Graph: g, order: map[*schema.Definition]int{}}).visit(def)
	}
	own := g.groups[def]
	own.completeUsers()
	return own.users
}

func (own *group) completeUsers() {
	if own.complete {
		return
	}
	var users []string
	seen := map[*group]bool{own: true}
	for queue := []*group{own}; len(queue) > 0; queue = queue[1:] {
		users = append(users, queue[0].users...)
		for _, holder := range queue[0].holders {
			if !seen[holder] {
				seen[holder], queue = true, append(queue, holder)
			}
		}
	}
	slices.Sort(users)
	*own = group{users: slices.Clip(slices.Compact(users)), complete: true}
}

// A grouper finds the groups of a type and of all that hold it, by Tarjan's algorithm for strongly connected components.
type grouper struct {
	*Graph
	order map[*schema.Definition]int
	stack []*schema.Definition
}

// visit returns the earliest place in the order of visits that def leads back to.
func (v *grouper) visit(def *schema.Definition) int {
	place, depth := len(v.order), len(v.stack)
	v.order[def], v.stack = place, append(v.stack, def)
	earliest := place
	for _, holder := range v.holders[def] {
		switch visited, ok := v.order[holder]; {
		case v.roots[holder] || v.groups[holder] != nil:
		case ok:
			earliest = min(earliest, visited)
		default:
			earliest = min(earliest, v.visit(holder))
		}
	}
	if earliest == place {
		members := v.stack[depth:]
		own := v.groupOf(members)
		for _, member := range members {
			v.groups[member] = own
		}
		v.stack = v.stack[:depth]
	}
	return earliest
}

// groupOf is called when every holder outside the members has its group.
func (v *grouper) groupOf(members []*schema.Definition) *group {
	own, seen, few := &group{}, map[*group]bool{nil: true}, true
	for _, member := range members {
		for _, holder := range v.holders[member] {
			if other := v.groups[holder]; v.roots[holder] {
				own.users = append(own.users, holder.Token)
			} else if !seen[other] {
				seen[other], own.holders = true, append(own.holders, other)
				few = few && other.complete && len(other.users) <= fewUsers
			}
		}
	}
	if len(own.users) == 0 && len(own.holders) == 1 {
		return own.holders[0]
	}
	if few {
		own.completeUsers()
	}
	return own
}
