package review

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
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

// tryKeeping finds out what the keep file can avoid. It reviews the package again with the entries that the changes
// propose, and leaves out those that do harm or no good, until the rest do neither.
func (r *Report) tryKeeping() {
	var entries []schema.Kept
	for _, c := range r.Changes {
		if c.Impact.Worst() != None {
			entries = append(entries, c.keeps...)
		}
	}
	before := r.harms()
	for fixed := r.sdks.with(entries); fixed != nil; fixed = r.sdks.with(entries) {
		after, tried := fixed.harms(), len(entries)
		if worse := fixed.changesThat(func(c Change) bool { return after[c.ID].rank() > before[c.ID].rank() }); len(worse) > 0 {
			entries = withoutSuspects(entries, worse)
			continue
		}
		isAvoided := func(c Change) bool { return before[c.ID].rank() > 0 && after[c.ID].rank() == 0 }
		isOfUse := map[schema.Kept]bool{}
		for _, c := range r.changesThat(isAvoided) {
			for _, entry := range c.keeps {
				isOfUse[entry] = true
			}
		}
		if entries = slices.DeleteFunc(entries, func(entry schema.Kept) bool { return !isOfUse[entry] }); len(entries) == tried {
			for i, c := range r.Changes {
				r.Changes[i].Fixable = isAvoided(c)
			}
			r.kept, r.fixed, r.Keep = entries, fixed, lines(entries)
			return
		}
	}
}

// withoutSuspects leaves out the entries that may have made some changes worse: those for the same properties or,
// failing that, the names, one of which something else may have shipped with too. Failing that it leaves out all.
func withoutSuspects(entries []schema.Kept, worse []Change) []schema.Kept {
	subjects := map[[2]string]bool{}
	for _, c := range worse {
		subjects[[2]string{c.Token, c.Property}] = true
	}
	for _, isSuspect := range []func(schema.Kept) bool{
		func(entry schema.Kept) bool { return subjects[[2]string{entry.Token, entry.Property}] },
		func(entry schema.Kept) bool { return entry.Name != "" },
	} {
		if slices.ContainsFunc(entries, isSuspect) {
			return slices.DeleteFunc(entries, isSuspect)
		}
	}
	return nil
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
	tried := &sdks{before: s.before, after: s.after, stirred: s.stirred, old: s.old}
	var err error
	if tried.after.Package, err = s.after.Package.WithKept(entries); err != nil {
		return nil
	}
	side := whole(tried.after)
	// Outside the islands of the entries, only what differed before has to be declared again.
	// To blame an option, or to find a refusal, takes the whole SDK.
	if islands := plan.Stirred(s.after, tried.after); islands != nil && s.stirred != nil && len(s.refusals) == 0 {
		tried.isSettled = func(def *schema.Definition) bool { return !islands.Has(def) && !s.differing[def.Token] }
		side.Keep = func(pkg *schema.Package) reach.Subset {
			return reach.Closure(slices.DeleteFunc(reach.Definitions(pkg), tried.isSettled))
		}
	}
	built, err := buildNew(side)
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
