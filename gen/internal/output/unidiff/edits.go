package unidiff

import (
	"slices"
	"sort"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// An edit replaces the old lines from oldStart up to oldEnd with the new ones from newStart up to newEnd.
type edit struct{ oldStart, oldEnd, newStart, newEnd int }

// exactUpTo is the most lines that go to go-diff at once. An exact diff takes time in the square of
// the difference, so a larger region is first made smaller, in the best way that it allows.
const exactUpTo = 2_000

type differ struct {
	before, after []string
	edits         []edit
}

// compare finds the edits inside a region.
func (d *differ) compare(r edit) {
	for r.oldStart < r.oldEnd && r.newStart < r.newEnd && d.before[r.oldStart] == d.after[r.newStart] {
		r.oldStart, r.newStart = r.oldStart+1, r.newStart+1
	}
	for r.oldStart < r.oldEnd && r.newStart < r.newEnd && d.before[r.oldEnd-1] == d.after[r.newEnd-1] {
		r.oldEnd, r.newEnd = r.oldEnd-1, r.newEnd-1
	}
	size := r.oldEnd - r.oldStart + r.newEnd - r.newStart
	switch {
	case r.oldStart == r.oldEnd || r.newStart == r.newEnd:
		d.add(r)
	case size <= exactUpTo:
		d.compareExactly(r)
	case d.compareBetweenAnchors(r), d.compareSharedLines(r):
	default:
		// Every line is on both sides, and none just once. Any cut gives a right patch, if not the shortest.
		oldMiddle, newMiddle := (r.oldStart+r.oldEnd)/2, (r.newStart+r.newEnd)/2
		d.compare(edit{r.oldStart, oldMiddle, r.newStart, newMiddle})
		d.compare(edit{oldMiddle, r.oldEnd, newMiddle, r.newEnd})
	}
}

func (d *differ) add(e edit) {
	if e.oldStart == e.oldEnd && e.newStart == e.newEnd {
		return
	}
	if n := len(d.edits); n > 0 && d.edits[n-1].oldEnd == e.oldStart && d.edits[n-1].newEnd == e.newStart {
		d.edits[n-1].oldEnd, d.edits[n-1].newEnd = e.oldEnd, e.newEnd
		return
	}
	d.edits = append(d.edits, e)
}

func (d *differ) compareExactly(r edit) {
	dmp := diffmatchpatch.New()
	dmp.DiffTimeout = 0 // With a timeout, the result depends on the machine's speed.
	before, after, _ := dmp.DiffLinesToRunes(strings.Join(d.before[r.oldStart:r.oldEnd], ""), strings.Join(d.after[r.newStart:r.newEnd], ""))
	i, j := r.oldStart, r.newStart
	for _, part := range dmp.DiffMainRunes(before, after, false) {
		lines := len([]rune(part.Text))
		switch part.Type {
		case diffmatchpatch.DiffEqual:
			i, j = i+lines, j+lines
		case diffmatchpatch.DiffDelete:
			d.add(edit{i, i + lines, j, j})
			i += lines
		case diffmatchpatch.DiffInsert:
			d.add(edit{i, i, j, j + lines})
			j += lines
		}
	}
}

// compareSharedLines compares a region without the lines that only one side has, which no diff could keep.
// It reports false if there are none.
func (d *differ) compareSharedLines(r edit) bool {
	before, after := d.before[r.oldStart:r.oldEnd], d.after[r.newStart:r.newEnd]
	var shared differ
	var oldPlaces, newPlaces []int
	shared.before, oldPlaces = alsoIn(after, before)
	shared.after, newPlaces = alsoIn(before, after)
	oldCount, newCount := len(shared.before), len(shared.after)
	if oldCount+newCount == len(before)+len(after) {
		return false
	}
	shared.compare(edit{0, oldCount, 0, newCount})

	// The lines between its edits are kept, and all that lies between those is an edit here.
	rest, i, j := r, 0, 0
	for _, e := range append(shared.edits, edit{oldCount, oldCount, newCount, newCount}) {
		for ; i < e.oldStart; i, j = i+1, j+1 {
			oldLine, newLine := r.oldStart+oldPlaces[i], r.newStart+newPlaces[j]
			d.add(edit{rest.oldStart, oldLine, rest.newStart, newLine})
			rest.oldStart, rest.newStart = oldLine+1, newLine+1
		}
		i, j = e.oldEnd, e.newEnd
	}
	d.add(rest)
	return true
}

// alsoIn returns those of lines that others has too, and their places in lines.
func alsoIn(others, lines []string) (found []string, places []int) {
	has := make(map[string]bool, len(others))
	for _, line := range others {
		has[line] = true
	}
	for i, line := range lines {
		if has[line] {
			found, places = append(found, line), append(places, i)
		}
	}
	return found, places
}

type anchor struct{ before, after int }

// compareBetweenAnchors reports false if the region has no anchors.
func (d *differ) compareBetweenAnchors(r edit) bool {
	anchors := longestRising(d.uniqueLines(r))
	if len(anchors) == 0 {
		return false
	}
	for _, a := range anchors {
		d.compare(edit{r.oldStart, a.before, r.newStart, a.after})
		r.oldStart, r.newStart = a.before+1, a.after+1
	}
	d.compare(r)
	return true
}

// uniqueLines pairs the lines that occur once on each side of a region, in their old order.
func (d *differ) uniqueLines(r edit) []anchor {
	const none, many = -1, -2
	// pairs starts with an entry for each different old line, and first says which that is.
	pairs := make([]anchor, 0, r.oldEnd-r.oldStart)
	first := make(map[string]int32, cap(pairs)/2)
	for i := r.oldStart; i < r.oldEnd; i++ {
		if at, seen := first[d.before[i]]; seen {
			pairs[at].after = many
		} else {
			first[d.before[i]], pairs = int32(len(pairs)), append(pairs, anchor{i, none})
		}
	}
	for j := r.newStart; j < r.newEnd; j++ {
		if at, seen := first[d.after[j]]; seen && pairs[at].after == none {
			pairs[at].after = j
		} else if seen {
			pairs[at].after = many
		}
	}
	return slices.DeleteFunc(pairs, func(a anchor) bool { return a.after < 0 })
}

// longestRising returns the longest run of pairs, not necessarily adjacent, that is in order on both sides.
func longestRising(pairs []anchor) []anchor {
	var tails []int // tails[n] ends the best run of n+1 pairs
	previous := make([]int, len(pairs))
	for i, pair := range pairs {
		n := sort.Search(len(tails), func(n int) bool { return pairs[tails[n]].after > pair.after })
		if n > 0 {
			previous[i] = tails[n-1]
		}
		if n == len(tails) {
			tails = append(tails, i)
		}
		tails[n] = i
	}
	if len(tails) == 0 {
		return nil
	}
	run := make([]anchor, 0, len(tails))
	for i := tails[len(tails)-1]; len(run) < len(tails); i = previous[i] {
		run = append(run, pairs[i])
	}
	slices.Reverse(run)
	return run
}
