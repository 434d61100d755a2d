package find

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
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
			scratch := make([][2]scratchList, len(c.Languages))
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

// A scratchList holds an SDK's declarations of one definition after another. Nearly all turn out as they were, and need not last.
type scratchList struct{ list *api.List }

func (s *scratchList) declare(sdk *plan.SDK, it *pair.Item) []*api.Declaration {
	if it == nil || !sdk.Keep.Has(it.Definition) {
		return nil
	}
	if s.list == nil {
		s.list = api.NewList(api.Essential, sdk.Surface.Declarer)
	}
	return s.list.Declare(it.Definition)
}

// diffDeclarations takes an old and a new list for each language.
func (ch *change) diffDeclarations(scratch [][2]scratchList) {
	if ch.old != nil && ch.new != nil && ch.IsSettled != nil && ch.IsSettled(ch.new.Definition) {
		return
	}
	values := ch.changedValues()
	for i, language := range ch.Languages {
		if language.New == nil {
			continue
		}
		before, after := scratch[i][0].declare(language.Old, ch.old), scratch[i][1].declare(language.New, ch.new)
		if len(values) == 0 && api.AreSame(before, after) {
			continue
		}
		scratch[i] = [2]scratchList{} // The deltas keep these lists' memory.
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
