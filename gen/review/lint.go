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

// lint returns the hits in the new schema, and those of them that the old one lacks.
func (s *sdks) lint() (all, brought []lint.Hit) {
	var before, after schema.Diagnostics
	for _, l := range s.languages {
		// A name counts only in a language that is compared.
		if l.New != nil {
			after = append(after, l.New.Warnings...)
		}
		if l.Old != nil {
			before = append(before, l.Old.Warnings...)
		}
	}
	all = lint.Check(lint.Input{Package: s.after.Package, Only: s.after.Options.Only, Warnings: after})
	if len(all) == 0 || s.before.Package == nil {
		return all, all
	}
	known := map[string]bool{}
	for _, h := range lint.Check(lint.Input{Package: s.before.Package, Warnings: before}) {
		known[h.ID()] = true
	}
	return all, slices.DeleteFunc(slices.Clone(all), func(h lint.Hit) bool { return known[h.ID()] })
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
