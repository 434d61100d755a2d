package find

import (
	"cmp"
	"slices"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// A halfRename is a property that only one version of a definition has.
//
// No schema says that a property was renamed, so the two halves stay two findings, each with its own id.
// They name each other, and get the advice for a rename.
type halfRename struct {
	*schema.Property
	finding *Finding
	isOld   bool
	// sketch is the same for two properties of like types on the same sides.
	sketch string
}

func (ch *change) appendHalfRename(halves []halfRename, p *pair.Property) []halfRename {
	before, after := cmp.Or(p.Old[:]...), cmp.Or(p.New[:]...)
	if before != nil && after != nil {
		return halves
	}
	half, sides, aspect := halfRename{Property: after}, p.New, presence
	if before != nil {
		half, sides, aspect = halfRename{Property: before, isOld: true}, p.Old, absence
	}
	for side, version := range sides {
		if version != nil {
			half.finding = cmp.Or(half.finding, ch.cause(aspect, p.Name, pair.Side(side)))
			half.sketch += pair.Side(side).String() + " "
		}
	}
	if half.finding == nil {
		return halves
	}
	half.sketch += sketch(half.Type)
	return append(halves, half)
}

// sketch spells a type without the tokens of its objects, since a nested type is commonly named after its property.
func sketch(t *schema.Type) string {
	inner := reach.Innermost(t)
	if inner.Object == nil {
		return spell(t)
	}
	text := strings.Replace(spell(t), inner.Object.Token, "", 1)
	for _, p := range inner.Object.Properties[:min(len(inner.Object.Properties), maxSketched)] {
		text += " " + p.Name
	}
	return text
}

// maxSketched is how many of an object's properties are enough to tell it from another.
const maxSketched = 32

// linkRenames joins an old and a new property that are alone with their sketch and a sign of being one, the surest sign first.
func linkRenames(halves []halfRename) {
	if len(halves) < 2 {
		return
	}
	for _, sign := range []struct {
		key   func(halfRename) string
		holds func(before, after halfRename) bool
	}{
		{key: func(h halfRename) string { return strings.TrimSuffix(pair.Fold(h.Name), "s") }},
		{func(h halfRename) string { return h.Description }, func(before, _ halfRename) bool { return before.Description != "" }},
		{func(halfRename) string { return "" }, couldBeOne},
	} {
		alike := map[[2]string][]halfRename{}
		for _, h := range halves {
			if key := [2]string{h.sketch, sign.key(h)}; h.finding.RenamedTo == "" && h.finding.RenamedFrom == "" {
				alike[key] = append(alike[key], h)
			}
		}
		for _, two := range alike {
			if len(two) != 2 || two[0].isOld == two[1].isOld {
				continue
			}
			if two[1].isOld {
				slices.Reverse(two)
			}
			if sign.holds == nil || sign.holds(two[0], two[1]) {
				link(two[0], two[1])
			}
		}
	}
}

// couldBeOne reports two properties that nothing speaks against: their names share a word, both are required, or neither is described.
func couldBeOne(before, after halfRename) bool {
	words := func(h halfRename) []string { return strings.Split(strcase.ToSnake(h.Name), "_") }
	return before.Required && after.Required || before.Description == "" && after.Description == "" ||
		slices.ContainsFunc(words(before), func(word string) bool { return slices.Contains(words(after), word) })
}

func link(before, after halfRename) {
	gone, come := before.finding, after.finding
	gone.RenamedTo, gone.Detail = after.Name, "seems to be renamed to "+after.Name
	come.RenamedFrom, come.Detail = before.Name, "seems to be the new name of "+before.Name
	if gone.Deprecation == "" {
		gone.Rule.Advice = rules.KeepBothNames
	}
	come.Rule.Advice = gone.Rule.Advice
}
