package reach

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

func load(t *testing.T, text string) *schema.Package {
	t.Helper()
	pkg, err := schema.Parse("shed.yaml", []byte(text), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

const shed = `
name: shed
config: {variables: {zone: {$ref: "#/types/shed:index:Zone"}}}
types:
  shed:index:Zone: {type: string, enum: [{value: north}]}
  shed:index:Lock:
    type: object
    properties:
      code: {type: string, secret: true, replaceOnChanges: true}
      tries: {type: integer, default: 0}
  shed:index:Lid: {type: object, properties: {lock: {$ref: "#/types/shed:index:Lock"}, inner: {$ref: "#/types/shed:index:Lid"}}}
  shed:index:Shelf:
    type: object
    properties:
      a.b: {type: array, items: {type: object, additionalProperties: {$ref: "#/types/shed:index:Lock"}}}
  shed:index:Label: {type: object, properties: {text: {type: string}}}
resources:
  shed:store:Box:
    properties:
      lid: {$ref: "#/types/shed:index:Lid"}
      shelf: {$ref: "#/types/shed:index:Shelf"}
      tags: {type: array, items: {type: string}, replaceOnChanges: true}
  shed:store/cold:Rack:
    properties: {label: {$ref: "#/types/shed:index:Label"}}
    methods: {first: "shed:store/cold:Rack/first"}
functions:
  shed:index:getBox: {outputs: {$ref: "#/types/shed:index:Lock"}}
  shed:store/cold:Rack/first:
    inputs: {properties: {__self__: {$ref: "#/resources/shed:store/cold:Rack"}}}
`

func TestFacts(t *testing.T) {
	pkg := load(t, shed)
	facts := NewFacts(pkg)
	var got []string
	for _, o := range pkg.Objects {
		got = append(got, fmt.Sprint(o.Name, " ", facts.HasDefaults(o), facts.HasSecrets(&schema.Type{Kind: schema.KindObject, Object: o})))
	}
	if want := []string{"Label false false", "Lid true true", "Lock true true", "Shelf false true"}; !slices.Equal(got, want) {
		t.Errorf("defaults and secrets: got %q", got)
	}
	var problems schema.Diagnostics
	got = facts.ReplacePaths(pkg.Resource("shed:store:Box"), &problems)
	if want := []string{"lid.lock.code", `shelf["a.b"][*].*.code`, "tags[*]"}; !slices.Equal(got, want) || problems != nil {
		t.Errorf("replace paths: got %q, %v", got, problems)
	}
}

func TestTooManyReplacePathsIsAnError(t *testing.T) {
	text := "name: shed\nresources:\n  shed:index:Box: {properties: {a: {$ref: '#/types/shed:index:T0'}}}\ntypes:\n"
	for i := range 50 {
		text += fmt.Sprintf("  shed:index:T%d: {type: object, properties: {l: &r%[1]d {$ref: '#/types/shed:index:T%[2]d'}, r: *r%[1]d}}\n", i, i+1)
	}
	pkg := load(t, text+"  shed:index:T50: {type: object, properties: {x: {type: string, replaceOnChanges: true}}}\n")
	var problems schema.Diagnostics
	if paths := NewFacts(pkg).ReplacePaths(pkg.Resources[0], &problems); paths != nil || !problems.HasErrors() {
		t.Errorf("got %d paths and %v", len(paths), problems)
	}
}

func TestSelect(t *testing.T) {
	pkg := load(t, shed)
	const box, rack = "Box Lid Lock Shelf Zone config shed", "Label Rack Rack/first Rack/firstArgs Zone config shed"
	for pattern, want := range map[string]string{
		"shed:store:Box": box, "Box": box, "store.Box": box, "store/B?x": box,
		"store.cold.*": rack, "*/first": rack,
		"get*": "Lock Zone config getBox shed",
		"Lid":  "Lid Lock Zone config shed", "shed:index:Label": "Label Zone config shed", "config": "Zone config shed",
	} {
		var got []string
		for def := range Select(pkg, []string{pattern}) {
			got = append(got, def.Name)
		}
		if slices.Sort(got); strings.Join(got, " ") != want {
			t.Errorf("%s: got %s, want %s", pattern, got, want)
		}
	}
}
