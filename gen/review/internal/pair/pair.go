// Package pair decides, once, which definition of a new schema stands for which of the old one.
package pair

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// An Item is a definition of any kind: exactly one of its pointers besides the first is set.
type Item struct {
	*schema.Definition
	Resource *schema.Resource
	Function *schema.Function
	Object   *schema.Object
	Enum     *schema.Enum
}

// IsType reports whether the item is listed under "types".
func (it *Item) IsType() bool { return it.Enum != nil || it.Object != nil && !it.Object.Inline }

// IsConfig reports whether the item is the package's config.
func (it *Item) IsConfig() bool { return it.Object != nil && it.Object.Inline }

func (it *Item) kind() string {
	switch {
	case it.Resource != nil:
		return "resource"
	case it.Function != nil:
		return "function"
	case it.Enum != nil:
		return "enum"
	default:
		return "object"
	}
}

// Items returns all the definitions of a package, which may be nil.
func Items(pkg *schema.Package) []*Item {
	if pkg == nil {
		return nil
	}
	items := []*Item{{Definition: &pkg.Config.Definition, Object: pkg.Config}}
	for _, r := range reach.Resources(pkg) {
		items = append(items, &Item{Definition: &r.Definition, Resource: r})
	}
	for _, f := range pkg.Functions {
		items = append(items, &Item{Definition: &f.Definition, Function: f})
	}
	for _, o := range pkg.Objects {
		items = append(items, &Item{Definition: &o.Definition, Object: o})
	}
	for _, e := range pkg.Enums {
		items = append(items, &Item{Definition: &e.Definition, Enum: e})
	}
	return items
}

// A Pairing leads from old definitions to new ones. Several can lead to one, when they were merged.
type Pairing struct {
	Old, New []*Item

	items     map[*schema.Definition]*Item
	successor map[*schema.Definition]*Item
	taken     map[*schema.Definition]bool
	// oldLeft and newLeft hold at least the items that are not paired yet.
	oldLeft, newLeft []*Item
}

// Match pairs two packages. The surer signs go first: the token, an alias, the name, the place
// where a type is used, and last a shape that nothing else has.
func Match(before, after *schema.Package) *Pairing {
	p := &Pairing{Old: Items(before), New: Items(after)}
	p.items = make(map[*schema.Definition]*Item, len(p.Old)+len(p.New))
	p.successor, p.taken = make(map[*schema.Definition]*Item, len(p.Old)), make(map[*schema.Definition]bool, len(p.New))
	p.oldLeft, p.newLeft = slices.Clone(p.Old), slices.Clone(p.New)
	for _, it := range slices.Concat(p.Old, p.New) {
		p.items[it.Definition] = it
	}
	p.matchBy(0, func(it *Item) string {
		if it.Resource != nil && it.Resource.IsProvider {
			return "provider"
		}
		return it.Token
	})
	p.matchAliases()
	p.matchBy(0, outsideMethods(func(it *Item) string { return it.Module + ":" + it.Name }))
	p.matchBy(0, outsideMethods(func(it *Item) string { return Fold(it.Module) + ":" + it.Name }))
	p.matchBy(similar, outsideMethods(func(it *Item) string { return strings.ToLower(it.Name) }))
	p.matchBy(0, outsideMethods(shape))
	// These two tell apart what shares its name, and its shape, with other definitions.
	p.matchBy(similar, outsideMethods(func(it *Item) string { return Fold(it.Module) + ":" + Fold(it.Name) }))
	p.matchBy(0, outsideMethods(func(it *Item) string {
		if properties := shape(it); properties != "" {
			return it.Name + "\n" + properties
		}
		return ""
	}))
	p.matchMethods()
	p.matchUses()
	return p
}

// Successor returns what an old definition has become, or nil if it is gone.
func (p *Pairing) Successor(def *schema.Definition) *Item { return p.successor[def] }

// Successors is [Pairing.Successor] as a table.
func (p *Pairing) Successors() map[*schema.Definition]*schema.Definition {
	table := make(map[*schema.Definition]*schema.Definition, len(p.successor))
	for before, after := range p.successor {
		table[before] = after.Definition
	}
	return table
}

func (p *Pairing) link(before, after *Item) {
	p.successor[before.Definition], p.taken[after.Definition] = after, true
}

