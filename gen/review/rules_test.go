package review_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

const pageHead = `# Review rules

<!-- Generated from gen/review/internal/rules/table.go by "make golden". Edit the table. -->

A rule is one kind of cause that [sdkforge review](review.md) reports. It has no fixed severity: the impact on each
language comes from the declarations that the change alters in that SDK. A team's [policy](review.md#a-teams-policy)
can set the level at which a rule's findings count for the gate.
`

// rulesPage returns docs/review-rules.md.
func rulesPage() string {
	var b strings.Builder
	b.WriteString(pageHead)
	for _, section := range rules.Sections {
		fmt.Fprintf(&b, "\n## %s\n\n| Rule | Meaning | For deployed resources | To avoid it |\n|---|---|---|---|\n", section.Title)
		for _, r := range section.Rules {
			fmt.Fprintf(&b, "| `%s` | **%s.** %s | %s | %s |\n", r.Name, r.Summary, r.Purpose, r.Risk, r.Advice)
		}
	}
	return b.String()
}

func TestGoldenRulesPage(t *testing.T) {
	golden(t, testkit.Path("docs", "review-rules.md"), rulesPage())
}

const lintPageHead = `# Lint rules

<!-- Generated from gen/review/internal/rules/lint.go by "make golden". Edit the table. -->

A rule is one kind of finding of [sdkforge lint](lint.md). A *bridged* provider's schema is written by Pulumi's Terraform bridge, so its cure is in Go code.

| Rule | Meaning | What users suffer | The cure | For a bridged provider |
|---|---|---|---|---|
`

func TestGoldenLintRulesPage(t *testing.T) {
	page := lintPageHead
	for _, r := range rules.Lint.Rules {
		page += fmt.Sprintf("| `%s` | **%s.** %s | %s | %s | %s |\n", r.Name, r.Summary, r.Purpose, r.Risk, r.Advice, r.Bridged)
	}
	golden(t, testkit.Path("docs", "lint-rules.md"), page)
}

func TestARuleSaysWhetherItsAdviceIsToDeprecate(t *testing.T) {
	for _, section := range rules.Sections {
		for _, r := range section.Rules {
			if r.Deprecates != strings.Contains(strings.ToLower(r.Advice), "deprecat") {
				t.Errorf("%s has Deprecates %t and the advice %q", r.Name, r.Deprecates, r.Advice)
			}
		}
	}
}
