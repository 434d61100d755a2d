package sdktest

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// CheckOptions turns each of a language's options on and off, and fails unless the review reports
// all that view then loses. options is the struct that the back end decodes them into.
// testdata/options has the schema, and for each language the values to try.
func CheckOptions(t *testing.T, language string, options reflect.Type, view Viewer) {
	t.Helper()
	var values map[string][]any
	must(t, json.Unmarshal([]byte(testkit.ReadFile(t, testkit.Path("testdata", "options", language+".json"))), &values))
	cases := []Case{withOptions(t, language, "no options", nil)}
	for field := range options.Fields() {
		option, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Type.Kind() == reflect.Bool {
			values[option] = []any{true}
		} else if option != "" && len(values[option]) == 0 {
			t.Errorf("testdata/options/%s.json has no value for %s", language, option)
		}
		for _, value := range values[option] {
			cases = append(cases, withOptions(t, language, fmt.Sprint(option, " = ", value), map[string]any{option: value}))
		}
	}
	exports, losses := view(t, cases), 0
	for i, c := range cases {
		compare(t, language, c, exports[i])
		losses += checkLosses(t, language, cases[0], c, exports[0], exports[i])
		losses += checkLosses(t, language, c, cases[0], exports[i], exports[0])
	}
	if losses == 0 {
		t.Error("no option lost a name, so nothing was checked")
	}
}

func withOptions(t *testing.T, language, name string, options map[string]any) Case {
	t.Helper()
	chosen, err := lang.Choose([]string{language})
	must(t, err)
	var pkg map[string]any
	must(t, json.Unmarshal([]byte(testkit.ReadFile(t, testkit.Path("testdata", "options", "schema.json"))), &pkg))
	pkg["language"] = map[string]any{chosen[0].Key: options}
	text, err := json.Marshal(pkg)
	must(t, err)
	c := Case{Name: name, Dir: t.TempDir()}
	c.Schema = filepath.Join(c.Dir, "schema.json")
	testkit.WriteFile(t, c.Schema, string(text))
	return c
}

// checkLosses returns the number of names that are lost from one case to the other.
func checkLosses(t *testing.T, language string, from, to Case, had, has []Export) (losses int) {
	t.Helper()
	before, err := from.Load()
	must(t, err)
	after, err := to.Load()
	must(t, err)
	report, err := review.Compare(before, after, gen.Options{Languages: []string{language}})
	must(t, err)
	harmed, reported := false, map[string]bool{}
	for _, change := range report.Changes {
		harmed = harmed || change.Impact.Of(language) != review.None
		for _, d := range change.Declarations {
			for _, name := range d.Lost {
				reported[name] = true
			}
		}
	}
	// A report lists lost declarations by name. A member, or a name that several definitions share, goes with its cause.
	listed := map[string]bool{}
	for _, d := range from.Declarations(t, language) {
		listed[d.Path()] = listed[d.Path()] || d.Role == api.Named || d.Role == api.Helper
	}
	kept := map[string]bool{}
	for _, e := range has {
		kept[e.Name] = true
	}
	for _, e := range had {
		if kept[e.Name] {
			continue
		}
		if losses++; !harmed || listed[e.Name] && !reported[e.Name] {
			t.Errorf("going from %s to %s loses %s, and the review does not say so", from.Name, to.Name, e.Name)
		}
	}
	return losses
}
