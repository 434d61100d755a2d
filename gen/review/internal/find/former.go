package find

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
)

// addFormerIDs gives each finding the ids that its cause had in the release that wrote version 1 of the accept list.
func (c *comparison) addFormerIDs() {
	for _, f := range c.Findings {
		switch f.Rule.Name {
		// That release paired fewer definitions, and reported a removal for the rest.
		case rules.ResourceMoved.Name, rules.ResourceAliased.Name:
			f.FormerIDs = []string{rules.ResourceRemoved.ID(f.Token, "", "")}
		case rules.FunctionMoved.Name:
			f.FormerIDs = []string{rules.FunctionRemoved.ID(f.Token, "", "")}
		// It reported each hint by itself.
		case rules.ReplaceHints.Name:
			f.FormerIDs = c.hinted
		}
		// It blamed every side effect on the options, if any had changed, and showed them all as one finding.
		for language, o := range c.options {
			if f == o.finding || f.isSideEffect && f.Effects[language].Level != harm.None {
				f.FormerIDs = append(f.FormerIDs, o.formerIDs(f == o.finding)...)
			}
		}
	}
	// It took a new input to be required by the type's one "required" list, whatever the provider needs.
	formerRules := map[bool]*rules.Rule{false: rules.InputAdded, true: rules.RequiredInputAdded}
	for _, ch := range c.changes {
		if ch.causes == nil {
			continue
		}
		for _, p := range ch.new.Properties()[pair.Input] {
			if f := ch.cause(presence, p.Name, pair.Input); f != nil && !isSupplied(p) && p.Required != ch.requirements(ch.new).requires(pair.Input, p) {
				f.FormerIDs = append(f.FormerIDs, formerRules[p.Required].ID(ch.new.Token, p.Name, ""))
			}
		}
	}
}

// maxSpareKeys bounds the number of ids that [optionChange.formerIDs] returns, which doubles with each key.
const maxSpareKeys = 8

// formerIDs returns the ids that these options' finding can have had. That release named each changed option
// of a list that it kept, so any choice of them will do, which with needsBlamed has to hold those that are to blame.
func (o *optionChange) formerIDs(needsBlamed bool) []string {
	choices, spare := [][]string{nil}, 0
	for _, key := range o.keys {
		var with [][]string
		for _, choice := range choices {
			with = append(with, append(slices.Clip(choice), key))
		}
		if needsBlamed && slices.Contains(o.blamed, key) {
			choices = with
		} else if spare++; spare <= maxSpareKeys {
			choices = append(choices, with...)
		}
	}
	var ids []string
	for _, choice := range choices {
		if len(choice) > 0 {
			ids = append(ids, rules.OptionsChanged.ID(o.onPackage(Place{}).token, "", o.detail(choice)))
		}
	}
	return ids
}
