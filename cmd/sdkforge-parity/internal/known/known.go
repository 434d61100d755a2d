// Package known lists where sdkforge's SDKs differ from Pulumi's on purpose.
//
// Each rule has the id of a heading in docs/differences.md, and matches no more than that entry describes.
package known

import (
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// A Difference is one fact on which the two SDKs disagree.
type Difference struct {
	// Key is what the report prints: a public name, "Name#member", or for behaviour "step#path".
	Key string
	// Pulumi and Ours are the fact on each side. One is empty if that SDK lacks it.
	Pulumi, Ours string
	// Package is the schema.
	Package *schema.Package
}

// A Rule recognizes one deliberate difference.
type Rule struct {
	ID    string
	Match func(Difference) bool
}

// Rules has the rules of each language.
var Rules = map[string][]Rule{"nodejs": nodejs, "python": python, "go": golang}

// Explain returns the id of the rule that covers a difference, or "" if none does.
func Explain(language string, d Difference) string {
	rules := Rules[language]
	if i := slices.IndexFunc(rules, func(r Rule) bool { return r.Match(d) }); i >= 0 {
		return rules[i].ID
	}
	return ""
}
