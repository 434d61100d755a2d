package languages

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/gen"
)

func TestEveryLanguageOfSdkforgeCanBeCompared(t *testing.T) {
	var want, got []string
	for _, l := range gen.Languages() {
		want = append(want, l.Name)
	}
	for _, l := range All {
		if got = append(got, l.Name); l.Generator.Version == "" || l.Generator.Run == nil || l.NewProber == nil {
			t.Errorf("%s lacks its generator or its prober", l.Name)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the table has %v, and sdkforge generates %v", got, want)
	}
}

func TestChoose(t *testing.T) {
	if chosen, err := Choose([]string{"all"}); err != nil || !slices.Equal(chosen, All) {
		t.Errorf("all gives %d languages, %v", len(chosen), err)
	}
	var names []string
	chosen, err := Choose(nil)
	for _, l := range chosen {
		names = append(names, l.Name)
	}
	if got := strings.Join(names, ","); err != nil || got != "nodejs,python,go" {
		t.Errorf("the default is %s, %v", got, err)
	}
}

// An entry is a heading of the third level, on the page of differences or on a language's own page.
func TestEachRuleHasAnEntryInTheDocs(t *testing.T) {
	entries := func(name string) map[string]string {
		page, err := os.ReadFile(filepath.Join("../../../../docs", name+".md"))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
		found := map[string]string{}
		for _, entry := range strings.Split(string(page), "\n### ")[1:] {
			id, text, _ := strings.Cut(entry, "\n")
			if found[id] != "" {
				t.Errorf("docs/%s.md has the entry %s twice", name, id)
			}
			found[id], _, _ = strings.Cut(text, "\n## ")
		}
		return found
	}
	shared := entries("differences")
	for _, l := range All {
		own := entries(l.Name)
		for _, rule := range slices.Concat(known.Everywhere.API, known.Everywhere.Behaviour, l.Known.API, l.Known.Behaviour) {
			if !strings.Contains(shared[rule.ID]+own[rule.ID], "Pulumi") {
				t.Errorf("neither docs/differences.md nor docs/%s.md has an entry %s that says what Pulumi does", l.Name, rule.ID)
			}
		}
	}
}
