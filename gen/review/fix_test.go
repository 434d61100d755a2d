package review_test

import (
	"slices"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
)

func withKept(t *testing.T, pkg *schema.Package, entry schema.Kept) *schema.Package {
	t.Helper()
	pkg, err := pkg.WithKept([]schema.Kept{entry})
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

// Go's entry alone would not save the enum, which loses its name in the other languages too.
func TestFixWritesOnlyEntriesThatAvoidAFinding(t *testing.T) {
	r := compareDiff(t, ` resources:
   p:index:Box:
     inputProperties: {grade: {$ref: "#/types/p:index:Grade"}}
     properties: {note: {type: string}}
+    required: [note]
+  p:index:Grade: {}
 types: {"p:index:Grade": {type: string, enum: [{value: low}]}}
`)
	_, fixed := r.Fix()
	if want := []string{"optional resource p:index:Box note"}; !slices.Equal(r.Keep, want) || len(fixed.Failing(review.Breaks)) != 1 {
		t.Errorf("got %q, and then %+v", r.Keep, fixed.Changes)
	}
}

// A patch has shipped the output as required in Node.js, and an entry would make it optional in every language.
func TestFixWritesNoEntryThatDoesHarm(t *testing.T) {
	patch := schema.Patch{Language: "nodejs", Name: "patch.json", Text: []byte(`[{"op": "add", "path": "/resources/p:index:Box/required/-", "value": "note"}]`)}
	before, after := parseDiff(t, "harm", ` resources:
   p:index:Box:
     properties: {note: {type: string}, size: {type: integer}}
-    required: []
+    required: [note, size]
`, schema.Options{Patches: []schema.Patch{patch}})
	if got, want := compare(t, before, after, gen.Options{}).Keep, []string{"optional resource p:index:Box size"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnEntryHidesNothingFromDeployedResources(t *testing.T) {
	before, after := parseDiff(t, "held", ` resources:
   p:index:Box:
     inputProperties: {note: {type: string}}
     properties: {note: {type: string}}
-    required: [note]
`, schema.Options{})
	entry := schema.Kept{Kind: "resource", Token: "p:index:Box", Property: "note"}
	got := findings(compare(t, withKept(t, before, entry), withKept(t, after, entry), gen.Options{}))
	if want := "output-became-optional p:index:Box.note [none none none may-break]\nbump minor\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
