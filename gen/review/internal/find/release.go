package find

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// chargeReleasedTypes makes what types lose a part of the findings that stopped using them
// in some way. What no finding explains becomes one of its own.
func (c *comparison) chargeReleasedTypes() {
	charged := map[*change]bool{}
	for _, f := range c.Findings {
		seen := map[*change]bool{}
		for i := 0; i < len(f.released); i++ {
			reach.Leaves(f.released[i], func(leaf *schema.Type) {
				ch := c.byOld[leaf.Definition()]
				if ch != nil && ch.old.IsType() && !seen[ch] && ch.chargeRelease(f) {
					seen[ch], charged[ch] = true, true
					f.released = append(f.released, heldTypes(ch.old)...)
				}
			})
		}
		f.released = nil
	}
	for _, ch := range c.changes {
		if charged[ch] {
			continue
		}
		if ch.new == nil && ch.old.IsType() {
			ch.showDeclarations(ch.report(rules.TypeRemoved, subject{token: ch.old.Token, Place: inOld(ch.old.Pos, c.New.Pos)}, ""))
		}
		for _, d := range ch.stranded {
			ch.sideEffect(d, rules.DeclarationRemoved, ch.lossOf(d))
		}
	}
}

// chargeRelease charges a finding with a type that is gone, or with the declarations that it lost.
// It declines if those are lost to other people too, who need to hear of it apart.
func (ch *change) chargeRelease(f *Finding) bool {
	if ch.new == nil {
		ch.showDeclarations(f)
		return true
	}
	isOther := func(user string) bool { return user != f.Token && !slices.Contains(f.Reaches, user) }
	if len(ch.stranded) == 0 || slices.ContainsFunc(ch.newGraph.Users(ch.new.Definition), isOther) {
		return false
	}
	for _, d := range ch.stranded {
		f.hit(d.language, d.Delta, ch.lossOf(d))
	}
	return true
}
