package review_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/pgavlin/goldmark"
	"github.com/pgavlin/goldmark/ast"
	"github.com/pgavlin/goldmark/extension"
	"github.com/pgavlin/goldmark/text"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func write(t *testing.T, r *review.Report, format review.Format) string {
	t.Helper()
	var b strings.Builder
	if err := r.Write(t.Context(), &b, review.WriteOptions{Format: format}); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

var formats = []review.Format{review.Text, review.Markdown, review.GitHub, review.JSON, review.HTML, review.Changelog}

func TestGoldenFormats(t *testing.T) {
	before, after := loadPair(t, "readme")
	r := compare(t, before, after, gen.Options{})
	for format, file := range map[review.Format]string{
		review.Text: "report.txt", review.Markdown: "report.md", review.JSON: "report.json", review.GitHub: "annotations.txt",
		review.Changelog: "changelog.md",
	} {
		golden(t, testkit.Path("testdata", "review", "readme", file), write(t, r, format))
	}
}

// hostile has the word EVIL in every piece of markup, so that a test can find it wherever it lands.
const hostile = "`EVIL`` ```\n```\n::error::EVIL\r##[error]EVIL \x1b[2J\u202e @EVIL [a](https://EVIL.example) |EVIL| " +
	"</code></pre></details><script>parent.EVIL=1</script><img src=/EVIL onerror='parent.EVIL=1'> %0A::EVIL:: *EVIL* <!-- EVIL\\"

// hostileReport has that text in every place of a schema, a file name and an accept list that a report shows.
func hostileReport(t *testing.T) *review.Report {
	t.Helper()
	literal, err := json.Marshal(hostile)
	if err != nil {
		t.Fatal(err)
	}
	before, after := parseDiff(t, hostile, strings.ReplaceAll(`+pluginDownloadURL: TEXT
 resources:
   p:index:Widget:
-    aliases: [{type: TEXT}]
+    deprecationMessage: TEXT
+    description: TEXT
     inputProperties:
-      "<img/src=/EVIL>@EVIL|*EVIL*##[": {type: string, deprecationMessage: TEXT}
       tier: {$ref: "#/types/p:index:Tier"}
-      kind: {type: string, const: a, default: a}
+      kind: {type: string, const: TEXT, default: TEXT}
 types:
-  p:index:Tier: {type: string, enum: [{name: A, value: a}, {name: B, value: TEXT}]}
+  p:index:Tier: {type: string, enum: [{name: A, value: a}]}
`, "TEXT", string(literal)), schema.Options{})
	r := compare(t, before, after, gen.Options{})
	if len(r.Changes) != 7 || r.Changes[0].Impact.Go == review.Unchecked {
		t.Fatalf("the hostile schemas give\n%s%q", findings(r), r.NotChecked)
	}
	r.NotChecked = append(r.NotChecked, hostile)
	r.Accept([]review.Acceptance{{ID: r.Changes[0].ID, Reason: hostile}, {ID: hostile, Reason: hostile}})
	return r
}

func TestHostileTextSteersNoLog(t *testing.T) {
	r := hostileReport(t)
	command := regexp.MustCompile(`^::(error|warning|notice) (file=[^:,]*,line=\d+,)?title=[^:,]*::`)
	for _, format := range formats {
		out, commands := write(t, r, format), 0
		if strings.Contains(out, "##[") || strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("%s has a control character or an old workflow command", format)
		}
		if format != review.JSON && strings.Contains(out, "\u202e") {
			t.Errorf("%s can turn text around", format)
		}
		for line := range strings.Lines(out) {
			if format == review.GitHub && command.MatchString(line) {
				commands++
				if strings.Contains(line, "%0A::EVIL") {
					t.Errorf("an escape in the schema's text became a line break: %s", line)
				}
			} else if strings.HasPrefix(strings.TrimSpace(line), "::") {
				t.Errorf("%s has the workflow command %s", format, line)
			}
		}
		if want := len(r.Changes) + len(r.Unmatched); format == review.GitHub && commands != want {
			t.Errorf("got %d annotations, want %d", commands, want)
		}
	}
}

