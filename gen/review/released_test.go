package review_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// firstRelease returns a file of testdata/formats/review-1. Its accept list and its report are as commit
// 802e528 made them, for a pair of schemas in which findings have since merged and changed their rules.
func firstRelease(t *testing.T, name string) string {
	t.Helper()
	return testkit.ReadFile(t, testkit.Path("testdata", "formats", "review-1", name))
}

func reviewFirstRelease(t *testing.T) *review.Report {
	t.Helper()
	return reviewWithList(t, firstRelease(t, "accept.txt"))
}

func reviewWithList(t *testing.T, list string) *review.Report {
	t.Helper()
	load := func(name string) *schema.Package { return parse(t, name, firstRelease(t, name), schema.Options{}) }
	r := compare(t, load("old.yaml"), load("new.yaml"), gen.Options{})
	r.Accept(parseAccepted(t, list))
	return r
}

// The sample is as commit 32bb4a8 wrote it, with --update-accept, for the same pair of schemas.
func TestSecondAcceptListStillAccepts(t *testing.T) {
	r := reviewWithList(t, testkit.ReadFile(t, testkit.Path("testdata", "formats", "accept-2", "accept.txt")))
	if failing := r.Failing(review.Breaks); len(failing) > 0 || len(r.Unmatched) > 0 {
		t.Errorf("not accepted: %+v\nunmatched: %+v", failing, r.Unmatched)
	}
}

func TestFormerIDsCountOnlyInAListOfVersion1(t *testing.T) {
	r := reviewWithList(t, strings.Replace(firstRelease(t, "accept.txt"), "version 1", "version 2", 1))
	if len(r.Failing(review.MayBreak)) == 0 || len(r.Unmatched) < 2 {
		t.Errorf("the ids of version 1 still accept: %+v", r.Unmatched)
	}
}

func TestAListKeepsWhatItAcceptsWhenItBecomesVersion2(t *testing.T) {
	const secret = "c7bdd85c6e42 may-break or not, we want this secret-removed.\n"
	list := strings.NewReplacer(secret, "", "5616780ca27e", "# 5616780ca27e").Replace(firstRelease(t, "accept.txt"))
	gate := review.Policy{FailOn: review.MayBreak}
	updated := update(t, apply(t, reviewWithList(t, ""), gate), list, true)
	before, after := reviewWithList(t, list), reviewWithList(t, updated)
	if !strings.HasPrefix(updated, "version 2\n") || len(after.Failing(review.MayBreak)) > 0 || len(after.Unmatched) > 0 {
		t.Fatalf("the list does not accept all:\n%s", updated)
	}
	for i, c := range before.Changes {
		if c.Accepted && after.Changes[i].Reason != c.Reason {
			t.Errorf("%s has the reason %q, not %q", c.ID, after.Changes[i].Reason, c.Reason)
		}
	}
}

func TestFirstAcceptListStillAccepts(t *testing.T) {
	r := reviewFirstRelease(t)
	if failing := r.Failing(review.MayBreak); len(failing) > 0 {
		t.Errorf("not accepted: %+v", failing)
	}
	if len(r.Unmatched) != 1 || r.Unmatched[0].ID != "000000000000" {
		t.Errorf("unmatched: %+v", r.Unmatched)
	}
}

// firstReader is what a program made for version 1 of the JSON decodes: every field that it had, with its type.
type firstReader struct {
	Version                         int
	Package, OldFile, NewFile, Bump string
	Descriptions, Metadata          int
	NotChecked                      []string
	Unmatched                       []struct {
		ID, Reason string
		Line       int
	}
	Changes []firstChange
}

type firstChange struct {
	ID, Rule, Kind, Token, Property, Side string
	Line                                  int
	Summary, Detail, Risk, Advice, Reason string
	Impact                                map[string]string
	Reaches                               []string
	Declarations                          []struct {
		Language, Before, After string
		Lost                    []string
	}
	Accepted bool
}

func TestFirstReaderReadsTodaysJSON(t *testing.T) {
	var then, now firstReader
	for text, into := range map[string]*firstReader{firstRelease(t, "report.json"): &then, write(t, reviewFirstRelease(t), review.JSON): &now} {
		if err := json.Unmarshal([]byte(text), into); err != nil {
			t.Fatal(err)
		}
	}
	// The verdicts of these rules on this pair have not been corrected, so they have to read exactly as they did.
	for _, rule := range []string{"default-changed", "secret-removed"} {
		find := func(r firstReader) firstChange {
			return r.Changes[slices.IndexFunc(r.Changes, func(c firstChange) bool { return c.Rule == rule })]
		}
		if !reflect.DeepEqual(find(then), find(now)) {
			t.Errorf("got %+v\nwant %+v", find(now), find(then))
		}
	}
	if len(now.NotChecked) == 0 {
		t.Error("notChecked is empty")
	}
	then.Changes, then.NotChecked = now.Changes, now.NotChecked
	if !reflect.DeepEqual(then, now) {
		t.Errorf("got %+v\nwant %+v", now, then)
	}
}

func TestFirstJSONOpensAsAReport(t *testing.T) {
	var r review.Report
	if err := json.Unmarshal([]byte(firstRelease(t, "report.json")), &r); err != nil {
		t.Fatal(err)
	}
	if got := r.Changes[0].Impact; r.Bump != "major" || got.Deployed != review.Breaks || got.Of("go") != review.Breaks {
		t.Errorf("got %s and %+v", r.Bump, r.Changes[0])
	}
	wantText(t, write(t, &r, review.Markdown), r.Changes[0].ID)
}
