package api

import (
	"cmp"
	"slices"
)

// A Delta is a declaration that differs. Old is nil for a new one, and New for one that is gone.
type Delta struct {
	Old, New *Declaration
}

// Either returns the old declaration if there is one, and otherwise the new one.
func (d Delta) Either() *Declaration { return cmp.Or(d.Old, d.New) }

// StandsAlone is [Declaration.StandsAlone].
func (d Delta) StandsAlone() bool { return d.Either().StandsAlone() }

// IsRenamed reports whether a program has to spell the declaration differently. A member
// does not count as renamed with its parent.
func (d Delta) IsRenamed() bool {
	return d.Old != nil && d.New != nil && ownName(d.Old) != ownName(d.New)
}

// LosesName reports a declaration that stands alone, and whose name is gone or another. A constructor has no name of its own.
func (d Delta) LosesName() bool {
	return d.Old != nil && d.StandsAlone() && d.Old.Kind != Constructor && (d.New == nil || d.IsRenamed())
}

func ownName(d *Declaration) string {
	if d.StandsAlone() {
		return d.Path()
	}
	return d.Name
}

// An Essence is all that programs can tell of a declaration, as a value that can be compared.
type Essence struct {
	path, typ, slot, wire string
	role                  Role
	omissible, inherited  bool
	position              int
}

// Essence leaves out the declaration's text, which an option can change with no effect on programs.
func (d *Declaration) Essence() Essence {
	return Essence{d.Path(), d.Type.String(), d.Slot, d.Wire(), d.Role, d.Omissible, d.Inherited, d.Position}
}

// isSame is true if two declarations have one [Essence] and one text. It makes no strings, since nearly all are the same.
func isSame(a, b *Declaration) bool {
	return a.Text == b.Text && hasSamePath(a, b) && a.Type.Equal(b.Type) && a.Slot == b.Slot && a.Wire() == b.Wire() &&
		a.Role == b.Role && a.Omissible == b.Omissible && a.Inherited == b.Inherited && a.Position == b.Position
}

func hasSamePath(a, b *Declaration) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Name == b.Name && hasSamePath(a.Parent, b.Parent)
}

// AreSame reports whether two definitions have the same declarations, in the same order.
func AreSame(before, after []*Declaration) bool { return slices.EqualFunc(before, after, isSame) }

// Diff returns the differences between the [Essential] declarations of two definitions. values
// leads from an enum's old values to the new ones of the members that changed theirs.
func Diff(before, after []*Declaration, values map[string]string) []Delta {
	type key struct{ slot, wire, name string }
	partners, taken := make([]*Declaration, len(before)), map[*Declaration]bool{}
	match := func(keyOf func(d *Declaration, wire string) key) {
		free := map[key]*Declaration{}
		for _, d := range after {
			if !taken[d] {
				free[keyOf(d, d.Wire())] = d
			}
		}
		for i, old := range before {
			wire, changed := values[old.Wire()]
			if !changed || old.Role != Value {
				wire = old.Wire()
			}
			if d := free[keyOf(old, wire)]; d != nil && partners[i] == nil && !taken[d] && d.StandsAlone() == old.StandsAlone() {
				partners[i], taken[d] = d, true
			}
		}
	}
	// Two members of an enum can have one value, so the name is tried first.
	match(func(d *Declaration, wire string) key { return key{d.Slot, wire, ownName(d)} })
	match(func(d *Declaration, wire string) key { return key{d.Slot, wire, ""} })
	// A property that is renamed on the wire can keep its name in a language.
	match(func(d *Declaration, _ string) key { return key{d.Slot, d.Type.String(), ownName(d)} })

	var deltas []Delta
	for i, partner := range partners {
		if partner == nil || !isSame(before[i], partner) {
			deltas = append(deltas, Delta{before[i], partner})
		}
	}
	for _, d := range after {
		if !taken[d] {
			deltas = append(deltas, Delta{nil, d})
		}
	}
	return slices.DeleteFunc(deltas, func(d Delta) bool { return d.Either().Role == Shared && !d.IsRenamed() })
}
