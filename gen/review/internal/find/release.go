package find

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// chargeReleasedTypes makes what types lose a part of the findings that stopped using them
// in some way. What no finding explains becomes one of its own.
func (c *comparison) chargeReleasedTypes() {
	charged := map[*api.Declaration]bool{}
	explained := map[*change]bool{}
	for _, f := range c.Findings {
		seen := map[*change]bool{}
		for i := 0; i < len(f.released); i++ {
			f.released[i].Leaves(func(leaf *schema.Type) {
				ch := c.byOld[leaf.Definition()]
				if ch == nil || !ch.old.IsType() || seen[ch] {
					return
				}
				seen[ch] = true
				switch lost := ch.lostTo(f); {
				case ch.new == nil && !f.isOptionality():
					ch.showDeclarations(f)
					explained[ch] = true
				case len(lost) == 0:
					return
				default:
					for _, d := range lost {
						f.hit(d.language, d.Delta, ch.lossOf(d))
						charged[d.Old] = true
					}
				}
				f.released = append(f.released, heldTypes(ch.old)...)
			})
		}
		f.released = nil
	}
	for _, ch := range c.changes {
		if ch.new == nil && ch.old.IsType() && !explained[ch] {
			ch.showDeclarations(ch.report(rules.TypeRemoved, subject{token: ch.old.Token, Place: inOld(ch.old.Pos, c.New.Pos)}, ""))
		}
		for _, d := range ch.stranded {
			if !charged[d.Old] {
				ch.sideEffect(d, rules.DeclarationRemoved, ch.lossOf(d))
			}
		}
	}
}

// lostTo returns the declarations that a type lost through a finding. It returns none
// if they are lost to other people too, who need to hear of it apart.
func (ch *change) lostTo(f *Finding) []delta {
	isOther := func(user string) bool {
		_, reached := slices.BinarySearch(f.Reaches, user)
		return user != f.Token && user != f.twin && !reached
	}
	if len(ch.stranded) == 0 || slices.ContainsFunc(ch.newGraph.Users(ch.new.Definition), isOther) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(ch.stranded), func(d delta) bool {
		variants, ok := ch.Judges[d.language].(api.Variants)
		return f.isOptionality() && (!ok || !variants.IsForOptional(d.Old))
	})
}

func (f *Finding) isOptionality() bool {
	return f.Rule.Family == rules.InputBecameRequired.Family || f.Rule.Family == rules.InputBecameOptional.Family
}
