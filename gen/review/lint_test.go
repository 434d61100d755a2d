package review_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func lintOf(t *testing.T, name, text string) *review.Report {
	t.Helper()
	r, err := review.Lint(parse(t, name, text, schema.Options{}), gen.Options{Languages: []string{"all"}})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Each rule has a schema in testdata/review/lint. A line that it must find ends in "# finds", and all the rest are near misses.
func TestLintRules(t *testing.T) {
	for _, rule := range review.LintRules() {
		text := testkit.ReadFile(t, testkit.Path("testdata", "review", "lint", rule+".yaml"))
		lines, got := strings.Split(text, "\n"), map[int]string{}
		for _, c := range lintOf(t, rule+".yaml", text).Lint {
			if got[c.Line] = "finds"; len(c.Also) > 0 {
				got[c.Line] += ", also " + strings.Join(c.Also, " ")
			}
			if c.Rule != rule || !c.Fails || c.Risk == "" || c.Advice == "" {
				t.Errorf("%s: %+v", rule, c)
			}
		}
		for i, line := range lines {
			want := ""
			if at := strings.Index(line, "# finds"); at >= 0 {
				want = line[at+len("# "):]
			}
			if got[i+1] != want {
				t.Errorf("%s.yaml:%d gives %q: %s", rule, i+1, got[i+1], line)
			}
		}
		if len(got) == 0 {
			t.Errorf("%s finds nothing", rule)
		}
	}
}

func TestOurOwnSchemaIsClean(t *testing.T) {
	if r := lintOf(t, "schema.json", testkit.ReadFile(t, testkit.Path("schema", "schema.json"))); len(r.Lint) > 0 {
		t.Errorf("%+v", r.Lint)
	}
}

func TestABridgedProvidersCureIsInItsGoCode(t *testing.T) {
	const text = "name: p\nversion: 1.0.0\nprovider: {inputProperties: {token: {type: string}}}\n"
	wantText(t, write(t, lintOf(t, "p.yaml", text), review.Text), `Set "secret": true`)
	wantText(t, write(t, lintOf(t, "p.yaml", text+"language: {nodejs: {compatibility: tfbridge20}}"), review.Text), "tfbridge.True()")
}

const bringsIn = ` resources:
   p:index:Box:
     inputProperties:
       password: {type: string}
+      "@<b>_token": {type: string}
`

func TestAReviewShowsTheLintThatItsChangeBringsIn(t *testing.T) {
	before, after := parseDiff(t, "lint", bringsIn, schema.Options{})
	r := compare(t, before, after, gen.Options{Languages: []string{"nodejs"}})
	if len(r.Lint) != 1 || r.Lint[0].Fails || r.Bump != "minor" {
		t.Fatalf("%+v", r)
	}
	for _, format := range formats {
		out := write(t, r, format)
		if strings.Contains(out, r.Lint[0].ID) == (format == review.Changelog) {
			t.Errorf("%s:\n%s", format, out)
		}
		if format == review.HTML && strings.Contains(out, "<b>_token") {
			t.Errorf("a name becomes markup in\n%s", out)
		}
	}
	for policy, want := range map[*review.Policy]bool{
		{Bump: "patch"}: false, {FailOn: review.MayBreak}: false,
		{Levels: map[string]review.Level{"credential-not-secret": review.MayBreak}}:              false,
		{Levels: map[string]review.Level{"credential-not-secret": review.Breaks}, Bump: "major"}: true,
	} {
		if got := apply(t, r, *policy).Lint[0].Fails; got != want {
			t.Errorf("with %+v it fails: %t", policy, got)
		}
	}
}

func TestLintFitsOneComment(t *testing.T) {
	text := "name: p\nversion: 1.0.0\nresources:\n"
	for i := range 2000 {
		text += fmt.Sprintf("  p:index:Box%d: {inputProperties: {password: {type: string}}}\n", i)
	}
	pkg := parse(t, "p.yaml", text, schema.Options{})
	for _, r := range []*review.Report{lintOf(t, "p.yaml", text), compare(t, nil, pkg, gen.Options{})} {
		if out := write(t, r, review.Markdown); len(out) > 65_536 || !strings.Contains(out, "more left out") || len(r.Lint) != 2000 {
			t.Errorf("%d findings take %d bytes", len(r.Lint), len(out))
		}
	}
}
