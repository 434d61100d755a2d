// Package known lists where sdkforge's SDKs differ from Pulumi's on purpose.
//
// Each rule has the id of a heading in docs/differences.md, and matches no more than that entry describes.
package known

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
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

// onlyPulumiFails reports whether a step succeeds with our SDK, and fails with Pulumi's with a message that starts so.
func (d Difference) onlyPulumiFails(message string) bool {
	return d.Ours == engine.Succeeds && strings.HasPrefix(d.Pulumi, engine.Fails+message)
}

// A Rule recognizes one deliberate difference.
type Rule struct {
	ID    string
	Match func(Difference) bool
}

// Rules has the rules of each language.
var Rules = map[string][]Rule{
	"nodejs": slices.Concat(everywhere, nodejs),
	"python": slices.Concat(everywhere, python),
	"go":     slices.Concat(everywhere, golang),
}

// Explain returns the id of the rule that covers a difference, or "" if none does.
func Explain(language string, d Difference) string {
	rules := Rules[language]
	if i := slices.IndexFunc(rules, func(r Rule) bool { return r.Match(d) }); i >= 0 {
		return rules[i].ID
	}
	return ""
}
