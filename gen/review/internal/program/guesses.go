package program

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
)

// Where a value cannot be followed, a name may still be the property of anything that the program gets from the SDK.

// chooseSuspects collects the shapes that a finding is about, among all that the program's names reach.
func (a *analysis) chooseSuspects() {
	a.suspects = nil
	for _, def := range reach.Definitions(a.catalog.Package) {
		if !a.used[def] {
			continue
		}
		a.catalog.declarations(def)
		for _, side := range []pair.Side{pair.Input, pair.Output} {
			if s := (shape{def, side}); a.harms.isAbout(s) {
				a.suspects = append(a.suspects, s)
			}
		}
	}
}

// guessMember reports a member of an unknown value, if a suspect has one of that name.
func (f *file) guessMember(name string, at *node) value {
	next, isCall := at.cursor().move(1), at.cursor().move(1).is("(")
	for _, s := range f.suspects {
		p := f.property(s, name)
		switch isSetter := isCall && len(next.node().inner) > 0; {
		case p == nil, isCall && !f.typeFirst && !f.isNominal, isSetter && (!f.typeFirst || f.hashComments):
		case s.side == pair.Input && isSetter:
			f.set(s, p, nil, at, whole(next.node()), true)
		case s.side == pair.Input && next.is("="):
			f.set(s, p, nil, at, f.expressionAt(next.move(1)), true)
		case s.side == pair.Output && !isSetter && !next.is("="):
			f.read(s, p, at, true)
		}
	}
	return value{}
}

// guessLiteral takes a literal that nothing has claimed for each suspect that has all of its keys.
func (f *file) guessLiteral(c cursor) {
	g := c.node()
	isUntyped := c.is("{") && (f.takesDicts || !c.move(-1).is("(") && c.node().startsLine && f.isNominal || c.move(-1).is("(") && c.move(-2).is("new")) || c.is("(") && c.move(-1).is("dict")
	if !isUntyped || f.claimed[g] || f.wasClaimed[g] || f.patterns[g] {
		return
	}
	best := slices.DeleteFunc(slices.Clone(f.suspects), func(s shape) bool { return s.side != pair.Input || f.likeness(g, s) <= 0 })
	for _, s := range best {
		// One key says too little about what is missing.
		v := f.literal(g, []shape{s}, true)
		v.given.isPart = v.given.isPart || f.likeness(g, s) < 2
	}
}
