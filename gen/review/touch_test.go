package review_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

var siteMark = regexp.MustCompile(`(?://|#) (certain|probably)$`)

func touching(t *testing.T, c *reviewCase, target review.Target) *review.Report {
	t.Helper()
	report, err := review.Touching(c.before, c.after, c.options, target)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func peoplesCase(t testing.TB) *reviewCase {
	t.Helper()
	cases := loadCases(t)
	return cases[slices.IndexFunc(cases, func(c *reviewCase) bool { return c.name == "as-people-write" })]
}

func TestTouchedLines(t *testing.T) {
	c := peoplesCase(t)
	files, _ := filepath.Glob(testkit.Path("testdata", "review", "touched", "*"))
	if len(files) == 0 {
		t.Fatal("there are no programs")
	}
	for _, file := range files {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			var target review.Target
			got, want := map[string]string{}, map[string]string{}
			for _, f := range txtar.Parse([]byte(testkit.ReadFile(t, file))).Files {
				target.Sources = append(target.Sources, review.Source{Path: f.Name, Text: strings.ReplaceAll(string(f.Data), "\n", ending)})
				for i, line := range strings.Split(string(f.Data), "\n") {
					if m := siteMark.FindStringSubmatch(line); m != nil {
						want[fmt.Sprint(f.Name, ":", i+1)] = m[1]
					}
				}
			}
			for _, change := range touching(t, c, target).Changes {
				for _, site := range change.Sites {
					got[fmt.Sprint(site.File, ":", site.Line)] = map[bool]string{true: "certain", false: "probably"}[site.Certain]
				}
			}
			if !maps.Equal(got, want) {
				t.Errorf("%s, with lines that end in %q:\n got %v\nwant %v", filepath.Base(file), ending, got, want)
			}
		}
	}
}

// A program that is being typed can end anywhere.
func TestTouchingReadsEveryPrefix(t *testing.T) {
	c := peoplesCase(t)
	for _, p := range c.programs {
		name := map[string]string{"nodejs": "index.ts", "python": "__main__.py", "go": "main.go"}[p.language]
		var target review.Target
		for end := range len(p.text) {
			target.Sources = []review.Source{{Path: name, Text: p.text[:end]}}
			for _, change := range touching(t, c, target).Changes {
				if last := change.Sites[len(change.Sites)-1].Line; last > strings.Count(p.text[:end], "\n")+1 {
					t.Fatalf("line %d is not in:\n%s", last, p.text[:end])
				}
			}
		}
	}
}

// Each link of these chains could make the reading go over all the others, which would take minutes.
func TestTouchingLongChains(t *testing.T) {
	c := peoplesCase(t)
	for _, link := range []string{"lambda x: ", "lambda ", "p.", "x = "} {
		text := "import pulumi_p as p\ny = " + strings.Repeat(link, 30_000) + "x\np.Box('a', color='red')\n"
		changes := touching(t, c, review.Target{Sources: []review.Source{{Path: "__main__.py", Text: text}}}).Changes
		if len(changes) != 1 || len(changes[0].Sites) != 1 || changes[0].Sites[0].Line != 3 {
			t.Errorf("%q: got %+v", link, changes)
		}
	}
}

// Each of these files could have the name from any other. Trying every order would not end.
func TestTouchingManyFilesWithOneImport(t *testing.T) {
	var target review.Target
	for i := range 200 {
		text := "from os import path\nimport pulumi_p as p\np.Box(path.sep, color='red')\n"
		target.Sources = append(target.Sources, review.Source{Path: fmt.Sprint(i, ".py"), Text: text})
	}
	if changes := touching(t, peoplesCase(t), target).Changes; len(changes) != 1 || len(changes[0].Sites) != 200 {
		t.Errorf("got %+v", changes)
	}
}
