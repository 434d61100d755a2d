package fit

import (
	"github.com/sdkforge/sdkforge/schema"
)

// LosesSecret reports whether a value that was a secret property somewhere inside the old type
// can still be given in the new one, where it is not.
func (ts Types) LosesSecret(before, after *schema.Type) bool {
	return ts.losesSecret(before, after, map[[2]*schema.Type]bool{})
}

func (ts Types) losesSecret(before, after *schema.Type, seen map[[2]*schema.Type]bool) bool {
	key := [2]*schema.Type{before, after}
	if seen[key] {
		return false
	}
	seen[key] = true
	heirs := leaves(after)
	kept := ts.setOf(heirs)
	for _, leaf := range leaves(before) {
		if leaf.Object == nil || kept.has(leaf, false) {
			continue
		}
		for _, p := range leaf.Object.Properties {
			for _, heir := range heirs {
				if t := openPlace(after, heir, p.Name); t != nil && (p.Secret || ts.losesSecret(p.Type, t, seen)) {
					return true
				}
			}
		}
	}
	return false
}

// openPlace returns the type that holds a property of the given name in one leaf of a type.
// It is nil if there is no such place, or if that is secret.
func openPlace(whole, leaf *schema.Type, name string) *schema.Type {
	if leaf.Object == nil {
		if isAny(leaf) || whole.Kind == schema.KindMap {
			return leaf
		}
		return nil
	}
	for _, p := range leaf.Object.Properties {
		if p.Name == name && !p.Secret {
			return p.Type
		}
	}
	return nil
}

func leaves(t *schema.Type) []*schema.Type {
	var list []*schema.Type
	t.Leaves(func(leaf *schema.Type) { list = append(list, leaf) })
	return list
}
