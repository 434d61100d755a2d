// Package review says what a change to a Pulumi package schema does to programs in each
// language, and to deployed resources.
//
// It compares the declarations that the generator would write, so it cannot disagree with them.
// The impact on deployed resources is inferred from the schemas.
package review

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/review/internal/find"
	"github.com/sdkforge/sdkforge/gen/review/internal/lint"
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
	// Never is no change's level. As [Policy.FailOn] it lets everything through.
	Never Level = "never"
)

func (l Level) rank() int { return slices.Index([]Level{MayBreak, Breaks}, l) + 1 }

// A Change is one cause, with all that it does.
type Change struct {
	// ID stays the same from run to run, whatever else changes in the schemas.
	ID   string `json:"id"`
	Rule string `json:"rule"`
	// Kind is "change", "addition" or "deprecation", and in [Report.Lint] it is "lint".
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
	// Impact is zero in [Report.Lint].
	Impact Impact `json:"impact,omitzero"`
	// Risk is what is inferred to happen to deployed resources, or empty. In [Report.Lint] it is what users suffer.
	Risk string `json:"risk,omitempty"`
	// Advice is a way to avoid the break, or empty.
	Advice string `json:"advice,omitempty"`
	// Reaches lists the resources and functions that use a changed type.
	Reaches      []string      `json:"reaches,omitempty"`
	Declarations []Declaration `json:"declarations,omitempty"`
	// Also lists the other tokens that repeat a finding of [Report.Lint].
	Also []string `json:"also,omitempty"`
	// Upgrade says what the SDK's users have to do in any language, or is empty.
	Upgrade string `json:"upgrade,omitempty"`
	// Deprecation is the message that the old schema had on what is changed or removed.
	Deprecation string `json:"deprecation,omitempty"`
	// RenamedTo and RenamedFrom link the removal and the addition of a property that seems to have been renamed.
	RenamedTo   string `json:"renamedTo,omitempty"`
	RenamedFrom string `json:"renamedFrom,omitempty"`

	// Accepted and Reason are set by [Report.Accept]. Outgrown is the level up to which the
	// list accepts a change that is now worse than that, and so not accepted.
	Accepted bool   `json:"accepted"`
	Reason   string `json:"reason,omitempty"`
	Outgrown Level  `json:"outgrown,omitempty"`
	// WrittenFor is the rule of another edit to the property, for which the entry with this change's id was written.
	WrittenFor string `json:"writtenFor,omitempty"`

	// CountsAs is the level that a [Policy] gives the change at the gate, and Policy says why. Both are empty if none does.
	CountsAs Level  `json:"countsAs,omitempty"`
	Policy   string `json:"policy,omitempty"`
	// Fails says that the change fails the gate.
	Fails bool `json:"fails"`
	// Fixable says that the entries in [Report.Keep] avoid its harm.
	Fixable bool `json:"fixable,omitzero"`

	// Sites and Resources are what it touches, in the report of [Touching]. Resources is nil without a stack.
	Sites     []Site     `json:"sites,omitzero"`
	Resources []Resource `json:"resources,omitzero"`

	// anchor is the nearest line of the new schema.
	anchor int
	// The rest is from [find.Finding].
	otherIDs, formerIDs []string
	includes            string
	removal, hasSides   bool
	keeps               []schema.Kept
}

// A Declaration is the generated code that a change hits hardest in one language.
// For a change to an input, it is the input's.
type Declaration struct {
	Language string `json:"language"`
	// Before is empty for what is new, and After for what is gone.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// Lost names all the declarations that are gone or renamed.
	Lost []string `json:"lost,omitempty"`
	// Name is how programs reach the declaration. NewName is set if that changes.
	Name    string `json:"name,omitempty"`
	NewName string `json:"newName,omitempty"`
	// Upgrade says what to change in a program in this language, or is empty.
	Upgrade string `json:"upgrade,omitempty"`
	// Also is a declaration that is hit harder than the input's, such as that of its output.
	Also *Declaration `json:"also,omitempty"`
}

