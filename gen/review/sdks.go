package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/gen/internal/output/tree"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/review/internal/find"
	"github.com/sdkforge/sdkforge/schema"
)

// sdks are the surfaces that a review compares.
type sdks struct {
	before, after plan.Side
	// stirred are the islands that a change can have reached. No others are compared.
	stirred reach.Islands
	// old has the SDKs of the old side, perhaps of those islands alone. oldErr says why it has none.
	old    []plan.SDK
	oldErr error
	// languages are those that either side has.
	languages []find.Language
	// refusals say why a language is not compared.
	refusals []string
	// differing holds the tokens of the new definitions whose declarations are not as they were, once they are compared.
	// isSettled, if set, reports one that is known not to be among them.
	differing map[string]bool
	isSettled func(*schema.Definition) bool
	// elsewhere is the result of [sdks.reviewLeftOut], once an entry of an accept list has needed it.
	elsewhere func(Acceptance) bool
}

// whole returns a side without its subset. The surfaces are those of the whole packages, since
// a resource that was renamed has to be found under a name that no pattern matches.
func whole(side plan.Side) plan.Side {
	side.Options.Only = nil
	return side
}

// buildSDKs builds all of the new side, whose every error counts. Of the old side it builds what is compared, or with all set, all.
func buildSDKs(before, after plan.Side, all bool) (*sdks, error) {
	if err := plan.CheckPairPatterns(before, after); err != nil {
		return nil, err
	}
	s := &sdks{before: before, after: after}
	var wg sync.WaitGroup
	if before.Package != nil {
		wg.Go(func() {
			old := whole(before)
			if s.stirred = plan.Stirred(before, after); !all {
				old.Keep = s.stirredIn
			}
			s.old, s.oldErr = plan.BuildAnyway(old)
		})
	}
	built, err := buildNew(whole(after))
	if wg.Wait(); err != nil {
		return nil, err
	}
	// Whether the change is to blame for a refusal depends on all of the old side.
	if s.old != nil && s.stirred != nil && slices.ContainsFunc(built, func(sdk plan.SDK) bool { return sdk.Refusal != nil }) {
		s.old, s.oldErr = plan.BuildAnyway(whole(before))
	}
	s.pair(built)
	return s, nil
}

// stirredIn returns a package's definitions on the stirred islands. If those are most, it returns
// all, since that costs little more, and the SDK's files can then be printed from the same surface.
func (s *sdks) stirredIn(pkg *schema.Package) reach.Subset {
	all := reach.Definitions(pkg)
	stirred := slices.DeleteFunc(slices.Clone(all), func(def *schema.Definition) bool { return !s.stirred.Has(def) })
	if len(stirred) > len(all)/2 {
		return nil
	}
	return reach.Closure(stirred)
}

// buildNew gives a language that refuses the schema an SDK with only its Refusal. It is an error if all do.
func buildNew(side plan.Side) ([]plan.SDK, error) {
	p, err := side.Build()
	if err == nil {
		return p.SDKs, nil
	}
	all, refused := errors.AsType[schema.Diagnostics](err)
	chosen, _ := lang.Choose(side.Options.Languages)
	if !refused {
		return nil, err
	}
	var built []plan.SDK
	for _, language := range chosen {
		side.Options.Languages = []string{language.Name}
		p, err := side.Build()
		if problems, refused := errors.AsType[schema.Diagnostics](err); refused {
			built = append(built, plan.SDK{Language: language, Refusal: problems.FirstError()})
		} else if err != nil {
			return nil, err
		} else {
			built = append(built, p.SDKs[0])
		}
	}
	if !slices.ContainsFunc(built, func(sdk plan.SDK) bool { return sdk.Refusal == nil }) {
		return nil, slices.DeleteFunc(all, func(d schema.Diagnostic) bool { return d.Warning })
	}
	return built, nil
}

// pair gives each language its two SDKs.
func (s *sdks) pair(built []plan.SDK) {
	of := func(list []plan.SDK, language *backend.Language) *plan.SDK {
		if i := slices.IndexFunc(list, func(sdk plan.SDK) bool { return sdk.Language == language }); i >= 0 {
			return &list[i]
		}
		return nil
	}
	for _, language := range lang.All {
		l := find.Language{Language: language}
		switch old, now := of(s.old, language), of(built, language); {
		case old == nil && now == nil:
			continue
		case now == nil:
			l.IsRemoved = true
		case now.Refusal != nil && old != nil && old.Refusal != nil:
			s.refuse(language, "both schemas", now.Refusal)
		case now.Refusal != nil:
			s.refuse(language, "the new schema", now.Refusal)
			l.Refusal = now.Refusal
		case old == nil && s.old != nil:
			l.IsAdded = true
		case old != nil && old.Surface == nil:
			s.refuse(language, "the old schema", old.Refusal)
			l.OldRefusal = old.Refusal
		default:
			l.Old, l.New = old, now
		}
		s.languages = append(s.languages, l)
	}
}