// matchBy pairs the leftover items of one kind that are alone, on each side, with their key,
// and have at least the given likeness.
func (p *Pairing) matchBy(least float64, key func(*Item) string) {
	type kindKey struct{ kind, key string }
	index := func(items []*Item) map[kindKey]*Item {
		found := make(map[kindKey]*Item, len(items))
		for _, it := range items {
			if k := (kindKey{it.kind(), key(it)}); k.key != "" {
				if _, twice := found[k]; twice {
					it = nil
				}
				found[k] = it
			}
		}
		return found
	}
	isPaired := func(it *Item) bool { return p.successor[it.Definition] != nil || p.taken[it.Definition] }
	p.oldLeft, p.newLeft = slices.DeleteFunc(p.oldLeft, isPaired), slices.DeleteFunc(p.newLeft, isPaired)
	olds, news := index(p.oldLeft), index(p.newLeft)
	for k, before := range olds {
		if after := news[k]; before != nil && after != nil && (least == 0 || likeness(before, after) >= least) {
			p.link(before, after)
		}
	}
}

// Fold takes out of a name the differences that generated names do not keep: case, and what stands between words.
func Fold(name string) string { return strings.ToLower(withoutSeparators.Replace(name)) }

var withoutSeparators = strings.NewReplacer("-", "", "_", "")

// outsideMethods gives no key to a method, which follows its resource.
func outsideMethods(key func(*Item) string) func(*Item) string {
	return func(it *Item) string {
		if it.Function != nil && it.Function.Receiver != nil {
			return ""
		}
		return key(it)
	}
}

// shape lists the properties of a resource or function. Types are paired by their uses instead.
func shape(it *Item) string {
	if it.IsType() {
		return ""
	}
	var b strings.Builder
	for side, list := range it.Properties() {
		for _, p := range list {
			b.WriteString(Side(side).String() + " " + p.Name + " " + p.Type.Kind.String() + "\n")
		}
	}
	return b.String()
}

func (p *Pairing) matchAliases() {
	heirs := map[string]*Item{}
	for _, it := range p.New {
		if it.Resource != nil {
			for _, alias := range it.Resource.Aliases {
				heirs[alias] = it
			}
		}
	}
	for _, it := range p.Old {
		if heir := heirs[it.Token]; it.Resource != nil && heir != nil && p.successor[it.Definition] == nil {
			p.link(it, heir)
		}
	}
}

func (p *Pairing) matchMethods() {
	for _, it := range p.Old {
		after := p.successor[it.Definition]
		if it.Resource == nil || after == nil {
			continue
		}
		for _, m := range it.Resource.Methods {
			i := slices.IndexFunc(after.Resource.Methods, func(n *schema.Method) bool { return n.Name == m.Name })
			if i >= 0 && p.successor[&m.Function.Definition] == nil {
				p.link(p.items[&m.Function.Definition], p.items[&after.Resource.Methods[i].Function.Definition])
			}
		}
	}
}

// matchUses pairs a type that is gone with a similar one that a property now has in its place.
func (p *Pairing) matchUses() {
	if !slices.ContainsFunc(p.oldLeft, (*Item).IsType) {
		return
	}
	queue := slices.DeleteFunc(slices.Clone(p.Old), func(it *Item) bool { return p.successor[it.Definition] == nil })
	follow := func(oldType, newType *schema.Type) {
		// In a union, a member that was there before is no stand-in for one that left.
		inUnion := reach.Innermost(newType).Kind == schema.KindUnion
		candidates := pool{isOut: func(after *Item) bool { return after == nil || inUnion && p.taken[after.Definition] }}
		oldType.Leaves(func(oldLeaf *schema.Type) {
			before := p.items[oldLeaf.Definition()]
			if before == nil || p.successor[before.Definition] != nil {
				return
			}
			if candidates.items == nil {
				newType.Leaves(func(newLeaf *schema.Type) { candidates.items = append(candidates.items, p.items[newLeaf.Definition()]) })
			}
			if best := candidates.mostAlike(before); best != nil {
				p.link(before, best)
				queue = append(queue, before)
			}
		})
	}
	for i := 0; i < len(queue); i++ {
		before, after := queue[i], p.successor[queue[i].Definition]
		for prop := range Properties(before, after) {
			for side := range Sides {
				if prop.Old[side] != nil && prop.New[side] != nil {
					follow(prop.Old[side].Type, prop.New[side].Type)
				}
			}
		}
		if before.Function != nil && before.Function.Returns != nil && after.Function.Returns != nil {
			follow(before.Function.Returns, after.Function.Returns)
		}
	}
}
