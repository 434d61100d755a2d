package find

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
)

// selectChanges pairs what the two versions ship on the stirred islands. What leaves the subset is removed, and what enters it is added.
func (c *comparison) selectChanges() {
	oldKeep, newKeep := c.subsets()
	var olds, news []*pair.Item
	for _, before := range c.pairs.Old {
		if !oldKeep.Has(before.Definition) || !c.Stirred.Has(before.Definition) {
			continue
		}
		ch := &change{comparison: c, old: before, new: c.pairs.Successor(before.Definition)}
		if ch.new != nil && !newKeep.Has(ch.new.Definition) {
			ch.new, ch.isLeftOut = nil, true
		}
		c.changes, c.byOld[before.Definition], olds = append(c.changes, ch), ch, append(olds, before)
		if ch.new != nil {
			news, c.isKnown[ch.new.Definition] = append(news, ch.new), true
		}
	}
	for _, after := range c.pairs.New {
		if !c.isKnown[after.Definition] && newKeep.Has(after.Definition) && c.Stirred.Has(after.Definition) {
			c.changes, news = append(c.changes, &change{comparison: c, new: after}), append(news, after)
		}
	}
	c.oldGraph, c.newGraph = pair.NewGraph(olds), pair.NewGraph(news)
}

// subsets applies each side's patterns. If those are the same, a resource or function
// that has moved is followed, though they match only one of its two names.
func (c *comparison) subsets() (oldKeep, newKeep reach.Subset) {
	if newKeep = reach.Select(c.New, c.NewOptions.Only); c.Old == nil {
		return nil, newKeep
	}
	if oldKeep = reach.Select(c.Old, c.OldOptions.Only); oldKeep == nil || !slices.Equal(c.OldOptions.Only, c.NewOptions.Only) {
		return oldKeep, newKeep
	}
	for _, before := range c.pairs.Old {
		after := c.pairs.Successor(before.Definition)
		hasMoved := after != nil && !before.IsType() && (before.Token != after.Token || before.Module != after.Module)
		if hasMoved && (oldKeep.Has(before.Definition) || newKeep.Has(after.Definition)) {
			oldKeep.Add(before.Definition)
			newKeep.Add(after.Definition)
		}
	}
	return oldKeep, newKeep
}