func (s *sdks) refuse(language *backend.Language, which string, d *schema.Diagnostic) {
	s.refusals = append(s.refusals, fmt.Sprintf("%s, which refuses %s (%s: %s).", language.Name, which, d.Pos, d.Message))
}

// leftOut returns the names of the languages that neither side has.
func (s *sdks) leftOut() []string {
	return slices.DeleteFunc(lang.Names(lang.All), func(name string) bool {
		return slices.ContainsFunc(s.languages, func(l find.Language) bool { return l.Name == name })
	})
}

// oldErrors returns those that the old schema has, and was compared in spite of.
func (s *sdks) oldErrors() schema.Diagnostics {
	if s.before.Package == nil {
		return nil
	}
	return s.before.Package.Errors
}

func (s *sdks) notChecked() []string {
	notes := slices.Clone(s.refusals)
	for _, d := range s.oldErrors()[:min(len(s.oldErrors()), maxListed)] {
		notes = append(notes, fmt.Sprintf("What an error hides in the old schema (%s: %s).", d.Pos, d.Message))
	}
	if rest := len(s.oldErrors()) - maxListed; rest > 0 {
		notes = append(notes, fmt.Sprintf("What %d more of its errors hide.", rest))
	}
	if left := s.leftOut(); len(left) > 0 {
		notes = append(notes, enumerate(left)+", which --language leaves out.")
	}
	has := func(holds func(plan.Side) bool) bool {
		return holds(s.after) || s.before.Package != nil && holds(s.before)
	}
	if !has(func(side plan.Side) bool { return len(side.Options.Only) == 0 }) {
		notes = append(notes, "Resources and functions that --only leaves out.")
	}
	if has(func(side plan.Side) bool {
		return side.Options.Overlays != "" || slices.ContainsFunc(reach.Definitions(side.Package), func(def *schema.Definition) bool { return def.IsOverlay })
	}) {
		notes = append(notes, "What hand-written overlays do, and what they pass on from private ones.")
	}
	if has(func(side plan.Side) bool { return len(side.Package.Imports) > 0 }) {
		notes = append(notes, "Changes inside the types of other packages.")
	}
	return append(notes, "The provider's own behaviour: what happens to deployed resources is inferred from the schemas.")
}

// hasFiles reports whether both sides' files can be printed in a language.
func (s *sdks) hasFiles(l find.Language) bool {
	return l.New != nil && s.oldErrors() == nil && (l.Old == nil || l.Old.Refusal == nil)
}

// files returns the changes to the generated files, in the languages that [sdks.hasFiles].
func (s *sdks) files(ctx context.Context) ([]tree.Change, error) {
	var olds, news []*plan.SDK
	for _, l := range s.languages {
		if s.hasFiles(l) {
			if news = append(news, l.New); l.Old != nil {
				olds = append(olds, l.Old)
			}
		}
	}
	before := s.before
	before.Options.TrustOverlays = true // If the overlays are today's, one that supplied a type to the old schema may be gone.
	oldPlan, oldErr := shipped(before, olds)
	newPlan, err := shipped(s.after, news)
	if err = cmp.Or(err, oldErr); err != nil {
		return nil, err
	}
	return tree.Compare(ctx, oldPlan, newPlan, "")
}

// shipped returns what a side generates in the languages of some of its SDKs. It builds them again only if they hold more or less.
func shipped(side plan.Side, built []*plan.SDK) (*plan.Plan, error) {
	p := &plan.Plan{}
	side.Options.Languages = nil
	for _, sdk := range built {
		if side.Options.Languages = append(side.Options.Languages, sdk.Language.Name); sdk.Keep == nil && len(side.Options.Only) == 0 {
			p.SDKs = append(p.SDKs, sdk.WithFiles())
		}
	}
	if len(p.SDKs) < len(built) {
		return side.Build()
	}
	return p, nil
}

// isCompared reports whether a column of the impacts has levels.
func (s *sdks) isCompared(column string) bool {
	return column == deployedColumn || slices.ContainsFunc(s.languages, func(l find.Language) bool {
		return l.Name == column && (l.New != nil || l.Refusal != nil || l.OldRefusal != nil || l.IsRemoved)
	})
}
