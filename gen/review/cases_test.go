package review_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A reviewCase is a file of testdata/review/cases. testdata/review/README.md describes it.
type reviewCase struct {
	name          string
	before, after *schema.Package
	// oldOptions are options, unless the case has others for the old side.
	options, oldOptions gen.Options
	findings, fix       string
	says                []string
	programs            []program
	report              *review.Report
	// isExact says that the impact may name no line that a checker takes, not even as probable.
	isExact bool
}

// languages are those whose levels a case lists.
var languages = []string{"nodejs", "python", "go"}

func loadCases(t testing.TB) []*reviewCase {
	t.Helper()
	files, err := filepath.Glob(testkit.Path("testdata", "review", "cases", "*.txtar"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	var cases []*reviewCase
	for _, file := range files {
		cases = append(cases, loadCase(t, file))
	}
	return cases
}

func loadCase(t testing.TB, file string) *reviewCase {
	t.Helper()
	c := &reviewCase{name: strings.TrimSuffix(filepath.Base(file), ".txtar")}
	refs, hasOldOptions, overlays := schema.Options{}, false, ""
	decode := func(data []byte, into *gen.Options) {
		if err := json.Unmarshal(data, into, json.MatchCaseInsensitiveNames(true), json.RejectUnknownMembers(true)); err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
	}
	for _, f := range txtar.Parse([]byte(testkit.ReadFile(t, file))).Files {
		switch prog, isProgram := parseProgram(f.Name, f.Data); {
		case strings.HasPrefix(f.Name, "refs/"):
			if refs.Refs == "" {
				refs.Refs = t.TempDir()
			}
			testkit.WriteFile(t, filepath.Join(refs.Refs, filepath.Base(f.Name)), string(f.Data))
		case f.Name == "overlays":
			refs.AllowUndefined = true
		case f.Name == "schema":
			c.before, c.after = parseDiff(t, c.name, string(f.Data), refs)
		case f.Name == "options":
			decode(f.Data, &c.options)
		case f.Name == "old options":
			decode(f.Data, &c.oldOptions)
			hasOldOptions = true
		case strings.HasPrefix(f.Name, "old/"), strings.HasPrefix(f.Name, "new/"):
			if overlays == "" {
				overlays = t.TempDir()
			}
			testkit.WriteFile(t, filepath.Join(overlays, f.Name), string(f.Data))
		case f.Name == "invalid":
			refs.Salvage = true
		case f.Name == "exact":
			c.isExact = true
		case f.Name == "findings":
			c.findings = string(f.Data)
		case f.Name == "fix":
			c.fix = string(f.Data)
		case f.Name == "says":
			c.says = strings.Split(strings.TrimSpace(string(f.Data)), "\n")
		case isProgram:
			c.programs = append(c.programs, prog)
		default:
			t.Fatalf("%s: unknown section %q", c.name, f.Name)
		}
	}
	if c.after == nil {
		c.before, c.after = loadPair(t, "labelled", c.name)
	}
	if !hasOldOptions {
		c.oldOptions = c.options
	}
	if overlays != "" {
		c.oldOptions.Overlays, c.options.Overlays = filepath.Join(overlays, "old"), filepath.Join(overlays, "new")
	}
	c.review(t)
	return c
}

func (c *reviewCase) review(t testing.TB) {
	t.Helper()
	var err error
	if c.report, err = review.CompareSides(gen.Side{Package: c.before, Options: c.oldOptions}, gen.Side{Package: c.after, Options: c.options}); err != nil {
		t.Fatalf("%s: %v", c.name, err)
	}
}

// fixed returns the new package with the entries that "review --fix" would write, read back from their file. It is nil without any.
func (c *reviewCase) fixed(t *testing.T) *schema.Package {
	t.Helper()
	entries, _ := c.report.Fix()
	if len(entries) == 0 {
		return nil
	}
	keep, err := schema.ParseKeep("keep.txt", new(schema.Keep).Text(entries...))
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := c.after.WithKept(keep.Entries)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

func loadPair(t testing.TB, folder ...string) (before, after *schema.Package) {
	t.Helper()
	dir := filepath.Join(testkit.Path("testdata", "review"), filepath.Join(folder...))
	return parse(t, "old.json", testkit.ReadFile(t, filepath.Join(dir, "old.json")), schema.Options{}),
		parse(t, "new.json", testkit.ReadFile(t, filepath.Join(dir, "new.json")), schema.Options{})
}

// parseDiff makes two schemas of YAML in which "-" starts the lines that only the old one has, and "+" the new one.
func parseDiff(t testing.TB, name, diff string, opts schema.Options) (before, after *schema.Package) {
	t.Helper()
	side := func(mark byte, label string) *schema.Package {
		text := ""
		for line := range strings.Lines(diff) {
			if line[0] == ' ' || line[0] == mark {
				text += line[1:]
			}
		}
		for _, fallback := range []string{
			"name: p", "version: 1.0.0", "language: {go: {importBasePath: example.com/p/sdk/go/p}, python: {inputTypes: classes-and-dicts}}",
		} {
			if key, _, _ := strings.Cut(fallback, " "); !strings.Contains("\n"+text, "\n"+key) {
				text += fallback + "\n"
			}
		}
		return parse(t, name+label, text, opts)
	}
	return side('-', "-old.yaml"), side('+', "-new.yaml")
}

func parse(t testing.TB, name, text string, opts schema.Options) *schema.Package {
	t.Helper()
	pkg, err := schema.Parse(name, []byte(text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

func compare(t *testing.T, before, after *schema.Package, opts gen.Options) *review.Report {
	t.Helper()
	report, err := review.Compare(before, after, opts)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func levels(i review.Impact) []review.Level {
	return []review.Level{i.NodeJS, i.Python, i.Go, i.Deployed}
}

// worst returns the highest level of all changes in one column.
func worst(r *review.Report, column string) review.Level {
	level := review.None
	for _, c := range r.Changes {
		level = review.Impact{NodeJS: level, Python: c.Impact.Of(column)}.Worst()
	}
	return level
}

func findings(r *review.Report) string {
	var b strings.Builder
	for _, c := range r.Changes {
		subject := strings.TrimSuffix(c.Token+"."+c.Property, ".")
		fmt.Fprintf(&b, "%s %s %s", c.Rule, subject, levels(c.Impact))
		if len(c.Reaches) > 0 {
			fmt.Fprintf(&b, " reaches %s", strings.Join(c.Reaches, " "))
		}
		b.WriteString("\n")
	}
	return b.String() + "bump " + r.Bump + "\n"
}

func TestCases(t *testing.T) {
	seen := map[string]bool{rules.OldUnreadable.Name: true} // It has no old schema for a case, and the scripts test it.
	for _, c := range loadCases(t) {
		if got := findings(c.report); got != c.findings {
			t.Errorf("%s: got\n%swant\n%s", c.name, got, c.findings)
		}
		if got := strings.Join(append(c.report.Keep, ""), "\n"); got != c.fix {
			t.Errorf("%s: --fix adds\n%swant\n%s", c.name, got, c.fix)
		}
		text := write(t, c.report, review.Text)
		for _, line := range c.says {
			if part, unwanted := strings.CutPrefix(line, "!"); strings.Contains(text, part) == unwanted {
				t.Errorf("%s: %q does not hold of\n%s", c.name, line, text)
			}
		}
		for _, change := range c.report.Changes {
			seen[change.Rule] = true
		}
		for _, pkg := range []*schema.Package{c.before, c.after} {
			if same, err := review.Compare(pkg, pkg, gen.Options{TrustOverlays: true}); pkg.Errors == nil && (err != nil || same.Bump != "none") {
				t.Errorf("%s differs from itself: %v", pkg.Pos.File(), err)
			}
		}
	}
	for _, section := range rules.Sections {
		for _, rule := range section.Rules {
			if !seen[rule.Name] {
				t.Errorf("no case finds %s", rule.Name)
			}
		}
	}
}

// TestLabels holds the review to each cell of expected.tsv, unless a program of the case shows
// more harm than the cell does. TestPrograms runs those.
func TestLabels(t *testing.T) {
	table := testkit.ReadFile(t, testkit.Path("testdata", "review", "labelled", "expected.tsv"))
	for _, row := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		cells := strings.Split(row, "\t")
		c := loadCase(t, testkit.Path("testdata", "review", "cases", cells[0]+".txtar"))
		for i, column := range append(slices.Clone(languages), "deployed") {
			got, want := worst(c.report, column), review.Level(cells[i+1])
			isWorse := got != want && review.Impact{NodeJS: got, Python: want}.Worst() == got
			if got != want && (!isWorse || !c.shows(column)) {
				t.Errorf("%s: %s is %s, want %s", c.name, column, got, want)
			}
		}
	}
}

// golden compares a text with a file, or with UPDATE_GOLDEN set writes it.
func golden(t *testing.T, file, got string) {
	t.Helper()
	if os.Getenv("UPDATE_GOLDEN") != "" {
		testkit.WriteFile(t, file, got)
	}
	if want := testkit.ReadFile(t, file); got != want {
		t.Errorf("%s is out of date; run \"make golden\". It should be:\n%s", file, got)
	}
}

// TestUnrelatedPairs crosses the cases, so that many edits meet in one review. The first step reverses each case.
func TestUnrelatedPairs(t *testing.T) {
	cases := loadCases(t)
	for i, c := range cases {
		for _, step := range []int{0, 1, 7, 31} {
			other := cases[(i+step)%len(cases)]
			if other.before.Errors != nil {
				continue // It cannot be a new schema.
			}
			first := compare(t, c.after, other.before, gen.Options{TrustOverlays: true})
			if again := compare(t, c.after, other.before, gen.Options{TrustOverlays: true}); write(t, first, review.JSON) != write(t, again, review.JSON) {
				t.Errorf("%s to %s differs from run to run", c.name, other.name)
			}
			for _, change := range first.Changes {
				if change.Line < 1 || (change.Impact.Deployed != review.None) != (change.Risk != "") {
					t.Errorf("%s to %s: %s has line %d and risk %q", c.name, other.name, change.Rule, change.Line, change.Risk)
				}
			}
		}
	}
}
