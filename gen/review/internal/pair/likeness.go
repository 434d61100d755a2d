package pair

import "cmp"

// mostAlike returns the first of the candidates that are most like an old definition, or nil if none is similar.
func mostAlike(before *Item, candidates []*Item, isOut func(*Item) bool) (best *Item) {
	bestScore := 0.0
	for i := 0; i < len(candidates) && bestScore < 1; i++ {
		if after := candidates[i]; !isOut(after) {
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
