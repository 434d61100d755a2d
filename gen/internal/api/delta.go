// Package api describes what an SDK exports, as symbols. It compares the symbols of two SDKs of one
// language, and says what a language has to know to judge each difference.
package api

import (
	"slices"
	"strings"
)

// A Delta is a symbol that differs. Old is nil for a new one, and New for one that is gone.
type Delta struct {
	Old, New *Symbol
}

// Symbol returns the old symbol if there is one, and otherwise the new one.
func (d Delta) Symbol() *Symbol {
	if d.Old != nil {
		return d.Old
	}
	return d.New
}

// IsDeclaration reports whether the symbol stands by itself, and is no member of another.
func (d Delta) IsDeclaration() bool { return isDeclaration(d.Symbol()) }

func isDeclaration(s *Symbol) bool {
	return s.Role == Named || s.Role == Helper || s.Role == Shared
}

// IsRenamed reports whether a program has to spell the symbol differently. A member
// does not count as renamed with its declaration.
func (d Delta) IsRenamed() bool {
	return d.Old != nil && d.New != nil && ownName(d.Old) != ownName(d.New)
}

func ownName(s *Symbol) string {
	if isDeclaration(s) {
		return s.Name
	}
	return s.Name[strings.LastIndexByte(s.Name, '.')+1:]
}

// Diff returns the differences between two lists of symbols. values leads from an enum's
// old values to the new ones of the members that changed theirs.
func Diff(before, after []Symbol, values map[string]string) []Delta {
	if len(values) == 0 && slices.Equal(before, after) {
		return nil
	}
	type key struct{ slot, property, name string }
	partners, taken := make([]*Symbol, len(before)), map[*Symbol]bool{}
	match := func(keyOf func(s *Symbol, property string) key) {
		free := map[key]*Symbol{}
		for i := range after {
			if s := &after[i]; !taken[s] {
				free[keyOf(s, s.Property)] = s
			}
		}
		for i := range before {
			property, changed := values[before[i].Property]
			if !changed || before[i].Role != Value {
				property = before[i].Property
			}
			if s := free[keyOf(&before[i], property)]; s != nil && partners[i] == nil && !taken[s] && isDeclaration(s) == isDeclaration(&before[i]) {
				partners[i], taken[s] = s, true
			}
		}
	}
	// Two members of an enum can have one value, so the name is tried first.
	match(func(s *Symbol, property string) key { return key{s.Slot, property, ownName(s)} })
	match(func(s *Symbol, property string) key { return key{s.Slot, property, ""} })
	// A property that is renamed on the wire can keep its name in a language.
	match(func(s *Symbol, _ string) key { return key{s.Slot, s.Type, ownName(s)} })

	var deltas []Delta
	for i, partner := range partners {
		if partner == nil || *partner != before[i] {
			deltas = append(deltas, Delta{&before[i], partner})
		}
	}
	for i := range after {
		if s := &after[i]; !taken[s] {
			deltas = append(deltas, Delta{nil, s})
		}
	}
	return slices.DeleteFunc(deltas, func(d Delta) bool { return d.Symbol().Role == Shared && !d.IsRenamed() })
}
