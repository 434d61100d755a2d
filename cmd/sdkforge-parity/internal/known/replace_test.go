package known

import (
	"testing"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
	"github.com/sdkforge/sdkforge/schema"
)

const replacing = `{"name": "shed",
	"types": {"shed:index:Slat": {"type": "object", "properties": {
		"wood": {"type": "string", "replaceOnChanges": true}, "e*": {"type": "string", "replaceOnChanges": true}}}},
	"resources": {"shed:index:Box": {"properties": {
		"rows": {"type": "array", "items": {"type": "array", "items": {"$ref": "#/types/shed:index:Slat"}}},
		"sides": {"type": "object", "additionalProperties": {"type": "array", "items": {"$ref": "#/types/shed:index:Slat"}}},
		"a.b": {"$ref": "#/types/shed:index:Slat"},
		"tags": {"type": "array", "items": {"type": "array", "items": {"type": "string"}}, "replaceOnChanges": true}}}}}`

func TestReplacePaths(t *testing.T) {
	pkg, err := schema.Parse("schema.json", []byte(replacing), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for pulumi, want := range map[string]string{
		`["given", "rows[*].wood"]`: `["given", "rows[*][*].wood"]`,
		`["sides.*.wood"]`:          `["sides.*[*].wood"]`,
		`["a.b.e*", "a.b.wood"]`:    `["[\"a.b\"].wood", "[\"a.b\"][\"e*\"]"]`,
		`["tags[*]"]`:               `["tags[*]"]`,
	} {
		f := Fact{Key: "create#RegisterResource.replaceOnChanges", Pulumi: pulumi, Step: &scenario.Planned{Resource: pkg.Resources[0]}}
		if got := replacePaths(f).String(); got != want {
			t.Errorf("for %s, the rule expects %s, want %s", pulumi, got, want)
		}
	}
}

func TestSortUnions(t *testing.T) {
	for text, want := range map[string]string{
		"b | a | b": "a | b",
		"Input[c.B | A | List[z | y]] | Any = None":   "Any | Input[A | List[y | z] | c.B] = None",
		"settable property 'x': None | Any":           "settable property 'x': Any | None",
		"(args?: B | A) => Output<{[string]: d | c}>": "(args?: A | B) => Output<{[string]: c | d}>",
		"unbalanced] b | a":                           "unbalanced] b | a",
	} {
		if got := SortUnions(text); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}