// The values of [Report.Baseline].
const (
	baselineCompared = "compared"
	baselineNew      = "new"
	baselineInvalid  = "invalid"
)

// A Report is the result of a review.
type Report struct {
	Package string `json:"package"`
	// Baseline says what became of the old schema: it was "compared", the schema is "new", or the old side is "invalid" and cannot be read.
	Baseline string `json:"baseline"`
	// OldFile and NewFile are the names that the schemas were loaded under. OldFile is empty for a new package.
	OldFile string `json:"oldFile,omitempty"`
	NewFile string `json:"newFile"`
	// Bump is the recommended step of the version: "major", "minor", "patch" or "none".
	Bump string `json:"bump"`
	// Gate is set by [Report.Apply].
	Gate Gate `json:"gate"`
	// Changes start with those to deployed resources, and go on from the worst to the harmless.
	Changes []Change `json:"changes"`
	// Lint has what is probably wrong in the new schema. In a review, it has only what the change brings in.
	Lint []Change `json:"lint,omitempty"`
	// Descriptions and Metadata count the changes that no program can notice.
	Descriptions int `json:"descriptions"`
	Metadata     int `json:"metadata"`
	// NotChecked says, in sentences, what the review does not cover.
	NotChecked []string `json:"notChecked"`
	// Unmatched are the entries of the accept list that match no change, but for those that are merged.
	Unmatched []Acceptance `json:"unmatched"`
	// Keep has the lines that would make the keep file avoid the changes that are [Change.Fixable].
	Keep []string `json:"keep,omitempty"`
	// Droppable has the lines of the keep file that can go, because [Policy.Bump] plans a major release.
	Droppable []string `json:"droppable,omitempty"`

	// Untouched counts the changes that [Touching] has left out. It is nil in any other report.
	Untouched *int `json:"untouched,omitzero"`

	// isUnused says that no source of the program imports the package.
	isUnused bool
	// isLint says that the report is from [Lint]. Such a one has no sdks.
	isLint bool
	sdks   *sdks
	// standing returns the ids of all that is probably wrong in the new schema, brought in or not. It may be nil.
	standing func() map[string]bool
	// kept are the entries of Keep, and fixed is the report that they lead to.
	kept  []schema.Kept
	fixed *Report
}

// Compare reviews the change from one version of a package to another. before is nil for a package
// that is new. A language that refuses the new schema is left out, and the report says so; it is an
// error, a [schema.Diagnostics], if every language does.
func Compare(before, after *schema.Package, opts gen.Options) (*Report, error) {
	return CompareSides(gen.Side{Package: before, Options: opts}, gen.Side{Package: after, Options: opts})
}

// CompareSides is [Compare] for two versions that each have their own options, so that a change to those is found too.
// The old package may have been loaded with [schema.Options.Salvage].
func CompareSides(before, after gen.Side) (*Report, error) {
	s, err := buildSDKs(planned(before), planned(after), false)
	if err != nil {
		return nil, err
	}
	if s.oldErr != nil {
		return Unreadable(before.Package.Pos.File(), s.oldErr, after)
	}
	var brought []lint.Hit
	var wg sync.WaitGroup
	wg.Go(func() { brought = s.broughtLint() })
	r := s.report()
	r.tryKeeping()
	wg.Wait()
	r.Lint, r.standing = exportHits(after.Package, brought), sync.OnceValue(s.standingLint)
	if r.fixed != nil {
		r.fixed.Lint, r.fixed.standing = slices.Clone(r.Lint), r.standing
	}
	return r, nil
}

func planned(side gen.Side) plan.Side {
	return plan.Side{Package: side.Package, Options: plan.Options(side.Options)}
}

