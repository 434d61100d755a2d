package find

import (
	"cmp"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// A Finding is one cause, with all that it does.
type Finding struct {
	ID string
	// OtherIDs are those of the findings that were merged into this one. FormerIDs count only in an accept list of version 1.
	OtherIDs, FormerIDs []string
	// Rule is a copy, whose texts are replaced where they do not fit the finding.
	Rule rules.Rule
	// Includes is another rule whose edit is part of the finding and does most of its harm, or nil.
	Includes *rules.Rule
	Token    string
	Property string
	// Detail is made of the schemas' text, and says what changed into what.
	Detail string
	Place
	Deployed harm.Level
	// Effects has one entry for each of [Input.Languages].
	Effects []Effect
	// Subjects are the definitions whose edit it is. The config and the provider can have the same one.
	Subjects []Pair
	// Reaches lists the users of a type. It is sorted, and shared with other findings.
	Reaches []string

	// Deprecation is the message that the subject had in the old schema, and Removal says that programs lose the subject.
	Deprecation string
	Removal     bool
	// HasSides says that the subject's input and output are written apart, so that each has edits of its own.
	HasSides bool
	// RenamedTo and RenamedFrom name the other half of what seems to be a property's rename.
	RenamedTo, RenamedFrom string

	// Keeps are the entries of the keep file that may avoid the finding. Only a trial shows whether they do.
	Keeps []schema.Kept

	// aboutInput says that the edit was made to an input.
	aboutInput bool
	// isSideEffect says that no edit inside the definition explains the finding.
	isSideEffect bool
	// twin is the token of another definition that has the same edit, or empty.
	twin string
	// released are the old types that the change lets go of.
	released []*schema.Type
}

// Is reports whether the finding has one of some rules.
func (f *Finding) Is(list ...*rules.Rule) bool {
	return slices.ContainsFunc(list, func(rule *rules.Rule) bool { return rule.Name == f.Rule.Name })
}

// A Pair is a definition in both versions. New is nil if it is gone.
type Pair struct{ Old, New *pair.Item }

// A Hit is a declaration that a finding harms.
type Hit struct {
	api.Delta
	Level harm.Level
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
	// Lost names the declarations that are gone or renamed.
	Lost []string
	Hits []Hit

	// input is the hardest-hit input of a finding about one, and other the hardest-hit of all other declarations.
	input, other Evidence
}

// Evidence is one declaration that a finding changes. The zero value is none.
type Evidence struct {
	api.Delta
	// Before and After are its text. One of them is empty if the declaration is new or gone.
	Before, After string

	level harm.Level
}

// Evidence returns the declaration to show for a language, and a second one if that does the harm, as the output of an input can.
func (f *Finding) Evidence(language int) (first, harder Evidence) {
	e := &f.Effects[language]
	switch {
	case e.input.Either() == nil:
		return e.other, Evidence{}
	case e.other.level > e.input.level, f.Includes != nil && e.other.level == e.input.level:
		return e.input, e.other
	default:
		return e.input, Evidence{}
	}
}

// hit records what a delta does in one language.
func (f *Finding) hit(language int, d api.Delta, level harm.Level) {
	e := &f.Effects[language]
	if e.Level = max(e.Level, level); level != harm.None {
		e.Hits = append(e.Hits, Hit{d, level})
	}
	if d.LosesName() {
		e.Lost = append(e.Lost, d.Old.ShortPath())
	}
	seen := Evidence{Delta: d, level: level}
	if d.Old != nil {
		seen.Before = d.Old.Text
	}
	if d.New != nil {
		seen.After = d.New.Text
	}
	if seen.Before == seen.After && d.IsRenamed() {
		seen.Before, seen.After = d.Old.ShortPath(), d.New.ShortPath() // It moved to another module.
	}
	kept := &e.other
	if f.aboutInput && d.Either().Role == api.Input {
		kept = &e.input
	}
	if seen.Before != seen.After && (kept.Either() == nil || level > kept.level) {
		*kept = seen
	}
}

// wasDeprecated records the message, if any, that the finding's subject had in the old schema.
// Advice to deprecate it would come too late.
func (f *Finding) wasDeprecated(message string) {
	if message == "" {
		return
	}
	if f.Deprecation = message; f.Removal {
		f.Rule.Advice = rules.RemovedAfterWarning
	} else if f.Rule.Deprecates {
		f.Rule.Advice = rules.ChangedAfterWarning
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
			ID: id, Rule: *rule, Token: on.token, Property: on.property, Detail: detail, Place: on.Place,
			Effects: make([]Effect, len(c.Languages)),
		}
		c.byID[id], c.Findings = f, append(c.Findings, f)
	}
	return f
}

// Sort puts what happens to deployed resources first, and then the worst for programs.
func Sort(findings []*Finding) {
	slices.SortFunc(findings, func(a, b *Finding) int {
		return cmp.Or(
			cmp.Compare(b.Deployed, a.Deployed), cmp.Compare(b.Worst(), a.Worst()), cmp.Compare(a.Rule.Kind, b.Rule.Kind),
			cmp.Compare(a.Token, b.Token), cmp.Compare(a.Property, b.Property), cmp.Compare(a.ID, b.ID),
		)
	})
}
