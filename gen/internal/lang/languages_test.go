package lang

import (
	"slices"
	"strings"
	"testing"
)

func TestEachLanguageIsComplete(t *testing.T) {
	seen := map[string]bool{Every: true, "deployed": true}
	for _, l := range All {
		for part, missing := range map[string]bool{
			"a name of its own":      l.Name == "" || seen[l.Name],
			"Title":                  l.Title == "",
			"Key":                    l.Key == "",
			"Build":                  l.Build == nil,
			"Judge":                  l.Judge == nil,
			"either Pack or Release": (l.Pack == nil) == (l.Release == ""),
		} {
			if missing {
				t.Errorf("the language %q needs %s", l.Name, part)
			}
		}
		seen[l.Name] = true
	}
}

func TestChoose(t *testing.T) {
	for names, want := range map[string][]string{
		"":             {"nodejs", "python", "go"},
		"go nodejs go": {"nodejs", "go"},
		"all":          Names(All),
		"python all":   Names(All),
	} {
		got, err := Choose(strings.Fields(names))
		if err != nil || !slices.Equal(Names(got), want) {
			t.Errorf("%q: got %v and %v, want %v", names, Names(got), err, want)
		}
	}
	if _, err := Choose([]string{"all", "cobol"}); err == nil || !strings.Contains(err.Error(), `unknown language "cobol"`) {
		t.Errorf("got %v", err)
	}
}
