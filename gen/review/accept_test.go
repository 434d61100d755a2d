package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// The expected id is the start of: printf '15:became-optional14:p:index:Widget3:arn0:' | sha256sum
func TestIDDerivation(t *testing.T) {
	if got := rules.OutputBecameOptional.ID("p:index:Widget", "arn", ""); got != "5e701ae5aebf" {
		t.Errorf("got %s", got)
	}
}

// TestIDsArePinned has no switch to update it: users have these ids in their accept lists.
// A new case adds its lines to ids.txt, and no line there may change.
func TestIDsArePinned(t *testing.T) {
	pinned := strings.Split(strings.TrimSpace(sdktest.ReadFile(t, sdktest.Path("testdata", "review", "ids.txt"))), "\n")
	for _, c := range loadCases(t) {
		for _, change := range c.report.Changes {
			line := fmt.Sprint(change.ID, " ", c.name)
			if i := slices.Index(pinned, line); i >= 0 {
				pinned = slices.Delete(pinned, i, i+1)
			} else {
				t.Errorf("not pinned: %s", line)
			}
		}
	}
	if len(pinned) > 0 {
		t.Errorf("no longer found: %q", pinned)
	}
}

func TestIDsIgnoreEverythingElse(t *testing.T) {
	const diff = ` resources:
   p:index:Widget: {properties: {cfg: {$ref: "#/types/p:index:Cfg"}}}
   p:index:Gadget: {inputProperties: {cfg: {$ref: "#/types/p:index:Cfg"}}}
 types:
-  p:index:Cfg: {type: object, properties: {host: {type: string}}}
+  p:index:Cfg: {type: object, properties: {}}
`
	removal := func(diff string, opts gen.Options) review.Change {
		before, after := parseDiff(t, "ids", diff, schema.Options{})
		return compare(t, before, after, opts).Changes[0]
	}
	want := removal(diff, gen.Options{})
	subset := removal(diff, gen.Options{Only: []string{"Widget"}, Languages: []string{"go"}})
	if subset.ID != want.ID || subset.Rule == want.Rule {
		t.Errorf("--only should keep the id and change the rule: %+v and %+v", subset, want)
	}
	if moved := removal(" description: One line more.\n"+diff, gen.Options{}); moved.ID != want.ID || moved.Line != want.Line+1 {
		t.Errorf("a line above should keep the id and change the line: %+v and %+v", moved, want)
	}
}

func TestParseAccepted(t *testing.T) {
	list, err := review.ParseAccepted("a.txt", []byte("\uFEFF# Breaks.\r\nversion 1\r\n\r\n  0123456789ab\tNever  worked. #12\r\n"))
	if want := []review.Acceptance{{ID: "0123456789ab", Reason: "Never worked. #12", Line: 4}}; err != nil || !slices.Equal(list, want) {
		t.Errorf("got %v, %v", list, err)
	}
	for text, want := range map[string]string{
		"version 2\n":                      `a.txt:1:1: the list has version "2"`,
		"\n0123456789ab\n":                 "a.txt:2:1: 0123456789ab needs a reason",
		"0123456789 short\n":               `a.txt:1:1: "0123456789" is not an id`,
		"0123456789ab a\n0123456789ab b\n": "a.txt:2:1: 0123456789ab is already accepted on line 1",
		"\xff\xfe0\x001\x00":               "a.txt:1:1: an accept list has to be UTF-8",
	} {
		if _, err := review.ParseAccepted("a.txt", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
