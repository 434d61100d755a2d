// Package review says what a change to a Pulumi package schema does to TypeScript, Python and Go
// programs, and to deployed resources.
//
// It compares the declarations that the generator would write, so it cannot disagree with them.
// The impact on deployed resources is inferred from the schemas.
package review

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harm"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/review/internal/find"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// A Level says how hard a change hits.
type Level string

// The levels.
const (
	// Breaks means that ordinary use stops compiling or working. For deployed resources it is
	// a deletion, a replacement, a blocked update or an exposed secret.
	Breaks Level = "breaks"
	// MayBreak hits only code that names the type, passes by position or matches exhaustively.
	// For deployed resources it is a different value sent, or a later edit that will now replace.
	MayBreak Level = "may-break"
	// None is harmless.
	None Level = "none"
	// Unchecked is for a language that was left out, or that refuses one of the schemas.
	Unchecked Level = "unchecked"
)

func (l Level) rank() int { return slices.Index([]Level{MayBreak, Breaks}, l) + 1 }

// A Change is one cause, with all that it does.
type Change struct {
	// ID stays the same from run to run, whatever else changes in the schemas.
	ID   string `json:"id"`
	Rule string `json:"rule"`
	// Kind is "change", "addition" or "deprecation".
	Kind string `json:"kind"`
	// Token is a schema token, "pulumi:providers:NAME" or "config".
	Token string `json:"token"`
	// Property is a property's name or an enum's value. It is empty for a change to the whole token.
	Property string `json:"property,omitempty"`
	// Side is "old" or "new", and says which schema Line is in.
	Side string `json:"side"`
	Line int    `json:"line"`

	Summary string `json:"summary"`
	// Detail says what changed into what, or is empty.
	Detail string `json:"detail,omitempty"`
	Impact Impact `json:"impact"`
	// Risk is what is inferred to happen to deployed resources, or empty.
	Risk string `json:"risk,omitempty"`
	// Advice is a way to avoid the break, or empty.
	Advice string `json:"advice,omitempty"`
	// Reaches lists the resources and functions that use a changed type.
	Reaches      []string      `json:"reaches,omitempty"`
	Declarations []Declaration `json:"declarations,omitempty"`

	// Accepted and Reason are set by [Report.Accept].
	Accepted bool   `json:"accepted"`
	Reason   string `json:"reason,omitempty"`

	// anchor is the nearest line of the new schema.
	anchor int
}

// A Declaration is the generated code that a change hits hardest in one language.
type Declaration struct {
	Language string `json:"language"`
	// Before is empty for what is new, and After for what is gone.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// Lost names all the declarations that are gone or renamed.
	Lost []string `json:"lost,omitempty"`
}

// A Report is the result of a review.
type Report struct {
	Package string `json:"package"`
	// OldFile and NewFile are the names that the schemas were loaded under. OldFile is empty for a new package.
	OldFile string `json:"oldFile,omitempty"`
	NewFile string `json:"newFile"`
	// Bump is the recommended step of the version: "major", "minor", "patch" or "none".
	Bump string `json:"bump"`
	// Changes start with those to deployed resources, and go on from the worst to the harmless.
	Changes []Change `json:"changes"`
	// Descriptions and Metadata count the changes that no program can notice.
	Descriptions int `json:"descriptions"`
	Metadata     int `json:"metadata"`
	// NotChecked says, in sentences, what the review does not cover.
	NotChecked []string `json:"notChecked"`
	// Unmatched are the entries of the accept list that match no change.
	Unmatched []Acceptance `json:"unmatched"`

	sdks *sdks
}

// Compare reviews the change from one version of a package to another. before is nil for a package
// that is new. A language that refuses a schema is left out, and the report says so; it is an
// error, a [schema.Diagnostics], if every language refuses the new one.
func Compare(before, after *schema.Package, opts gen.Options) (*Report, error) {
	s, err := buildSDKs(before, after, plan.Options(opts))
	if err != nil {
		return nil, err
	}
	found := find.Compare(find.Input{Old: before, New: after, Only: opts.Only, Languages: s.languages})
	r := &Report{
		Package: after.Name, NewFile: after.Pos.File(), Changes: make([]Change, len(found.Findings)),
		Descriptions: found.Descriptions, Metadata: found.Details, NotChecked: s.notChecked(), sdks: s,
	}
	if before != nil {
		r.OldFile = before.Pos.File()
	}
	for i, f := range found.Findings {
		r.Changes[i] = export(f, s.languages)
	}
	r.Bump = r.bump()
	return r, nil
}

func export(f *find.Finding, languages []find.Language) Change {
	c := Change{
		ID: f.ID, Rule: f.Rule.Name, Kind: f.Rule.Kind.String(), Token: f.Token, Property: f.Property, Side: "new",
		Summary: f.Rule.Summary, Detail: f.Detail, Reaches: f.Reaches,
	}
	if f.InOld {
		c.Side = "old"
	}
	c.Line, _ = f.Pos.LineColumn()
	c.anchor, _ = f.Anchor.LineColumn()
	columns := []column{{deployedColumn, Level(f.Deployed.String())}}
	for i, e := range f.Effects {
		level := Unchecked
		if languages[i].New != nil || e.Level != harm.None {
			level = Level(e.Level.String())
		}
		columns = append(columns, column{languages[i].Name, level})
		if e.Before != e.After {
			c.Declarations = append(c.Declarations, Declaration{languages[i].Name, e.Before, e.After, e.Lost})
		}
	}
	c.Impact = impactOf(columns)
	if f.Deployed != harm.None {
		c.Risk = f.Rule.Risk
	}
	if c.Impact.Worst() != None {
		c.Advice = f.Rule.Advice
	}
	return c
}

// bump counts accepted changes too: accepting a break does not undo it.
func (r *Report) bump() string {
	has := func(matches func(Change) bool) bool { return slices.ContainsFunc(r.Changes, matches) }
	switch {
	case has(func(c Change) bool { return c.Impact.Worst() == Breaks }):
		return "major"
	case has(func(c Change) bool { return c.Impact.Worst() == MayBreak || c.Kind != rules.Change.String() }):
		return "minor"
	case len(r.Changes)+r.Descriptions+r.Metadata > 0:
		return "patch"
	default:
		return "none"
	}
}

// Failing returns the changes that are not accepted and reach a level, [Breaks] or [MayBreak], in any column.
func (r *Report) Failing(level Level) []Change {
	return slices.DeleteFunc(slices.Clone(r.Changes), func(c Change) bool {
		return c.Accepted || c.Impact.Worst().rank() < max(level.rank(), 1)
	})
}
