package schema

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"
)

const unpatched = ` {"a": {"b": [1, 2.0, null], "c/d": "x", "e~f": {}}, "g": [[], {"h": true}], "": 0} `

func patchText(document, patch string) (string, Diagnostics) {
	patched, problems := (&source{name: "d", text: document, json: document}).patchedBy(&source{name: "p", text: patch, json: patch})
	if problems != nil {
		return "", problems
	}
	return patched.json, nil
}

func isSameJSON(a, b string) bool {
	var x, y any
	return json.Unmarshal([]byte(a), &x) == nil && json.Unmarshal([]byte(b), &y) == nil && reflect.DeepEqual(x, y)
}

// operations say what becomes of unpatched: a part of it is replaced, or there is an error.
var operations = []struct{ patch, part, becomes, err string }{
	{patch: `{"op": "test", "path": "/a/b", "value": [1.0, 2, null]}`},
	{patch: `{"op": "test", "path": "/a/b/0", "value": 10e-1}`},
	{patch: `{"op": "test", "path": "/", "value": -0}`},
	{patch: `{"op": "test", "path": "/a/b/2", "value": null}`},
	{patch: `{"op": "test", "path": "/a", "value": {"e~f": {}, "c/d": "\u0078", "b": [1, 2, null]}, "comment": 1}`},
	{patch: `{"op": "move", "from": "/a", "path": "/a"}`},
	{patch: `{"op": "test", "path": "/a/b", "value": [null, 2, 1]}`, err: "this test fails"},
	{patch: `{"op": "test", "path": "/a/b/0", "value": "1"}`, err: "this test fails"},
	{patch: `{"op": "test", "path": "/nothing", "value": null}`, err: "this test fails"},
	{patch: `{"op": "test", "path": "/nothing"}`, err: "not an operation"},
	{patch: `{"op": "add", "path": "/a/b/3", "value": null}`, part: "null]", becomes: "null, null]"},
	{patch: `{"op": "add", "path": "/a/b/4", "value": 1}`, err: `d has no "4" at /a/b`},
	{patch: `{"op": "add", "path": "/a/b/-1", "value": 1}`, err: `d has no "-1"`},
	{patch: `{"op": "add", "path": "/a/e~0f/-", "value": 1}`, part: "{}", becomes: `{"-": 1}`},
	{patch: `{"op": "add", "path": "/a/c~1d/x", "value": 1}`, err: `d has no "x" at /a/c~1d`},
	{patch: `{"op": "add", "path": "/a/e~f", "value": 1}`, err: `write "~" as "~0"`},
	{patch: `{"op": "add", "path": null, "value": 1}`, err: "not an operation"},
	{patch: `{"op": "add", "op": "remove", "path": "/a"}`, err: "duplicate key"},
	{patch: `{"op": "remove", "path": "/a/b/01"}`, err: "without leading zeros"},
	{patch: `{"op": "remove", "path": "/a/b/+1"}`, err: `d has no "+1"`},
	{patch: `{"op": "remove", "path": "/a/b/-"}`, err: `d has no "-"`},
	{patch: `{"op": "remove", "path": ""}`, err: "cannot be removed"},
	{patch: `{"op": "remove", "path": "/"}, {"op": "add", "path": "/", "value": 5}`, part: `"": 0`, becomes: `"": 5`},
	{patch: `{"op": "replace", "path": "/a/x", "value": 1}`, err: `d has no "x" at /a`},
	{patch: `{"op": "replace", "path": "/a/b/-", "value": 1}`, err: `d has no "-"`},
	{patch: `{"op": "move", "from": "/a/b/0", "path": "/a/b/2"}`, part: "1, 2.0, null", becomes: "2, null, 1"},
	{patch: `{"op": "move", "from": "/g/0", "path": "/g/0/x"}`, err: "into itself"},
	{patch: `{"op": "copy", "from": "x/a", "path": "/y"}`, err: `starts with "/"`},
	{patch: `{"op": "copy", "from": "/g/1", "path": "/g/0/-"}, {"op": "remove", "path": "/g/0/0/h"}`, part: "[]", becomes: "[{}]"},
}

