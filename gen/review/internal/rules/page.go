package rules

import (
	"fmt"
	"strings"
)

const pageHead = `# Review rules

<!-- Generated from gen/review/internal/rules/table.go by "make golden". Edit the table. -->

A rule is one kind of cause that [sdkforge review](review.md) reports. It has no fixed severity: the impact on each
language comes from the declarations that the change alters in that SDK. A team's [policy](review.md#a-teams-policy)
can set the level at which a rule's findings count for the gate.
`

// Page returns docs/review-rules.md.
func Page() string {
	var b strings.Builder
	b.WriteString(pageHead)
	for _, section := range Sections {
		fmt.Fprintf(&b, "\n## %s\n\n| Rule | Meaning | For deployed resources | To avoid it |\n|---|---|---|---|\n", section.Title)
		for _, r := range section.Rules {
			fmt.Fprintf(&b, "| `%s` | **%s.** %s | %s | %s |\n", r.Name, r.Summary, r.Purpose, r.Risk, r.Advice)
		}
	}
	return b.String()
}
