package review

import (
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// Fix returns the entries to add to the keep file, and the review of the package with them.
// Without any, that is r itself. The policy and the accept list have to be applied to it afresh.
func (r *Report) Fix() (entries []schema.Kept, fixed *Report) {
	if r.fixed == nil {
		return nil, r
	}
	return r.kept, r.fixed
}

// tryKeeping finds out what the keep file can avoid, by reviewing the package once more with the entries that
// the changes propose. A name that is kept may be taken from something that has shipped too, so names get no second try.
func (r *Report) tryKeeping() {
	var proposed []schema.Kept
	for _, c := range r.Changes {
		if c.Impact.Worst() != None {
			proposed = append(proposed, c.keeps...)
		}
	}
	shapes := slices.DeleteFunc(slices.Clone(proposed), func(entry schema.Kept) bool { return entry.Name != "" })
	if !r.try(proposed) && len(shapes) < len(proposed) {
		r.try(shapes)
	}
}

// try adopts those of the entries that avoid their changes, unless together they make anything worse.
func (r *Report) try(entries []schema.Kept) bool {
	fixed := r.sdks.with(entries)
	if fixed == nil {
		return false
	}
	before, after := r.harms(), fixed.harms()
	for id, level := range after {
		if level.rank() > before[id].rank() {
			return false
		}
	}
	isAvoided := func(c Change) bool { return before[c.ID].rank() > 0 && after[c.ID].rank() == 0 }
	isOfUse := map[schema.Kept]bool{}
	for _, c := range r.Changes {
		for _, entry := range c.keeps {
			isOfUse[entry] = isOfUse[entry] || isAvoided(c)
		}
	}
	if useful := slices.DeleteFunc(slices.Clone(entries), func(entry schema.Kept) bool { return !isOfUse[entry] }); len(useful) < len(entries) {
		return r.try(useful)
	}
	for i, c := range r.Changes {
		r.Changes[i].Fixable = isAvoided(c)
	}
	r.kept, r.fixed, r.Keep = entries, fixed, lines(entries)
	return true
}

// harms returns each change's worst level, by its id.
func (r *Report) harms() map[string]Level {
	levels := make(map[string]Level, len(r.Changes))
	for _, c := range r.Changes {
		levels[c.ID] = c.Impact.Worst()
	}
	return levels
}

// with reviews the package with more entries in its keep file. It returns nil without any, or if they cannot be followed.
func (s *sdks) with(entries []schema.Kept) *Report {
	if len(entries) == 0 {
		return nil
	}
	tried := &sdks{before: s.before, after: s.after, old: s.old}
	var err error
	if tried.after.Package, err = s.after.Package.WithKept(entries); err != nil {
		return nil
	}
	built, err := buildNew(whole(tried.after))
	if err != nil {
		return nil
	}
	tried.pair(built)
	return tried.report()
}

func lines(entries []schema.Kept) []string {
	var list []string
	for _, entry := range entries {
		list = append(list, entry.String())
	}
	slices.Sort(list)
	return slices.Compact(list)
}
