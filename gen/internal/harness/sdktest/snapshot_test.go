package sdktest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func sideOf(t *testing.T, c Case) gen.Side {
	t.Helper()
	pkg, err := c.Load()
	must(t, err)
	return gen.Side{Package: pkg, Options: c.Options}
}

func TestASnapshotChangesWithEachFindingAndNotWithWords(t *testing.T) {
	for _, language := range gen.Languages() {
		t.Run(language.Name, func(t *testing.T) {
			t.Parallel()
			cases, rules := editedCases(t, language.Name, 3**editCount), map[string]bool{}
			start := sideOf(t, cases[0])
			for i, c := range cases {
				edited := sideOf(t, c)
				for _, rule := range slices.Concat(
					CheckSnapshotChanges(t, "to "+c.Name, start, edited, language.Name),
					CheckSnapshotChanges(t, "from "+c.Name, edited, start, language.Name)) {
					rules[rule] = true
				}
				before := Snapshot(edited, language.Name)
				if after := Snapshot(sideOf(t, reworded(t, c, language.Name, uint64(i))), language.Name); len(before) == 0 || !maps.Equal(before, after) {
					for path := range before {
						t.Errorf("%s: other words changed the snapshot\n%s", c.Name, gen.PatchFile(path, before[path], after[path]))
					}
				}
			}
			if t.Logf("the findings had %d rules", len(rules)); len(rules) < 12 {
				t.Errorf("the edits brought out only the rules %v", rules)
			}
		})
	}
}

// reworded gives a case other versions, descriptions and comments.
func reworded(t *testing.T, c Case, language string, seed uint64) Case {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 24))
	version := func() string { return fmt.Sprintf("%d.%d.0", random.IntN(4), random.IntN(20)) }
	var top node
	must(t, json.Unmarshal([]byte(testkit.ReadFile(t, c.Schema)), &top))
	var reword func(o node, isDescribed bool)
	reword = func(o node, isDescribed bool) {
		for _, key := range slices.Sorted(maps.Keys(o)) {
			if inner, ok := o[key].(node); ok {
				if reword(inner, !isDescribed && slices.Contains([]string{"types", "resources", "functions", "properties", "inputProperties", "variables"}, key)); isDescribed {
					inner["description"] = fmt.Sprint("Other words, ", random.Int())
				}
			} else if key == "deprecationMessage" {
				o[key] = "Another reason."
			}
		}
	}
	reword(top, false)
	top["version"], top["description"] = version(), "Other words."
	text, err := json.Marshal(top)
	must(t, err)
	c.Schema = filepath.Join(t.TempDir(), "reworded.json")
	testkit.WriteFile(t, c.Schema, string(text))
	c.Options.Version = []string{"", version(), gen.NoVersion}[seed%3]

	overlays := t.TempDir()
	must(t, os.CopyFS(overlays, os.DirFS(c.Options.Overlays)))
	for _, file := range helperFiles[language] {
		name := filepath.Join(overlays, language, file.path)
		testkit.WriteFile(t, name, testkit.ReadFile(t, name)+map[bool]string{true: "\n# A remark.\n", false: "\n// A remark.\n"}[language == "python"])
	}
	c.Options.Overlays = overlays
	return c
}
