package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
)

// mixed has one change for each thing that a policy can tell apart. Their names say what they are.
const mixed = ` resources:
   p:index:Stable:
     inputProperties:
       shared: {$ref: "#/types/p:preview:Shared"}
       relaxed: {type: string}
-      removed: {type: string}
-      deprecated: {type: boolean, deprecationMessage: Gone soon.}
-      retyped: {type: string, deprecationMessage: Gone soon.}
+      retyped: {type: integer, deprecationMessage: Gone soon.}
-      default: {type: integer, default: 1}
+      default: {type: integer, default: 2}
+      added: {type: number}
     properties: {relaxed: {type: string}}
-    requiredInputs: [relaxed]
-    required: [relaxed]
   p:preview:Draft:
     inputProperties: {shared: {$ref: "#/types/p:preview:Shared"}, own: {$ref: "#/types/p:index:Own"}}
-    properties: {draft: {type: string}}
 types:
-  p:preview:Shared: {type: object, properties: {inShared: {type: string}}}
+  p:preview:Shared: {type: object}
-  p:index:Own: {type: object, properties: {inOwn: {type: string}}}
+  p:index:Own: {type: object}
`

func compareDiff(t *testing.T, diff string) *review.Report {
	t.Helper()
	before, after := parseDiff(t, "p", diff, schema.Options{})
	return compare(t, before, after, gen.Options{})
}

func apply(t *testing.T, r *review.Report, p review.Policy) *review.Report {
	t.Helper()
	if err := r.Apply(p); err != nil {
		t.Fatal(err)
	}
	return r
}

func failures(r *review.Report) string {
	var names []string
	for _, c := range r.Changes {
		if c.Fails {
			names = append(names, c.Property)
		}
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in\n%s", part, text)
		}
	}
}

func TestPolicyChangesTheGateAndNotTheFacts(t *testing.T) {
	const breaks = "deprecated draft inOwn inShared relaxed removed retyped"
	type levels = map[string]review.Level
	r := compareDiff(t, mixed)
	facts := findings(r)
	for _, test := range []struct {
		policy review.Policy
		want   string
	}{
		{review.Policy{}, breaks},
		{review.Policy{FailOn: review.MayBreak}, "default " + breaks},
		{review.Policy{FailOn: review.Never, Bump: "patch"}, ""},
		{review.Policy{Bump: "major", FailOn: review.MayBreak}, ""},
		{review.Policy{Bump: "minor"}, breaks},
		{review.Policy{Bump: "patch"}, "added default " + breaks},
		{review.Policy{Bump: "patch", Levels: levels{"input-added": review.None}}, "default " + breaks},
		{review.Policy{AllowDeprecatedRemoval: true}, "draft inOwn inShared relaxed removed retyped"},
		{review.Policy{Ignore: []string{"preview.*"}}, "deprecated inShared relaxed removed retyped"},
		{review.Policy{Ignore: []string{"Stable", "p:preview:*"}}, ""},
		{review.Policy{Levels: levels{"input-removed": review.MayBreak}}, "draft relaxed retyped"},
		{review.Policy{Levels: levels{"input-removed": review.MayBreak}, FailOn: review.MayBreak}, "default " + breaks},
		{review.Policy{Levels: levels{"default-changed": review.Breaks, "input-added": review.Breaks}}, "added default " + breaks},
		{review.Policy{Levels: levels{"output-became-optional": review.None}}, "deprecated draft inOwn inShared removed retyped"},
		{review.Policy{Levels: levels{"output-became-optional": review.None, "input-became-optional": review.Breaks}}, breaks},
	} {
		if got := failures(apply(t, r, test.policy)); got != test.want {
			t.Errorf("%+v fails on %q, want %q", test.policy, got, test.want)
		}
		if findings(r) != facts {
			t.Errorf("%+v changed the findings to\n%s", test.policy, findings(r))
		}
	}
}

func TestEachFormatSaysWhatThePolicyLetThrough(t *testing.T) {
	r := apply(t, compareDiff(t, mixed), review.Policy{
		Ignore: []string{"preview.*"}, AllowDeprecatedRemoval: true, Levels: map[string]review.Level{"type-changed": review.MayBreak},
	})
	for _, format := range []review.Format{review.Text, review.Markdown, review.JSON, review.GitHub, review.HTML} {
		wantText(t, write(t, r, format), "ignored by the pattern preview.*", "removal after deprecation is allowed", "type-changed counts as may-break")
	}
	wantText(t, write(t, r, review.Text), "The gate fails on 3 changes (the policy lets 4 changes through).")
	wantText(t, write(t, r, review.Changelog), "`preview.Draft.draft`", "`Stable.deprecated`")
}

func TestBadPolicies(t *testing.T) {
	r := compareDiff(t, mixed)
	for _, p := range []review.Policy{
		{FailOn: review.None}, {Bump: "huge"}, {Levels: map[string]review.Level{"removed": review.None}},
		{Levels: map[string]review.Level{"input-removed": review.Never}},
	} {
		if r.Apply(p) == nil {
			t.Errorf("%+v was applied", p)
		}
	}
	wantText(t, fmt.Sprint(r.CheckPattern("previw.*")), `did you mean "preview.*"?`)
	if err := r.CheckPattern("preview.*"); err != nil {
		t.Error(err)
	}
}