func TestOperationsFollowTheRFC(t *testing.T) {
	for _, tt := range operations {
		got, problems := patchText(unpatched, "["+tt.patch+"]")
		if tt.err != "" && !strings.Contains(fmt.Sprint(problems), tt.err) {
			t.Errorf("%s\ngave %s %v\nwant %s", tt.patch, got, problems, tt.err)
		} else if want := strings.Replace(unpatched, tt.part, tt.becomes, 1); tt.err == "" && !isSameJSON(got, want) {
			t.Errorf("%s\ngave %s %v\nwant %s", tt.patch, got, problems, want)
		}
	}
}

func TestPatchLimits(t *testing.T) {
	for want, op := range map[string]string{
		"copies more than the limit of 16 MiB":     strings.Repeat(`{"op": "copy", "from": "/g", "path": "/g/-"},`, 23),
		"nested deeper than the limit":             strings.Repeat(`{"op": "copy", "from": "/g", "path": "/g/0"}, {"op": "remove", "path": "/g/1"},`, 70),
		"more than the limit of 100000 operations": strings.Repeat(`0,`, maxOperations),
	} {
		if _, problems := patchText(unpatched, "["+op+`{"op": "remove", "path": "/a"}]`); !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}

// The other implementation departs from the RFC in tests and in what it refuses, so it is given only the edits that we take.
func TestEditsAgreeWithAnotherImplementation(t *testing.T) {
	path := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"/a", "/b", "/g", "/0", "/1", "/-", "/e~0f"}), 1, 3), func(parts []string) string { return strings.Join(parts, "") })
	edit := rapid.Custom(func(t *rapid.T) string {
		return fmt.Sprintf(`{"op": %q, "path": %q, "from": %q, "value": %s}`, rapid.SampledFrom(operationKinds[:5]).Draw(t, "op"),
			path.Draw(t, "path"), path.Draw(t, "from"), rapid.SampledFrom([]string{"1", `[1, [2]]`, `{"a": {"b": []}}`}).Draw(t, "value"))
	})
	applied := 0
	for seed := range 50 {
		var taken []string
		for _, op := range rapid.SliceOfN(edit, 100, 100).Example(seed) {
			patch := "[" + strings.Join(append(taken, op), ",") + "]"
			got, problems := patchText(unpatched, patch)
			if problems != nil {
				continue
			}
			taken, applied = append(taken, op), applied+1
			theirs, _ := jsonpatch.DecodePatch([]byte(patch))
			if want, err := theirs.Apply([]byte(unpatched)); err != nil || !isSameJSON(got, string(want)) {
				t.Fatalf("%s\ngave %s\nwant %s %v", patch, got, want, err)
			}
		}
	}
	if applied < 300 {
		t.Errorf("only %d edits applied", applied)
	}
}

// FuzzPatch wants an error with a place, or JSON of which each byte leads to a place in one of the two files.
func FuzzPatch(f *testing.F) {
	for _, tt := range operations {
		f.Add("[" + tt.patch + "]")
	}
	f.Fuzz(func(t *testing.T, patch string) {
		original := &source{name: "d", text: unpatched, json: unpatched}
		patched, problems := original.patchedBy(&source{name: "p", text: patch, json: patch})
		for _, d := range problems {
			if d.Pos.File() != "p" || d.String() == "" {
				t.Fatalf("no place for %q", d.Message)
			}
		}
		if problems != nil {
			return
		}
		if problems := patched.checkSyntax(); problems != nil && !strings.Contains(problems[0].Message, "deeper") {
			t.Fatalf("%s: %v", patched.json, problems)
		}
		for offset := range min(len(patched.json), 2000) {
			if line, _ := patched.pos(offset).LineColumn(); line < 1 {
				t.Fatalf("%s: no place for byte %d", patched.json, offset)
			}
		}
	})
}
