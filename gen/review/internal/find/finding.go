package find

import (
	"cmp"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/harm"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// A Finding is one cause, with all that it does.
type Finding struct {
	ID       string
	Rule     *rules.Rule
	Token    string
	Property string
	// Detail is made of the schemas' text, and says what changed into what.
	Detail string
	Place
	Deployed harm.Level
	// Effects has one entry for each of [Input.Languages].
	Effects []Effect
	// Reaches lists the users of a type.
	Reaches []string

	// released are the old types that the change lets go of.
	released []*schema.Type
}

// A Place is where a finding is.
type Place struct {
	Pos schema.Pos
	// InOld says that Pos is in the old schema.
	InOld bool
	// Anchor is the nearest place in the new schema.
	Anchor schema.Pos
}

func inNew(pos schema.Pos) Place         { return Place{Pos: pos, Anchor: pos} }
func inOld(pos, anchor schema.Pos) Place { return Place{Pos: pos, InOld: true, Anchor: anchor} }

// An Effect is what a finding does to one SDK.
type Effect struct {
	Level harm.Level
	// Before and After are the declaration that is hit hardest.
	Before, After string
	// Lost names the declarations that are gone or renamed.
	Lost []string

	shown harm.Level
}

// hit records what a delta does in one language.
func (f *Finding) hit(language int, d api.Delta, level harm.Level) {
	e := &f.Effects[language]
	e.Level = max(e.Level, level)
	if d.Old != nil && d.IsDeclaration() && (d.New == nil || d.IsRenamed()) {
		e.Lost = append(e.Lost, d.Old.Name)
	}
	var before, after string
	if d.Old != nil {
		before = d.Old.Decl
	}
	if d.New != nil {
		after = d.New.Decl
	}
	if before == after && d.IsRenamed() {
		before, after = d.Old.Name, d.New.Name // It moved to another module.
	}
	if before != after && (e.Before == e.After || level > e.shown) {
		e.Before, e.After, e.shown = before, after, level
	}
}

// Worst returns the highest level among the languages.
func (f *Finding) Worst() harm.Level {
	worst := harm.None
	for _, e := range f.Effects {
		worst = max(worst, e.Level)
	}
	return worst
}

// A subject is what a finding is about.
type subject struct {
	token, property string
	Place
}

// add returns the finding of a rule on a subject, which it makes the first time. The detail is part of the id.
func (c *comparison) add(rule *rules.Rule, on subject, detail string) *Finding {
	id := rule.ID(on.token, on.property, detail)
	f := c.byID[id]
	if f == nil {
		f = &Finding{
			ID: id, Rule: rule, Token: on.token, Property: on.property, Detail: detail, Place: on.Place,
			Effects: make([]Effect, len(c.Languages)),
		}
		c.byID[id], c.Findings = f, append(c.Findings, f)
	}
	return f
}

// sortFindings puts what happens to deployed resources first, and then the worst for programs.
func sortFindings(findings []*Finding) {
	slices.SortFunc(findings, func(a, b *Finding) int {
		return cmp.Or(
			cmp.Compare(b.Deployed, a.Deployed), cmp.Compare(b.Worst(), a.Worst()), cmp.Compare(a.Rule.Kind, b.Rule.Kind),
			cmp.Compare(a.Token, b.Token), cmp.Compare(a.Property, b.Property), cmp.Compare(a.ID, b.ID),
		)
	})
}
