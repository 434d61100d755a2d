package find

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
)

// compareOverlays makes a finding of each hand-written file that programs can use, and whose code is not as it was.
func (c *comparison) compareOverlays() {
	for i, language := range c.Languages {
		old, now := language.Old, language.New
		if now == nil || maps.EqualFunc(old.Overlays, now.Overlays, bytes.Equal) && maps.Equal(old.Private, now.Private) {
			continue
		}
		before, after := old.Outlines(), now.Outlines()
		// An export may move to another file of its module.
		heads := map[string][]string{}
		for _, path := range slices.Sorted(maps.Keys(after)) {
			for _, e := range after[path].Exports {
				heads[e.Name] = append(heads[e.Name], e.Head)
			}
		}
		for _, path := range differingKeys(old.Overlays, now.Overlays) {
			if before[path] == nil && after[path] == nil || before[path] != nil && after[path] != nil && before[path].Code == after[path].Code {
				c.Details++
			}
		}
		for _, path := range differingKeys(before, after) {
			if name := language.Name + "/" + path; before[path] == nil {
				c.add(rules.OverlayAdded, c.onPackage(inNew(c.New.Pos)), name)
			} else {
				c.overlayChanged(i, name, before[path], after[path], heads)
			}
		}
	}
}

// overlayChanged reports one file. after is nil if it is gone or private. heads has all that the new overlays export, by name.
func (c *comparison) overlayChanged(language int, name string, before, after *outline.Outline, heads map[string][]string) {
	var deltas []api.Delta
	identity := sha256.New()
	for _, e := range before.Exports {
		if slices.ContainsFunc(heads[e.Name], func(head string) bool { return head == e.Head || outline.TakesMore(e.Head, head) }) {
			continue
		}
		d := api.Delta{Old: &api.Declaration{Role: api.Named, Name: e.Name, Text: e.Head}}
		// Its successor is a declaration of that name which is new, and not just another overload.
		isNew := func(head string) bool {
			return !slices.Contains(before.Exports, outline.Export{Name: e.Name, Head: head})
		}
		if i := slices.IndexFunc(heads[e.Name], isNew); i >= 0 {
			d.New = &api.Declaration{Role: api.Named, Name: e.Name, Text: heads[e.Name][i]}
		}
		deltas = append(deltas, d)
		fmt.Fprintf(identity, "%q %q %q\n", e.Name, e.Head, heads[e.Name])
	}
	if len(deltas) == 0 && after != nil {
		fmt.Fprint(identity, after.Code)
	}
	// The id says what was lost, or else what the code has become, so that accepting one edit does not accept the next.
	f := c.add(rules.OverlayChanged, c.onPackage(inNew(c.New.Pos)), fmt.Sprintf("%s %x", name, identity.Sum(nil)))
	f.Detail, f.Effects[language].Level = name, harm.MayBreak
	if after == nil {
		f.Detail += " is no longer exported"
		// An outline can miss exports, so one that has found none does not show that none is lost.
		f.Effects[language].Level = max(harm.MayBreak, harm.Breaks.If(len(before.Exports) == 0 && before.Code != ""))
	}
	for _, d := range deltas {
		f.hit(language, d, harm.Breaks)
	}
}
