package review

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/review/internal/lint"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// Lint reports what is probably wrong in a valid schema. The findings are in [Report.Lint], and each fails
// the gate unless it is accepted or a [Policy] lowers it. The error is that of [gen.Generate].
func Lint(pkg *schema.Package, opts gen.Options) (*Report, error) {
	p, err := plan.Build(pkg, plan.Options(opts))
	if err != nil {
		return nil, err
	}
	r := &Report{Package: pkg.Name, NewFile: pkg.Pos.File(), Gate: Gate{FailOn: Breaks}, isLint: true}
	r.Lint = exportHits(pkg, lint.Check(lint.Input{Package: pkg, Only: opts.Only, Warnings: p.Warnings}))
	r.applyGate()
	return r, nil
}

// LintRules returns the name of every rule of [Lint].
func LintRules() []string { return rules.Names(rules.Lint) }

// lintInputs returns the two sides as the lint takes them.
func (s *sdks) lintInputs() (before, after lint.Input) {
	before, after = lint.Input{Package: s.before.Package}, lint.Input{Package: s.after.Package, Only: s.after.Options.Only}
	for _, l := range s.languages {
		// A name counts only in a language that is compared.
		if l.New != nil {
			after.Warnings = append(after.Warnings, l.New.Warnings...)
		}
		if l.Old != nil {
			before.Warnings = append(before.Warnings, l.Old.Warnings...)
		}
	}
	return before, after
}

// broughtLint returns the hits in the new schema that the old one lacks.
func (s *sdks) broughtLint() []lint.Hit {
	before, after := s.lintInputs()
	before.Islands, after.Islands = s.stirred, s.stirred
	hits := lint.Check(after)
	if len(hits) == 0 || before.Package == nil {
		return hits
	}
	before.Tokens = map[string]bool{}
	for _, h := range hits {
		before.Tokens[h.Token] = true
	}
	known := idsOf(lint.Check(before))
	return slices.DeleteFunc(hits, func(h lint.Hit) bool { return known[h.ID()] })
}

// standingLint returns the ids of all hits in the new schema.
func (s *sdks) standingLint() map[string]bool {
	_, after := s.lintInputs()
	return idsOf(lint.Check(after))
}

func idsOf(hits []lint.Hit) map[string]bool {
	ids := make(map[string]bool, len(hits))
	for _, h := range hits {
		ids[h.ID()] = true
	}
	return ids
}

func exportHits(pkg *schema.Package, hits []lint.Hit) (findings []Change) {
	isBridged := lint.IsBridged(pkg)
	for _, group := range lint.Group(hits) {
		h := group[0]
		c := Change{
			ID: h.ID(), Rule: h.Rule.Name, Kind: h.Rule.Kind.String(), Token: h.Token, Property: h.Property, Side: "new",
			Summary: h.Rule.Summary, Detail: h.Detail, Risk: h.Rule.Risk, Advice: h.Rule.Advice,
		}
		if isBridged {
			c.Advice = h.Rule.Bridged
		}
		c.Line, _ = h.Pos.LineColumn()
		c.anchor = c.Line
		for _, other := range group[1:] {
			c.Also, c.otherIDs = append(c.Also, other.Token), append(c.otherIDs, other.ID())
		}
		findings = append(findings, c)
	}
	return findings
}

func (c Change) isLint() bool { return c.Kind == rules.Doubt.String() }
