package find

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sdkforge/sdkforge/gen/internal/api"
)

// A delta is a declaration that differs in one of the languages.
type delta struct {
	api.Delta
	language int
	// owner is the definition whose declaration it is. Another change may be charged with it.
	owner *change
}

// diffDeclarations is where most of a comparison's time goes, so it runs on every processor.
func (c *comparison) diffDeclarations() {
	var next atomic.Int64
	var wg sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		wg.Go(func() {
			scratch := make([]scratchLists, len(c.Languages))
			for i := int(next.Add(1)); i <= len(c.changes); i = int(next.Add(1)) {
				c.changes[i-1].diffDeclarations(scratch)
			}
		})
	}
	wg.Wait()

	c.newcomers = map[nameIn]string{}
	for _, ch := range c.changes {
		if ch.new != nil && ch.deltas != nil {
			c.Differing = append(c.Differing, ch.new.Token)
		}
		ch.handOverResult()
		for _, d := range ch.deltas {
			if ch.old == nil && d.StandsAlone() {
				c.newcomers[nameIn{d.language, d.New.ShortPath()}] = ch.new.Token
			}
		}
	}
}

// scratchLists hold one language's declarations of one definition after another. Nearly all turn out the same, and need not last.
type scratchLists struct{ old, new *api.List }

func (s *scratchLists) areSame(ch *change, language Language) bool {
	if s.old == nil {
		s.old, s.new = api.NewList(api.Essential, language.Old.Surface.Declarer), api.NewList(api.Essential, language.New.Surface.Declarer)
	}
	return api.AreSame(s.old.Declare(ch.old.Definition), s.new.Declare(ch.new.Definition))
}

func (ch *change) diffDeclarations(scratch []scratchLists) {
	isPair := ch.old != nil && ch.new != nil
	if isPair && ch.IsSettled != nil && ch.IsSettled(ch.new.Definition) {
		return
	}
	values := ch.changedValues()
	for i, language := range ch.Languages {
		if language.New == nil || isPair && len(values) == 0 && scratch[i].areSame(ch, language) {
			continue
		}
		var before, after []*api.Declaration
		if ch.old != nil {
			before = language.Old.Declarations(ch.old.Definition, api.Essential)
		}
		if ch.new != nil {
			after = language.New.Declarations(ch.new.Definition, api.Essential)
		}
		for _, d := range api.Diff(before, after, values) {
			ch.deltas = append(ch.deltas, delta{d, i, ch})
			if d.LosesName() {
				if ch.redeclared == nil {
					ch.redeclared = map[int]bool{}
				}
				ch.redeclared[i] = true
			}
		}
	}
}

// handOverResult gives the members of a function's result to the named type that it returns.
// Some languages declare that type's properties again for each function, but there is one cause.
func (ch *change) handOverResult() {
	if ch.old == nil || ch.new == nil || ch.old.Function == nil {
		return
	}
	before, after := ch.old.Function.Returns, ch.new.Function.Returns
	if before == nil || after == nil || before.Object == nil || before.Object.Inline || !ch.types.Equal(before, after, false) {
		return
	}
	owner := ch.byOld[&before.Object.Definition]
	ch.deltas = slices.DeleteFunc(ch.deltas, func(d delta) bool {
		isResult := d.Either().Role == api.Output
		if isResult && owner != nil {
			owner.deltas = append(owner.deltas, d)
		}
		return isResult
	})
}