func TestHostileTextSurvivesJSON(t *testing.T) {
	var got review.Report
	if err := json.Unmarshal([]byte(write(t, hostileReport(t), review.JSON)), &got); err != nil || got.Changes[0].Reason != hostile {
		t.Errorf("got %+v, %v", got, err)
	}
}

// TestHostileTextIsCode parses the comment as GitHub does, which leaves mentions and links alone only in code.
func TestHostileTextIsCode(t *testing.T) {
	for _, format := range []review.Format{review.Markdown, review.Changelog} {
		checkAllInCode(t, []byte(write(t, hostileReport(t), format)))
	}
}

func checkAllInCode(t *testing.T, source []byte) {
	t.Helper()
	inCode := 0
	document := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser().Parse(text.NewReader(source))
	err := ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch {
		case !entering:
		case node.Kind() == ast.KindFencedCodeBlock:
			for _, line := range node.Lines().Sliced(0, node.Lines().Len()) {
				inCode += strings.Count(string(line.Value(source)), "EVIL")
			}
		case node.Kind() == ast.KindText && node.Parent().Kind() == ast.KindCodeSpan:
			inCode += strings.Count(string(node.(*ast.Text).Segment.Value(source)), "EVIL")
		}
		return ast.WalkContinue, nil
	})
	if all := strings.Count(string(source), "EVIL"); err != nil || all == 0 || inCode != all {
		t.Errorf("%d of %d are in code (%v):\n%s", inCode, all, err, source)
	}
}

// manyChanges returns a review in which each of n resources has the given properties, old and new.
func manyChanges(t *testing.T, n int, before, after, more string) *review.Report {
	t.Helper()
	var diff strings.Builder
	diff.WriteString(more + " resources:\n")
	for i := range n {
		fmt.Fprintf(&diff, "-  p:module%d:WidgetWithALongName%d: {inputProperties: {%s}}\n+  p:module%[1]d:WidgetWithALongName%[2]d: {inputProperties: {%[4]s}}\n", i%7, i, before, after)
	}
	return compareDiff(t, diff.String())
}

func comment(t *testing.T, r *review.Report) string {
	t.Helper()
	out := write(t, r, review.Markdown)
	if len(out) > 65_536-200 || !strings.HasPrefix(out, "<!-- sdkforge-review -->\n") || !strings.Contains(out, "Not checked") ||
		strings.Count(out, "```")%2 != 0 || strings.Count(out, "<details>") != strings.Count(out, "</details>") {
		t.Errorf("the comment, of %d bytes, is too long or lost its frame:\n%s", len(out), out)
	}
	return out
}

func TestCommentHasALineForEveryBreak(t *testing.T) {
	for _, n := range []int{120, 700, 1000} {
		for _, bump := range []string{"minor", "major"} {
			r := apply(t, manyChanges(t, n, "größe: {type: string}", "added: {type: integer}", ""), review.Policy{Bump: bump})
			open, _, _ := strings.Cut(comment(t, r), "<details>")
			lines := regexp.MustCompile("(?m)^- `.*WidgetWithALongName\\d+\\.größe`.* · `[0-9a-f]{12}`$").FindAllString(open, -1)
			if len(lines) != n {
				t.Errorf("with --bump %s, %d of %d breaks have a line", bump, len(lines), n)
			}
		}
	}
}

func TestCommentCountsWhatItCuts(t *testing.T) {
	const n = 1500
	out := comment(t, manyChanges(t, n, "größe: {type: string}", "", ""))
	open, _, _ := strings.Cut(out, "<details>")
	wantText(t, open, fmt.Sprintf("*%d more left out", n-strings.Count(open, ".größe`")))
}

