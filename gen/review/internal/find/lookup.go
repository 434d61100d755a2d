package find

import (
	"cmp"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/schema"
)

// A lookup answers the questions that are asked for each of a definition's deltas, without a search through them all.
type lookup struct {
	// before and after are sorted by name.
	before, after [pair.Sides][]*schema.Property
	slots         map[nameIn]*slot
}

type nameIn struct {
	language int
	name     string
}

// A slot holds the deltas of one declaration and of its members.
type slot struct {
	// cameOrWent says that the declaration is new or gone.
	cameOrWent bool
	// kept is the declaration's own delta if it has one and kept its name.
	kept *delta
	// came and went are the parameters that a finding added and removed.
	came, went shifters
}

// shifters are parameters that move those after them.
type shifters struct {
	// list is sorted by position.
	list []shifter
	// charged counts, for each level, those at the start of the list that have been charged with a shift.
	charged [harm.Breaks + 1]int
}

type shifter struct {
	position int
	cause    *Finding
}

func (ch *change) look() *lookup {
	if ch.lookup != nil {
		return ch.lookup
	}
	l := &lookup{before: declared(ch.old), after: declared(ch.new), slots: map[nameIn]*slot{}}
	ch.lookup = l
	for i, d := range ch.deltas {
		switch s := ch.slotOf(d); {
		case d.StandsAlone() && (d.Old == nil || d.New == nil):
			s.cameOrWent = true
		case d.StandsAlone() && !d.IsRenamed():
			s.kept = cmp.Or(s.kept, &ch.deltas[i])
		case d.Old == nil:
			s.came.add(d.New.Position, ch.cause(presence, d.New.Wire(), pair.Input))
		case d.New == nil:
			s.went.add(d.Old.Position, ch.cause(absence, d.Old.Wire(), pair.Input))
		}
	}
	for _, s := range l.slots {
		for _, list := range [][]shifter{s.came.list, s.went.list} {
			slices.SortStableFunc(list, func(a, b shifter) int { return cmp.Compare(a.position, b.position) })
		}
	}
	return l
}

func (ch *change) slotOf(d delta) *slot {
	slots, key := ch.look().slots, nameIn{d.language, d.Either().Slot}
	if slots[key] == nil {
		slots[key] = &slot{}
	}
	return slots[key]
}

func (s *shifters) add(position int, cause *Finding) {
	if cause != nil {
		s.list = append(s.list, shifter{position, cause})
	}
}

// charge hits the cause of each parameter before a position, and reports whether there is one.
func (s *shifters) charge(position int, shown delta, level harm.Level) bool {
	for next := &s.charged[level]; *next < len(s.list) && s.list[*next].position < position; *next++ {
		s.list[*next].cause.hit(shown.language, shown.Delta, level)
	}
	return len(s.list) > 0 && s.list[0].position < position
}

// declared returns the properties that a definition has declarations for. Those of a function include the named type that it returns.
func declared(it *pair.Item) [pair.Sides][]*schema.Property {
	lists := it.Properties()
	if f := it.Function; f != nil && f.Returns != nil && f.Returns.Object != nil {
		lists[pair.Output] = f.Returns.Object.Properties
	}
	return lists
}

// properties returns the two versions of the property behind a member.
func (ch *change) properties(d delta) (before, after *schema.Property) {
	l, side, name := ch.look(), sideOf(d), d.Either().Wire()
	return reach.Named(l.before[side], name), reach.Named(l.after[side], name)
}
