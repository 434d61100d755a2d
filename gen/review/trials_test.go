package review_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A program uses the old SDK. An ordinary one has to fail with the new SDK if the review says
// "breaks", and an edge one also if it says "may-break".
type program struct {
	language  string
	edge, run bool
	text      string
}

// parseProgram reads a section whose name is "LANGUAGE ordinary" or "LANGUAGE edge", and may go on with "run".
func parseProgram(section string, text []byte) (program, bool) {
	words := strings.Fields(section)
	isLanguage := func(l gen.Language) bool { return l.Name == words[0] }
	if len(words) < 2 || !slices.ContainsFunc(gen.Languages(), isLanguage) || words[1] != "edge" && words[1] != "ordinary" {
		return program{}, false
	}
	return program{words[0], words[1] == "edge", slices.Contains(words, "run"), string(text)}, true
}

// casesIn returns the cases as reviewed in one language, with the programs of testdata/review/programs/LANGUAGE added.
func casesIn(t *testing.T, language string) []*reviewCase {
	t.Helper()
	cases, byName := loadCases(t), map[string]*reviewCase{}
	for _, c := range cases {
		if !slices.Contains(languages, language) {
			c.options.Languages = append(slices.Clone(languages), language)
			c.oldOptions.Languages = c.options.Languages
			c.review(t)
		}
		byName[c.name] = c
	}
	files, err := filepath.Glob(testkit.Path("testdata", "review", "programs", language, "*"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		c := byName[strings.TrimSuffix(filepath.Base(file), ".txtar")]
		if c == nil {
			t.Fatalf("%s belongs to no case", file)
		}
		for _, f := range txtar.Parse([]byte(testkit.ReadFile(t, file))).Files {
			prog, ok := parseProgram(language+" "+f.Name, f.Data)
			if !ok {
				t.Fatalf("%s: unknown section %q", file, f.Name)
			}
			c.programs = append(c.programs, prog)
		}
	}
	return cases
}

// shows reports whether the case has a program that has to fail just because of its level in a language.
func (c *reviewCase) shows(language string) bool {
	return slices.ContainsFunc(c.programs, func(p program) bool {
		return p.language == language && p.edge == (worst(c.report, language) == review.MayBreak)
	})
}

// beyondDeclarations are the rules whose levels do not come from generated declarations.
var beyondDeclarations = []string{
	rules.SDKRefused.Name, rules.OldUnreadable.Name, rules.LanguageRemoved.Name, rules.DependencyChanged.Name, rules.OverlayChanged.Name,
}

// checkCoverage wants a failing program for each level that a rule gives a language in any case.
func checkCoverage(t *testing.T, language string) {
	t.Helper()
	shown, example := map[string]bool{}, map[string]string{}
	for _, c := range casesIn(t, language) {
		for _, change := range c.report.Changes {
			level := change.Impact.Of(language)
			if (level == review.Breaks || level == review.MayBreak) && !slices.Contains(beyondDeclarations, change.Rule) {
				key := fmt.Sprint(change.Rule, " ", level, " ", language)
				shown[key] = shown[key] || level == worst(c.report, language) && c.shows(language)
				example[key] += " " + c.name
			}
		}
	}
	for key, ok := range shown {
		if !ok {
			t.Errorf("no program shows that %s, as in:%s", key, example[key])
		}
	}
}

func TestProgramsCoverRules(t *testing.T) {
	for _, language := range languages {
		checkCoverage(t, language)
	}
}

// A project is one side of a case in one language: an SDK, and the programs that use it.
type project struct {
	name string
	// sdk holds the files by their paths inside the language's folder.
	sdk    map[string]string
	trials []*trial
	// upgrade is the case, if this is its new side.
	upgrade *reviewCase
}

// A trial is one program against one SDK.
type trial struct {
	program
	name       string
	shouldFail bool
	// errors are what the checker or the run had to say.
	errors []string
	// source is the program as its checker got it, under its file's name.
	source review.Source
}

// checkPrograms tries one language's programs against both SDKs of their cases.
// check gets them all at once, so that it can start its compiler once, and fills in each trial's errors.
func checkPrograms(t *testing.T, language string, check func(*testing.T, []*project)) {
	t.Helper()
	var projects []*project
	for _, c := range casesIn(t, language) {
		projects = c.appendProject(t, projects, language, "old", c.before, review.None)
		projects = c.appendProject(t, projects, language, "new", c.after, worst(c.report, language))
		if pkg := c.fixed(t); pkg != nil {
			_, fixed := c.report.Fix()
			projects = c.appendProject(t, projects, language, "fixed", pkg, worst(fixed, language))
		}
	}
	if len(projects) == 0 {
		t.Fatalf("there is no program in %s", language)
	}
	check(t, projects)
	for _, p := range projects {
		for _, tr := range p.trials {
			if tr.shouldFail != (len(tr.errors) > 0) {
				t.Errorf("%s should fail: %v, but the errors are %q\n%s", tr.name, tr.shouldFail, tr.errors, tr.text)
			} else if tr.shouldFail {
				t.Logf("%s: %s", tr.name, tr.errors[0])
			}
			if p.upgrade != nil {
				checkSites(t, p.upgrade, tr)
			}
		}
	}
}

func (c *reviewCase) appendProject(t *testing.T, projects []*project, language, side string, pkg *schema.Package, level review.Level) []*project {
	t.Helper()
	p := &project{name: strings.ToLower(strings.ReplaceAll(c.name, "-", "_")) + "_" + side, sdk: map[string]string{}}
	for i, prog := range c.programs {
		if prog.language == language {
			p.trials = append(p.trials, &trial{
				program: prog, name: fmt.Sprintf("%s_%d", p.name, i),
				shouldFail: level == review.Breaks || level == review.MayBreak && prog.edge,
			})
		}
	}
	if len(p.trials) == 0 {
		return projects
	}
	if side == "new" {
		p.upgrade = c
	}
	minPulumi := c.options.MinPulumi
	if side == "old" {
		minPulumi = c.oldOptions.MinPulumi
	}
	for _, pkg := range append(slices.Clone(pkg.Imports), pkg) {
		// tsc takes two packages of one name and version for the same.
		sdks, err := gen.Generate(pkg, gen.Options{Languages: []string{language}, Version: fmt.Sprintf("1.0.%d", len(projects)), MinPulumi: minPulumi})
		if err != nil {
			t.Fatal(err)
		}
		for name, contents := range sdks.Files() {
			p.sdk[strings.TrimPrefix(name, language+"/")] = string(contents)
		}
	}
	return append(projects, p)
}
