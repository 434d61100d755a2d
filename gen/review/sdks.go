package review

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/gen/internal/output/tree"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/review/internal/find"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/schema"
)

// sdks are the surfaces that a review compares.
type sdks struct {
	before, after *schema.Package
	opts          plan.Options
	chosen        []*backend.Language
	languages     []find.Language
	// refusals say why a chosen language is not compared.
	refusals []string
}

// buildSDKs builds the whole packages, whatever opts.Only says: a resource that was renamed
// has to be found under a name that no pattern matches.
func buildSDKs(before, after *schema.Package, opts plan.Options) (*sdks, error) {
	chosen, err := lang.Choose(opts.Languages)
	if err != nil {
		return nil, err
	}
	s := &sdks{before: before, after: after, opts: opts, chosen: chosen}
	if err := plan.CheckPatterns(opts.Only, s.packages()...); err != nil {
		return nil, err
	}
	opts.Only = nil
	oldPlan, newPlan, err := plan.BuildPair(before, after, opts)
	if _, refused := errors.AsType[schema.Diagnostics](err); refused {
		return s, s.buildEach(opts)
	} else if err != nil {
		return nil, err
	}
	for i, sdk := range newPlan.SDKs {
		language := find.Language{Language: sdk.Language, New: &newPlan.SDKs[i]}
		if oldPlan != nil {
			language.Old = &oldPlan.SDKs[i]
		}
		s.languages = append(s.languages, language)
	}
	return s, nil
}

func (s *sdks) packages() []*schema.Package {
	if s.before == nil {
		return []*schema.Package{s.after}
	}
	return []*schema.Package{s.before, s.after}
}

// buildEach finds out which languages refuse which schema.
func (s *sdks) buildEach(opts plan.Options) error {
	var problems schema.Diagnostics
	anyBuilds := false
	for _, l := range s.chosen {
		name := l.Name
		opts.Languages = []string{name}
		oldPlan, oldProblems, oldErr := buildOne(s.before, opts)
		newPlan, newProblems, newErr := buildOne(s.after, opts)
		if err := errors.Join(oldErr, newErr); err != nil {
			return err
		}
		problems, anyBuilds = append(problems, newProblems...), anyBuilds || newProblems == nil

		language := find.Language{Language: l}
		switch {
		case oldProblems != nil && newProblems != nil:
			s.refuse(name, "both schemas", newProblems[0])
		case oldProblems != nil:
			s.refuse(name, "the old schema", oldProblems[0])
		case newProblems != nil:
			s.refuse(name, "the new schema", newProblems[0])
			if oldPlan != nil {
				language.Refusal = &newProblems[0]
			}
		default:
			language.New = &newPlan.SDKs[0]
			if oldPlan != nil {
				language.Old = &oldPlan.SDKs[0]
			}
		}
		s.languages = append(s.languages, language)
	}
	if !anyBuilds {
		return problems.Sorted()
	}
	return nil
}

// buildOne tells the schema's errors from all others. A nil package gives nothing.
func buildOne(pkg *schema.Package, opts plan.Options) (*plan.Plan, schema.Diagnostics, error) {
	if pkg == nil {
		return nil, nil, nil
	}
	p, err := plan.Build(pkg, opts)
	if problems, ok := errors.AsType[schema.Diagnostics](err); ok {
		return nil, slices.DeleteFunc(problems, func(d schema.Diagnostic) bool { return d.Warning }), nil
	}
	return p, nil, err
}

func (s *sdks) refuse(language, which string, d schema.Diagnostic) {
	s.refusals = append(s.refusals, fmt.Sprintf("%s, which refuses %s (%s: %s).", language, which, d.Pos, d.Message))
}

func (s *sdks) notChecked() []string {
	notes := slices.Clone(s.refusals)
	left := slices.DeleteFunc(slices.Clone(lang.All), func(l *backend.Language) bool { return slices.Contains(s.chosen, l) })
	if len(left) > 0 {
		notes = append(notes, enumerate(lang.Names(left))+", which --language leaves out.")
	}
	if len(s.opts.Only) > 0 {
		notes = append(notes, "Resources and functions that --only leaves out.")
	}
	has := func(holds func(*schema.Package) bool) bool { return slices.ContainsFunc(s.packages(), holds) }
	if s.opts.Overlays != "" || has(func(pkg *schema.Package) bool {
		return slices.ContainsFunc(pair.Items(pkg), func(it *pair.Item) bool { return it.IsOverlay })
	}) {
		notes = append(notes, "Hand-written overlays.")
	}
	if has(func(pkg *schema.Package) bool { return len(pkg.Imports) > 0 }) {
		notes = append(notes, "Changes inside the types of other packages.")
	}
	return append(notes, "The provider's own behaviour: what happens to deployed resources is inferred from the schemas.")
}

// files returns the changes to the generated files, in the languages that are compared.
func (s *sdks) files(ctx context.Context) ([]tree.Change, error) {
	opts := s.opts
	opts.Languages = nil
	for _, language := range s.languages {
		if language.New != nil {
			opts.Languages = append(opts.Languages, language.Name)
		}
	}
	if opts.Languages == nil {
		return nil, nil
	}
	oldPlan, newPlan, err := plan.BuildPair(s.before, s.after, opts)
	if err != nil {
		return nil, err
	}
	return tree.Compare(ctx, oldPlan, newPlan, "")
}

// isCompared reports whether a column of the impacts has levels.
func (s *sdks) isCompared(column string) bool {
	return column == deployedColumn ||
		slices.ContainsFunc(s.languages, func(l find.Language) bool { return l.Name == column && (l.New != nil || l.Refusal != nil) })
}
