package pair

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A Use is a set of ways in which values travel. The same edit hurts differently in each.
type Use uint8

// The uses.
const (
	// Set by a program, as an input or an argument.
	Set Use = 1 << iota
	// Read by a program.
	Read
	// Sent on every update: the inputs of resources and of the provider, and the config.
	Sent
	// Stored in the state, as a resource's output.
	Stored
	// Invoked with: the arguments of functions and methods.
	Invoked
	// Direct values are not wrapped in Inputs and Outputs. Go programs handle them as plain structs.
	Direct
	// Exposed values are not inside a secret.
	Exposed
	// Replacing values are inside a property whose change replaces the resource.
	Replacing
)

// inside returns the use of what a property holds.
func (u Use) inside(p *schema.Property) Use {
	if p.Secret {
		u &^= Exposed
	}
	if reach.Replaces(p) {
		u |= Replacing
	}
	return u
}

// Has reports whether u has any of the given uses.
func (u Use) Has(uses Use) bool { return u&uses != 0 }

// OwnUse returns the use of one side of a resource, a function or the config.
func (it *Item) OwnUse(side Side) Use {
	use := Exposed
	switch {
	case it.Resource != nil:
		// A lookup by ID hardly ever spells out nested values, so the state does not count as Set.
		use |= [Sides]Use{Input: Set | Sent, Output: Read | Stored}[side]
	case it.Function != nil:
		use |= [Sides]Use{Input: Set | Invoked, Output: Read}[side]
		if wire.FormsOf(it.Function).Direct && it.Function.Receiver == nil {
			use |= Direct
		}
	default:
		use |= [Sides]Use{Input: Sent, Output: Read}[side]
	}
	return use
}

// A Graph knows how, and by what, the types of one package are used.
type Graph struct {
	uses    map[*schema.Definition]Use
	holders map[*schema.Definition][]*schema.Definition
	roots   map[*schema.Definition]bool
	// groups are made when [Graph.Users] is first asked about a type, or about one that it holds.
	groups map[*schema.Definition]*group
}

// NewGraph follows the types of the resources, the functions and the config among items.
func NewGraph(items []*Item) *Graph {
	g := &Graph{
		uses: map[*schema.Definition]Use{}, holders: map[*schema.Definition][]*schema.Definition{},
		roots: map[*schema.Definition]bool{}, groups: map[*schema.Definition]*group{},
	}
	var queue []*schema.Object
	spread := func(holder *schema.Definition, t *schema.Type, use Use) {
		t.Leaves(func(leaf *schema.Type) {
			if leaf.Kind != schema.KindObject && leaf.Kind != schema.KindEnum {
				return
			}
			def := leaf.Definition()
			g.holders[def] = append(g.holders[def], holder)
			known, seen := g.uses[def]
			g.uses[def] = known | use
			if leaf.Object != nil && (!seen || known|use != known) {
				queue = append(queue, leaf.Object)
			}
		})
	}
	for _, it := range items {
		if it.IsType() {
			continue
		}
		g.roots[it.Definition] = true
		for side, list := range it.Properties() {
			for _, p := range list {
				spread(it.Definition, p.Type, it.OwnUse(Side(side)).inside(p))
			}
		}
		if f := it.Function; f != nil && f.Returns != nil && f.Result() == nil {
			spread(it.Definition, f.Returns, it.OwnUse(Output))
		}
	}
	for i := 0; i < len(queue); i++ {
		o := queue[i]
		for _, p := range o.Properties {
			spread(&o.Definition, p.Type, g.uses[&o.Definition].inside(p))
		}
	}
	return g
}

// Use returns all the uses of a type.
func (g *Graph) Use(def *schema.Definition) Use { return g.uses[def] }

// IsUsed reports whether a resource, a function or the config reaches a type.
func (g *Graph) IsUsed(def *schema.Definition) bool { return len(g.holders[def]) > 0 }
