package known

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestEachRuleHasAnEntryInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/differences.md")
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, entry := range strings.Split(string(page), "\n### ")[1:] {
		id, text, _ := strings.Cut(entry, "\n")
		if text, _, _ = strings.Cut(text, "\n## "); !strings.Contains(text, "Pulumi") || slices.Contains(ids, id) {
			t.Errorf("the entry %s is there twice, or does not say what Pulumi does", id)
		}
		ids = append(ids, id)
	}
	for language, rules := range Rules {
		for _, rule := range rules {
			if !slices.Contains(ids, rule.ID) {
				t.Errorf("the %s rule %s has no heading in docs/differences.md", language, rule.ID)
			}
		}
	}
}
