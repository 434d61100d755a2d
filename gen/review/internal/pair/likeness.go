package pair

import (
	"cmp"
	"slices"
)

// maxCandidates is the most that one definition is compared with, so that a wide union does not take quadratic time.
const maxCandidates = 64

// A pool holds the new definitions that old ones may have become.
type pool struct {
	items []*Item
	isOut func(*Item) bool
	// byMark is made for a pool of more than maxCandidates.
	byMark map[mark][]*Item
}

// A mark is a property's name with its constant, which may be nil, or the value of an enum's member. The zero mark is every item's.
type mark struct {
	name  string
	value any
}

func marksOf(it *Item) []mark {
	marks := []mark{{}}
	if it.Enum != nil {
		for _, v := range it.Enum.Values {
			marks = append(marks, mark{value: v.Value})
		}
	}
	for prop := range Properties(it, nil) {
		marks = append(marks, mark{prop.Name, cmp.Or(prop.Old[:]...).Const})
	}
	return marks
}

// candidates returns the items in their order or, of many, those that have an old definition's rarest marks.
func (p *pool) candidates(before *Item) (found []*Item) {
	if len(p.items) <= maxCandidates {
		return p.items
	}
	if p.byMark == nil {
		p.byMark = map[mark][]*Item{}
		for _, it := range slices.DeleteFunc(slices.Clone(p.items), p.isOut) {
			for _, m := range marksOf(it) {
				p.byMark[m] = append(p.byMark[m], it)
			}
		}
	}
	marks := marksOf(before)
	slices.SortStableFunc(marks, func(a, b mark) int { return len(p.byMark[a]) - len(p.byMark[b]) })
	for _, m := range marks {
		for len(p.byMark[m]) > 0 && p.isOut(p.byMark[m][0]) {
			p.byMark[m] = p.byMark[m][1:]
		}
		found = append(found, p.byMark[m][:min(len(p.byMark[m]), maxCandidates-len(found))]...)
	}
	return found
}

// mostAlike returns the first of the candidates that are most like an old definition, or nil if none is similar.
func (p *pool) mostAlike(before *Item) (best *Item) {
	bestScore, candidates := 0.0, p.candidates(before)
	for i := 0; i < len(candidates) && bestScore < 1; i++ {
		if after := candidates[i]; !p.isOut(after) {
			if score := likeness(before, after); score >= similar && score > bestScore {
				best, bestScore = after, score
			}
		}
	}
	return best
}

// similar is the likeness from which a definition can be taken for another.
const similar = 0.5

// likeness returns the share of an old definition's members that a new one has too.
// A member with another constant is the mark of another variant of a union, and rules it out.
func likeness(before, after *Item) float64 {
	if before.kind() != after.kind() {
		return 0
	}
	shared, total := 0, 0
	if before.Enum != nil {
		shared, total = len(Values(before.Enum, after.Enum)), len(before.Enum.Values)
	}
	for prop := range Properties(before, after) {
		a, b := cmp.Or(prop.Old[:]...), cmp.Or(prop.New[:]...)
		switch {
		case a == nil:
		case b == nil:
			total++
		case a.Const != nil && b.Const != nil && a.Const != b.Const:
			return 0
		default:
			shared, total = shared+1, total+1
		}
	}
	if total == 0 {
		return 1
	}
	return float64(shared) / float64(total)
}