func TestWhatFailsIsCutLastAndAnnotatedFirst(t *testing.T) {
	r := manyChanges(t, 1500, "size: {type: string}", "size: {type: string, replaceOnChanges: true}", `-functions: {"p:index:getRake": {}}`+"\n")
	failure := r.Failing(review.Breaks)[0]
	wantText(t, comment(t, r), "- `p:index:getRake` 🔴 nodejs, python, go · `"+failure.ID+"`", "rule `function-removed`, id `"+failure.ID+"`")
	if first, _, _ := strings.Cut(write(t, r, review.GitHub), "\n"); !strings.HasPrefix(first, "::error ") || !strings.Contains(first, failure.ID) {
		t.Errorf("the first annotation is %s", first)
	}
}

func TestLongPageIsSmallAndFolded(t *testing.T) {
	out := write(t, manyChanges(t, 400, "size: {type: string}, kept: {type: string}", "kept: {type: string}", ""), review.HTML)
	if len(out) > 2_000_000 || regexp.MustCompile(`<details[^>]* open`).MatchString(out) {
		t.Errorf("the page has %d bytes, or starts unfolded", len(out))
	}
	wantText(t, out, `name="rule" value="input-removed"`, `name="module" value="module6"`)
}

func TestEachFormatSaysFirstThatNothingWasCompared(t *testing.T) {
	_, after := loadPair(t, "readme")
	_, err := schema.Parse("old.json", []byte(`{"name": "spotinst", "types": {"spoti`), schema.Options{Salvage: true})
	repair, err := review.Unreadable("old.json", err, gen.Side{Package: after})
	if err != nil {
		t.Fatal(err)
	}
	for notice, r := range map[string]*review.Report{"The schema is new": compare(t, nil, after, gen.Options{}), "The old version cannot be read": repair} {
		for _, format := range formats {
			out := write(t, r, format)
			if _, body, isPage := strings.Cut(out, "<body>"); isPage {
				out = body
			}
			wantText(t, out[:min(len(out), 300)], notice)
			if strings.Contains(strings.ToLower(out), "no changes") || strings.Contains(out, "nothing breaks") && r == repair {
				t.Errorf("%s claims more than is known:\n%s", format, out)
			}
		}
	}
}

func TestGoldenChangelog(t *testing.T) {
	r := compareDiff(t, ` resources:
-  p:index:Axe: {deprecationMessage: Use Saw.}
   p:tools/saw:Saw:
-    inputProperties: {sawId: {type: string}, blade: {$ref: "#/types/p:tools:Blade"}}
+    inputProperties: {resourceId: {type: string}, blade: {$ref: "#/types/p:tools:Blade", deprecationMessage: It comes with one.}}
-    properties: {brand: {type: string}}
+    properties: {brand: {type: string}, serial: {type: integer}}
+    required: [brand]
 functions:
-  p:index:getSaw: {outputs: {properties: {id: {type: string}}}}
+  p:index:getSaw: {inputs: {properties: {name: {type: string}}}, outputs: {properties: {id: {type: string}}}}
 types:
-  p:tools:Blade: {type: object, properties: {teeth: {type: integer, default: 10}}}
+  p:tools:Blade: {type: object, properties: {teeth: {type: integer, default: 12}, steel: {type: string}}, required: [steel]}
`)
	golden(t, testkit.Path("testdata", "review", "changelog.md"), write(t, r, review.Changelog))
}

func TestALanguagesPatchIsReviewedInThatLanguage(t *testing.T) {
	const diff = ` resources:
-  p:index:Saw: {inputProperties: {tier: {$ref: "#/types/p:index:Tier"}, size: {type: string}}}
+  p:index:Saw: {inputProperties: {tier: {$ref: "#/types/p:index:Tier"}}}
 types: {"p:index:Tier": {type: string, enum: [{value: gold}]}}
`
	before, _ := parseDiff(t, "p", diff, inPython(`[{"op": "add", "path": "/types/p:index:Tier/enum/-", "value": {"value": "iron"}}]`))
	_, after := parseDiff(t, "p", diff, schema.Options{})
	const want = `input-removed p:index:Saw.size [breaks breaks breaks may-break]
enum-value-removed p:index:Tier.iron [none breaks none may-break] reaches p:index:Saw
bump major
`
	if got := findings(compare(t, before, after, gen.Options{})); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
