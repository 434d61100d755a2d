package review_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/pgavlin/goldmark"
	"github.com/pgavlin/goldmark/ast"
	"github.com/pgavlin/goldmark/extension"
	"github.com/pgavlin/goldmark/text"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
)

func write(t *testing.T, r *review.Report, format review.Format) string {
	t.Helper()
	var b strings.Builder
	if err := r.Write(t.Context(), &b, review.WriteOptions{Format: format}); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestGoldenFormats(t *testing.T) {
	before, after := loadPair(t, "readme")
	r := compare(t, before, after, gen.Options{})
	for format, file := range map[review.Format]string{
		review.Text: "report.txt", review.Markdown: "report.md", review.JSON: "report.json", review.GitHub: "annotations.txt",
	} {
		golden(t, sdktest.Path("testdata", "review", "readme", file), write(t, r, format))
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
-      "<img/src=/EVIL>@EVIL|*EVIL*##[": {type: string}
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
	for _, format := range []review.Format{review.Text, review.Markdown, review.GitHub, review.JSON, review.HTML} {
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
	source := []byte(write(t, hostileReport(t), review.Markdown))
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

func TestMarkdownIsCutToFit(t *testing.T) {
	const n = 1500
	diff := " resources:\n   p:index:Widget:\n     inputProperties:\n"
	for i := range n {
		diff += fmt.Sprintf("-      größe%d: {type: string}\n+      added%[1]d: {type: string}\n", i)
	}
	before, after := parseDiff(t, "large", diff, schema.Options{})
	out := write(t, compare(t, before, after, gen.Options{}), review.Markdown)
	if len(out) > 65_536-200 || len(out) < 60_000 {
		t.Errorf("the comment has %d bytes", len(out))
	}
	if !strings.HasPrefix(out, "<!-- sdkforge-review -->\n") || !strings.Contains(out, "Not checked") || strings.Count(out, "```")%2 != 0 {
		t.Errorf("the comment lost its frame:\n%s", out)
	}
	total := strings.Count(out, "**An input was removed:**") + strings.Count(out, "- New input:")
	for _, match := range regexp.MustCompile(`(\d+) more left out`).FindAllStringSubmatch(out, -1) {
		rest, _ := strconv.Atoi(match[1])
		total += rest
	}
	if total != 2*n {
		t.Errorf("%d changes are shown or counted, want %d", total, 2*n)
	}
}
