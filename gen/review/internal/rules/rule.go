// Package rules is the table of what a review can find.
package rules

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// A Kind says where a report lists a finding that harms nobody.
type Kind uint8

// The kinds of rule.
const (
	Change Kind = iota
	Addition
	Deprecation
	// Doubt is the kind of the rules of [Lint].
	Doubt
)

func (k Kind) String() string { return [...]string{"change", "addition", "deprecation", "lint"}[k] }

// A Rule is one kind of cause. Its texts are ours, and never hold any of a schema's.
type Rule struct {
	Name string
	// Family goes into a finding's id. Rules that tell one edit apart by who uses it share a family,
	// so that an id does not move with --only. Accept lists store ids: a family is never renamed.
	Family string
	Kind   Kind
	// Summary heads a finding.
	Summary string
	// Purpose says whom the change hurts, for the rules page.
	Purpose string
	// Risk says what happens to deployed resources when they are affected. It is empty if they never are.
	Risk string
	// Advice is a way to avoid the break, or empty.
	Advice string
	// Bridged takes the place of Advice for a schema that Pulumi's Terraform bridge writes from Go code.
	Bridged string
	// Deprecates says that the advice is to deprecate the subject, which comes too late if it already was.
	Deprecates bool
	// Upgrade tells the SDK's users what to do about it, in release notes. It is empty if the declarations say it all.
	Upgrade string
}

// ID returns a finding's id. The detail tells apart edits that deserve a fresh look, such as a
// second change to the same default.
func (r *Rule) ID(token, property, detail string) string {
	hash := sha256.New()
	for _, part := range []string{r.Family, token, property, detail} {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:IDLength/2])
}

// IDLength is the number of hexadecimal digits in an id.
const IDLength = 12

// A Section is a group of rules on the rules page.
type Section struct {
	Title string
	Rules []*Rule
}

// Sections holds every rule about a change.
var Sections = []*Section{packages, project, definitions, properties, values, signatures, sideEffects}

// Names returns the name of each rule in some sections.
func Names(sections ...*Section) []string {
	var names []string
	for _, section := range sections {
		for _, r := range section.Rules {
			names = append(names, r.Name)
		}
	}
	return names
}

func (s *Section) add(r Rule) *Rule {
	if r.Family == "" {
		r.Family = r.Name
	}
	s.Rules = append(s.Rules, &r)
	return &r
}
