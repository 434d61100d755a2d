package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// The expected id is the start of: printf '15:became-optional14:p:index:Widget3:arn0:' | sha256sum
func TestIDDerivation(t *testing.T) {
	if got := rules.OutputBecameOptional.ID("p:index:Widget", "arn", ""); got != "5e701ae5aebf" {
		t.Errorf("got %s", got)
	}
}

// TestIDsArePinned has no switch to update it: users have these ids in their accept lists.
// A new case adds its lines to ids.txt, and no line there may change. An id whose finding has
// merged with another, or has another rule, still has to accept it in a list of version 1.
func TestIDsArePinned(t *testing.T) {
	pinned := map[string][]review.Acceptance{}
	for line := range strings.Lines(testkit.ReadFile(t, testkit.Path("testdata", "review", "ids.txt"))) {
		id, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		pinned[name] = append(pinned[name], parseAccepted(t, "version 1\n"+id+" Pinned.")...)
	}
	for _, c := range loadCases(t) {
		for _, change := range c.report.Changes {
			if !slices.ContainsFunc(pinned[c.name], func(entry review.Acceptance) bool { return entry.ID == change.ID }) {
				t.Errorf("not pinned: %s %s", change.ID, c.name)
			}
		}
		if c.report.Accept(pinned[c.name]); len(c.report.Unmatched) > 0 {
			t.Errorf("%s: no longer found: %v", c.name, c.report.Unmatched)
		}
		delete(pinned, c.name)
	}
	if len(pinned) > 0 {
		t.Errorf("ids of no case: %v", pinned)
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
	list, err := review.ParseAccepted("a.txt", []byte("\uFEFF# Breaks.\r\nversion 2\r\n\r\n  0123456789ab\tNever  worked. #12\r\n"))
	if want := []review.Acceptance{{ID: "0123456789ab", Reason: "Never worked. #12", Line: 4}}; err != nil || !slices.Equal(list, want) {
		t.Errorf("got %v, %v", list, err)
	}
	for text, want := range map[string]string{
		"version 3\n":                      `a.txt:1:1: the list has version "3"`,
		"0123456789ab:fatal a\n":           `a.txt:1:1: "fatal" is not a level`,
		"\n0123456789ab\n":                 "a.txt:2:1: 0123456789ab needs a reason",
		"0123456789 short\n":               `a.txt:1:1: "0123456789" is not an id`,
		"0123456789ab a\n0123456789ab b\n": "a.txt:2:1: 0123456789ab is already accepted on line 1",
		"0\x001\x00":                       "a.txt:1:1: an accept list has to be UTF-8",
	} {
		if _, err := review.ParseAccepted("a.txt", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func parseAccepted(t *testing.T, text string) []review.Acceptance {
	t.Helper()
	list, err := review.ParseAccepted("a.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func update(t *testing.T, r *review.Report, list string, dropStale bool) string {
	t.Helper()
	update, err := r.UpdateAccepted("a.txt", []byte(list), " Agreed\non it. ", dropStale)
	if err != nil {
		t.Fatal(err)
	}
	return string(update.List)
}

func TestWrittenEntryCoversOnlyItsLevel(t *testing.T) {
	const diff = " resources:\n-  p:index:Saw: {}\n+  p:index:Saw: {inputProperties: {zone: {type: string, default: north%s}}}\n"
	mild := func() *review.Report {
		return apply(t, compareDiff(t, fmt.Sprintf(diff, "")), review.Policy{FailOn: review.MayBreak})
	}
	worse := func() *review.Report { return compareDiff(t, fmt.Sprintf(diff, ", replaceOnChanges: true")) }
	accepting := func(r *review.Report, list string) *review.Report {
		r.Accept(parseAccepted(t, list))
		return r
	}
	id, list := mild().Changes[0].ID, update(t, mild(), "", true)
	if want := "version 2\n\n# input-added p:index:Saw.zone\n" + id + ":may-break Agreed on it.\n"; list != want {
		t.Fatalf("got %q, want %q", list, want)
	}
	if got := failures(accepting(mild(), list)); got != "" {
		t.Errorf("the change that was accepted fails: %s", got)
	}
	r := accepting(worse(), list)
	if failures(r) != "zone" || len(r.Unmatched) > 0 {
		t.Errorf("the worse change should fail, and match: %+v", r)
	}
	wantText(t, write(t, r, review.Text), "goes only up to may-break")
	if got := failures(accepting(worse(), id+" may-break is only the reason's first word.")); got != "" {
		t.Errorf("an entry without a level should accept any: %s", got)
	}
	if got, want := update(t, worse(), list, true), strings.Replace(list, ":may-break", ":breaks", 1); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUpdateKeepsWhatPeopleWrote(t *testing.T) {
	r := compareDiff(t, " resources:\n-  p:index:Saw: {properties: {a: {type: string}, b: {type: integer}}}\n+  p:index:Saw: {}\n")
	crlf := strings.NewReplacer("\n", "\r\n", "<a>", r.Changes[0].ID, "<b>", r.Changes[1].ID).Replace
	const stale = "000000000000 By hand.\n# input-removed p:index:Axe.head\n111111111111:breaks Written.\n"
	list := crlf("\uFEFF# Ours.\nversion 1\n# output-removed is a person's note.\n" + stale + "<a>   Mine.")
	want := crlf("\uFEFF# Ours.\nversion 2\n# output-removed is a person's note.\n<a>   Mine.\n\n# output-removed p:index:Saw.b\n<b>:breaks Agreed on it.\n")
	if got := update(t, r, list, true); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if again := update(t, r, want, true); again != want {
		t.Errorf("a second update gives %q", again)
	}
	wantText(t, update(t, r, list, false), crlf(stale))
	if failures(r) != "a b" {
		t.Error("updating a list changed the report")
	}
}

func TestEitherIDAcceptsASettingThatIsWrittenTwice(t *testing.T) {
	for _, token := range []string{"config", "pulumi:providers:p"} {
		r := compareDiff(t, "-config: {variables: {port: {type: integer}}}\n-provider: {inputProperties: {port: {type: integer}}}\n")
		r.Accept([]review.Acceptance{{ID: rules.InputRemoved.ID(token, "port", ""), Reason: "Unused."}})
		if len(r.Changes) != 1 || failures(r) != "" || len(r.Unmatched) > 0 {
			t.Errorf("with the id of %s: %+v", token, r)
		}
	}
}

func TestAListInUTF16IsReadAndUpdated(t *testing.T) {
	r := compareDiff(t, " resources:\n-  p:index:Saw: {properties: {a: {type: string}, b: {type: integer}}}\n+  p:index:Saw: {}\n")
	text := "version 2\r\n" + r.Changes[0].ID + " Größe.\r\n"
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		list, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		want := "\uFEFF" + text + "\r\n# output-removed p:index:Saw.b\r\n" + r.Changes[1].ID + ":breaks Agreed on it.\r\n"
		if got := update(t, r, list, true); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnEntryCoversNoOtherCause(t *testing.T) {
	const widget = " resources:\n   p:index:Widget:\n     inputProperties: {size: {type: integer}}\n     properties: {size: {type: integer}}\n"
	const modules = " resources: {\"p:store:Box\": {}}\n-language: {go: {moduleToPackage: {store: %s}}}\n+language: {go: {moduleToPackage: {store: %s}}}\n"
	for name, diffs := range map[string][2]string{
		"the input, after its output": {widget + "+    required: [size]\n", widget + "+    required: [size]\n+    requiredInputs: [size]\n"},
		"the same option, once more":  {fmt.Sprintf(modules, "a", "b"), fmt.Sprintf(modules, "b", "c")},
	} {
		list := update(t, compareDiff(t, diffs[0]), "", true)
		first, second := compareDiff(t, diffs[0]), compareDiff(t, diffs[1])
		first.Accept(parseAccepted(t, list))
		if second.Accept(parseAccepted(t, list)); len(first.Failing(review.Breaks)) > 0 || len(second.Failing(review.Breaks)) != 1 {
			t.Errorf("%s: the list\n%saccepts %+v and %+v", name, list, first.Changes, second.Changes)
		}
		again := compareDiff(t, diffs[1])
		if again.Accept(parseAccepted(t, update(t, again, list, true))); len(again.Failing(review.Breaks))+len(again.Unmatched) > 0 {
			t.Errorf("%s: an update does not accept the second cause", name)
		}
	}
}

// The id is as the release that wrote version 2 gave it. That release showed the rename as a finding of its own.
func TestAnOptionsEntryCoversNoRename(t *testing.T) {
	const diff = `-language: {go: {generateResourceContainerTypes: true}}
+language: {go: {}}
 functions: {"p:index:getLid": {outputs: {properties: {size: {type: integer}}}}}
 resources:
   p:index:Box: {}
+  p:index:Lid: {}
`
	released := rules.OptionsChanged.ID("pulumi:providers:p", "", "language.go: generateResourceContainerTypes")
	r := compareDiff(t, diff)
	r.Accept(parseAccepted(t, "version 2\n"+released+" Nobody uses the arrays."))
	if failing := r.Failing(review.MayBreak); len(failing) != 1 || failing[0].Rule != "name-changed" || len(r.Unmatched) > 0 {
		t.Errorf("these fail: %+v", failing)
	}
}

func TestAnUpdateKeepsTheEntriesOfOtherLanguages(t *testing.T) {
	before, after := parseDiff(t, "java", "-language: {java: {basePackage: com.a}}\n+language: {java: {basePackage: com.b}}\n", schema.Options{})
	list := update(t, compare(t, before, after, gen.Options{Languages: []string{"java"}}), "", true)
	wantText(t, list, "import-changed")
	if got := update(t, compare(t, before, after, gen.Options{}), list+"000000000000 Stale.\n", true); got != list {
		t.Errorf("got %q, want %q", got, list)
	}
}

func TestReleaseNotesGiveTheReason(t *testing.T) {
	r := compareDiff(t, "-resources: {\"p:index:Saw\": {}}\n")
	r.Accept([]review.Acceptance{{ID: r.Changes[0].ID, Reason: "The API dropped @saws."}})
	wantText(t, write(t, r, review.Changelog), "  - Why: `The API dropped @saws.`\n")
}