// Unreadable is the review of a change whose old side cannot be read at all. Nothing can be compared,
// and the one finding says so. It fails the gate unless it is accepted. The new side is checked as in [Compare].
func Unreadable(oldFile string, cause error, after gen.Side) (*Report, error) {
	after.Options.Only = nil // A pattern may be one that only the old schema matched.
	s, err := buildSDKs(plan.Side{}, planned(after), false)
	if err != nil {
		return nil, err
	}
	r := s.newReport()
	// Something has changed, so the release is at least a patch.
	r.Baseline, r.OldFile, r.Bump = baselineInvalid, oldFile, "patch"
	// The reason is part of the finding's id, which must not depend on a file's name.
	reason, _, _ := strings.Cut(cause.Error(), "\n")
	r.NotChecked = []string{"Any change (" + reason + ")."}
	if problems, ok := errors.AsType[schema.Diagnostics](cause); ok && problems.HasErrors() {
		line, column := problems.FirstError().Pos.LineColumn()
		reason = fmt.Sprintf("%d:%d: %s", line, column, problems.FirstError().Message)
	}
	r.Changes = []Change{s.export(find.Unreadable(find.Input{New: after.Package, Languages: s.languages}, reason), nil)}
	r.applyGate()
	return r, nil
}

func (s *sdks) newReport() *Report {
	r := &Report{
		Package: s.after.Package.Name, Baseline: baselineNew, NewFile: s.after.Package.Pos.File(), Gate: Gate{FailOn: Breaks},
		Changes: []Change{}, NotChecked: s.notChecked(), sdks: s,
	}
	if s.before.Package != nil {
		r.Baseline, r.OldFile = baselineCompared, s.before.Package.Pos.File()
	}
	return r
}

func (s *sdks) report() *Report {
	found, r := s.compare(), s.newReport()
	r.Descriptions, r.Metadata = found.Descriptions, found.Details
	for _, f := range found.Findings {
		r.Changes = append(r.Changes, s.export(f, found.Judges))
	}
	r.Bump = r.bump()
	r.applyGate()
	return r
}

func (s *sdks) export(f *find.Finding, judges []api.Judge) Change {
	c := Change{
		ID: f.ID, Rule: f.Rule.Name, Kind: f.Rule.Kind.String(), Token: f.Token, Property: f.Property, Side: "new",
		Summary: f.Rule.Summary, Detail: f.Detail, Reaches: f.Reaches,
		Deprecation: f.Deprecation, RenamedTo: f.RenamedTo, RenamedFrom: f.RenamedFrom, otherIDs: f.OtherIDs, formerIDs: f.FormerIDs, removal: f.Removal,
		keeps: f.Keeps, hasSides: f.HasSides,
	}
	if f.Includes != nil {
		c.includes = f.Includes.Name
	}
	if f.InOld {
		c.Side = "old"
	}
	c.Line, _ = f.Pos.LineColumn()
	c.anchor, _ = f.Anchor.LineColumn()
	levels := map[string]Level{deployedColumn: Level(f.Deployed.String())}
	for i, e := range f.Effects {
		language, level := s.languages[i], Unchecked
		if language.New != nil || e.Level != harm.None {
			level = Level(e.Level.String())
		}
		levels[language.Name] = level
		if first, harder := f.Evidence(i); first.Either() != nil {
			d := exportEvidence(language.Name, first, judges[i])
			if d.Lost = e.Lost; harder.Either() != nil {
				d.Also = new(exportEvidence(language.Name, harder, judges[i]))
			}
			c.Declarations = append(c.Declarations, d)
		}
	}
	c.Impact = impactOf(levels)
	if f.Deployed != harm.None {
		c.Risk = f.Rule.Risk
	}
	if c.Impact.Worst() != None {
		c.Advice, c.Upgrade = f.Rule.Advice, f.Rule.Upgrade
	}
	return c
}

func exportEvidence(language string, e find.Evidence, judge api.Judge) Declaration {
	d := Declaration{Language: language, Before: e.Before, After: e.After, Name: e.Either().ShortPath(), Upgrade: judge.Advise(e.Delta)}
	if e.IsRenamed() {
		d.NewName = e.New.ShortPath()
	}
	return d
}

// bump counts every change: neither accepting a break nor allowing it by policy undoes it.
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
