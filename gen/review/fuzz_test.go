package review_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

var sourceNames = []string{"index.ts", "__main__.py", "main.go", "App.java", "Program.cs"}

// Whatever a source holds, the lines that are reported are in it, and are the same with any line ends.
func FuzzProgram(f *testing.F) {
	c := peoplesCase(f)
	add := func(name, text string) {
		if i := slices.IndexFunc(sourceNames, func(other string) bool { return filepath.Ext(other) == filepath.Ext(name) }); i >= 0 {
			f.Add(uint8(i), text)
		}
	}
	files, _ := filepath.Glob(testkit.Path("testdata", "review", "touched", "*"))
	for _, file := range files {
		for _, source := range txtar.Parse([]byte(testkit.ReadFile(f, file))).Files {
			add(source.Name, string(source.Data))
		}
	}
	f.Fuzz(func(t *testing.T, language uint8, text string) {
		text = strings.ReplaceAll(text, "\r", "")
		lines := func(ending string) (found []int) {
			source := review.Source{Path: sourceNames[int(language)%len(sourceNames)], Text: strings.ReplaceAll(text, "\n", ending)}
			report, err := review.Touching(c.before, c.after, c.options, review.Target{Sources: []review.Source{source}})
			if err != nil && strings.Contains(err.Error(), "than the limit of") {
				return nil
			} else if err != nil {
				t.Fatal(err)
			}
			for _, change := range report.Changes {
				for _, site := range change.Sites {
					found = append(found, site.Line)
				}
			}
			return found
		}
		plain := lines("\n")
		if slices.ContainsFunc(plain, func(line int) bool { return line < 1 || line > strings.Count(text, "\n")+1 }) {
			t.Errorf("lines %v are not all in the source", plain)
		}
		if windows := lines("\r\n"); !slices.Equal(plain, windows) {
			t.Errorf("lines %v become %v with CRLF", plain, windows)
		}
	})
}

// A state is refused by its name and with none of its values, or gives only resources that it has.
func FuzzStack(f *testing.F) {
	before, after := parseDiff(f, "deployed", deployedDiff, schema.Options{})
	const secret = "hunter2"
	for _, resource := range []string{
		`"type": "p:index:Box", "inputs": {"color": "hunter2", "key": ` + sealed + `, "__defaults": ["wood"]}, "sourcePosition": "project:///index.ts#3,4"`,
		`"type": "p:index:Box", "inputs": {"shelves": {"left": [{"label": "hunter2"}, {"load": 2}]}, "wood": "elm"}, "outputs": {}`,
		`"type": "p:index:Rack", "inputs": {"depth": 1}, "external": false`,
		`"type": "pulumi:providers:p", "inputs": {"version": "1.0.0", "shelf": "{\"load\": 2}"}`,
	} {
		f.Add(`{"version": 3, "deployment": {"resources": [{"urn": "urn:a", ` + resource + `}]}}`)
		f.Add(`{"version": 3, "checkpoint": {"latest": {"resources": [{"urn": "urn:a", ` + resource + `}]}}}`)
	}
	f.Fuzz(func(t *testing.T, text string) {
		stack, err := review.ReadStack("state.json", strings.NewReader(text))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "state.json ") || strings.Contains(err.Error(), secret) {
				t.Errorf("the error is %q", err)
			}
			return
		}
		stack.Versions("p")
		for _, change := range touching(t, &reviewCase{before: before, after: after}, review.Target{Stack: stack}).Changes {
			for _, r := range change.Resources {
				if r.URN == "" || !slices.Contains([]string{"deleted", "replaced", "blocked", "updated", "exposed"}, r.Effect) {
					t.Errorf("got %+v", r)
				}
			}
		}
	})
}

// A list that can be read keeps all its entries when findings are added to it.
func FuzzAcceptList(f *testing.F) {
	before, after := parseDiff(f, "deployed", deployedDiff, schema.Options{})
	report, err := review.Compare(before, after, reviewCase{}.options)
	if err != nil {
		f.Fatal(err)
	}
	update, err := report.UpdateAccepted("list", nil, "agreed", false)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(update.List)
	f.Add([]byte("\ufeffversion 1\r\n# why\r\n" + report.Changes[0].ID + " old\r"))
	f.Fuzz(func(t *testing.T, data []byte) {
		entries, err := review.ParseAccepted("list", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "list:") {
				t.Errorf("the error %q has no place", err)
			}
			return
		}
		update, err := report.UpdateAccepted("list", data, "agreed", false)
		if err != nil {
			t.Fatal(err)
		}
		now, err := review.ParseAccepted("list", update.List)
		if err != nil {
			t.Fatalf("%v, in:\n%s", err, update.List)
		}
		for _, entry := range entries {
			if !slices.ContainsFunc(now, func(other review.Acceptance) bool { return other.ID == entry.ID }) {
				t.Errorf("%s is not in:\n%s", entry.ID, update.List)
			}
		}
	})
}
