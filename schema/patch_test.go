package schema_test

import (
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

const patchedYAML = `name: shed
version: 1.0.0
types:
  shed:store/Size:Size:
    type: string
    enum:
      - {value: small}
      - {value: medium}
      - {value: large}
resources:
  shed:index:Box:
    inputProperties:
      size: {$ref: "#/types/shed:store/Size:Size"}
      label: {type: string}
`

func patch(t *testing.T, name, text string) (*schema.Package, error) {
	t.Helper()
	return schema.Parse("schema.yaml", []byte(patchedYAML), schema.Options{Patches: []schema.Patch{{Language: "nodejs", Name: name, Text: []byte(text)}}})
}

func TestPatchedPositionsLeadToTheSchemaOrThePatch(t *testing.T) {
	pkg, err := patch(t, "patch.json", `[
{"op": "remove", "path": "/types/shed:store~1Size:Size/enum/0"},
{"op": "add", "path": "/types/shed:store~1Size:Size/enum/-", "value": {"value": "huge"}},
{"op": "add", "path": "/types/shed:store~1Size:Size/enum/0", "value": {"value": "tiny"}},
{"op": "add", "path": "/types/shed:store~1Size:Size/enum/-", "value": {"value": "vast"}},
{"op": "move", "from": "/resources/shed:index:Box/inputProperties/label", "path": "/resources/shed:index:Box/inputProperties/tag"},
{"op": "add", "path": "/resources/shed:index:Box/inputProperties/lid", "value": {"type": "boolean"}}
]`)
	if err != nil {
		t.Fatal(err)
	}
	if pkg.For("python") != pkg || len(pkg.Enums[0].Values) != 3 {
		t.Error("the patch reached another language")
	}
	var got []string
	note := func(name any, pos schema.Pos) {
		got = append(got, name.(string)+" "+pos.String()[:strings.LastIndex(pos.String(), ":")])
	}
	for _, member := range pkg.For("nodejs").Enums[0].Values {
		note(member.Value, member.Pos)
	}
	for _, input := range pkg.For("nodejs").Resources[0].Inputs {
		note(input.Name, input.Pos)
	}
	want := "tiny patch.json:4, medium schema.yaml:8, large schema.yaml:9, huge patch.json:3, vast patch.json:5, " +
		"lid patch.json:7, size schema.yaml:13, tag patch.json:6"
	if strings.Join(got, ", ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, ", "), want)
	}
}

func TestPatchErrors(t *testing.T) {
	for text, want := range map[string]string{
		`{"op": "add"}`:                                "p:1:1: a patch is a list of operations",
		`[{"op": "remove", "path": "/types"},]`:        "trailing comma",
		`[{"op": "append", "path": "/x", "value": 1}]`: "p:1:2: this is not an operation",
		`[{"op": "add", "path": "/x"}]`:                "p:1:2: this is not an operation",
		`[null, 3]`:                                    "p:1:8: this is not an operation",
		`[{"op": "remove", "path": "types"}]`:          `p:1:27: a path starts with "/"`,
		"- {op: test, path: /name, value: barn}":       "p:1:3: this test fails",
		"- {op: replace, path: /name, value: shed}\n- {op: remove, path: /tipes}\n- {op: remove, path: /x}": "p:2:22: schema.yaml has no \"tipes\" at /\n  2 | - {op: remove, path: /tipes}\n  did you mean \"types\"?",
		"- {op: add, path: '/types/shed:store/Size:Size/enum/-', value: 1}":                                 `write the "/" inside a token as "~1"`,
		"- {op: copy, from: /nothing, path: /description}":                                                  `p:1:20: schema.yaml has no "nothing"`,
		"- {op: remove, path: /types}":                                                                      `schema.yaml:13:20: type "shed:store/Size:Size" is not defined, once p is applied`,
		"- op: add\n  path: /resources/shed:index:Box/inputProperties/lid\n  value:\n    type: bool":        "p:4:11: ",
		"- {op: replace, path: /resources/shed:index:Box/inputProperties/label/type, value: text}":          "p:1:84: ",
		"- {op: replace, path: /version, value: 2.0.0}":                                                     "cannot change the package's name or version",
		"- {op: replace, path: '', value: null}\n- {op: add, path: /a, value: 1}":                           "p:",
		"- {op: replace, path: '', value: []}":                                                              "p:1:34: ",
	} {
		if _, err := patch(t, "p", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v\nwant %s", text, err, want)
		}
	}
}

func TestAPatchedYAMLSchemaNeedsNoQuotesAroundText(t *testing.T) {
	pkg, err := patch(t, "p.yaml", "- {op: add, path: /description, value: 2024}")
	if err != nil || pkg.For("nodejs").Description != "2024" {
		t.Errorf("got %v", err)
	}
}
