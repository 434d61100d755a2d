package schema_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

func parse(t *testing.T, text string, opts schema.Options) *schema.Package {
	t.Helper()
	pkg, err := schema.Parse("schema", []byte(text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %#v, want %#v", what, got, want)
	}
}

func describe(properties []*schema.Property) string {
	var parts []string
	for _, p := range properties {
		part := p.Name + ":" + p.Type.String()
		if p.Type.Plain {
			part += " plain"
		}
		if p.Required {
			part += " required"
		}
		if p.Default != nil {
			part += fmt.Sprintf(" = %T(%v)", p.Default, p.Default)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

func TestWhatRealSchemasContain(t *testing.T) {
	pkg := parse(t, `{
		"resources": {"shed:store/box:Box": {
			"InputProperties": {
				"slashless": {"$ref": "#types/shed:store/box:Box"},
				"escaped": {"type": "object", "$ref": "#/types/shed:store%2Fbox:Box"},
				"peer": {"$ref": "/shed/v1.0.0/schema.json#/resources/shed:store/box:Box", "plain": true},
				"labels": {"type": "object", "description": null},
				"kind": {"oneOf": [{"type": "string"}, {"$ref": "#/types/shed:store/kind:Kind"}]}
			},
			"requiredInputs": ["peer"],
			"aliases": ["shed:index:Crate", {"type": "shed:index:Chest"}, {}]
		}},
		"types": {"shed:store/box:Box": {"type": "object"}},
		"provider": {"properties": {"zone": {"type": "string"}, "retries": {"type": "integer"}}},
		"meta": {"moduleFormat": "(.*)(?:/[^/]*)"}, "version": "v1.0.0", "name": "shed"
	}`, schema.Options{})
	box := pkg.Resource("shed:store/box:Box")
	equal(t, "version", pkg.Version, "1.0.0")
	equal(t, "module and name", box.Module+" "+box.Name, "store Box")
	equal(t, "inputs", describe(box.Inputs),
		"escaped:shed:store/box:Box, kind:string, labels:map<string>, peer:shed:store/box:Box plain required, slashless:shed:store/box:Box")
	equal(t, "two spellings are one type", box.Inputs[0].Type == box.Inputs[4].Type, true)
	equal(t, "the type, not the resource", box.Inputs[0].Type.Object == pkg.Object(box.Token), true)
	equal(t, "the resource, not the type", box.Inputs[3].Type.Resource == box, true)
	equal(t, "aliases", box.Aliases, []string{"shed:index:Crate", "shed:index:Chest"})
	equal(t, "provider outputs", describe(pkg.Provider.Outputs), "zone:string")
	equal(t, "encoded outputs", describe(pkg.Provider.EncodedOutputs), "retries:integer")
	equal(t, "position", box.Inputs[3].Pos.String(), "schema:6:5")
	equal(t, "warnings", len(pkg.Warnings), 1)
}

func TestDefaultsTakeTheirPropertysType(t *testing.T) {
	pkg := parse(t, `
name: shed
types:
  shed:index:Step: {type: integer, enum: [{value: 0x10, name: 16}]}
config:
  variables:
    a: {type: integer, default: 2.0}
    b: {type: number, default: 2}
    c: {type: boolean, default: false}
    d: {type: string, default: 2024-01-02}
    e: {$ref: "#/types/shed:index:Step", default: 16}
    f: {oneOf: [{type: string}, {type: integer}], default: 0}
    g: {type: number, oneOf: [{type: integer}, {type: number}], default: 1}
`, schema.Options{})
	equal(t, "config", describe(pkg.Config.Properties), "a:integer = int64(2), b:number = float64(2), c:boolean = bool(false), "+
		"d:string = string(2024-01-02), e:shed:index:Step = int64(16), f:string | integer = int64(0), g:integer | number = float64(1)")
	equal(t, "enum member", fmt.Sprint(pkg.Enums[0].Values[0].Name, " ", pkg.Enums[0].Values[0].Value), "16 16")
}

func TestFunctionResults(t *testing.T) {
	pkg := parse(t, `
name: shed
resources:
  shed:index:Box: {methods: {open: "shed:index:Box/open"}}
functions:
  shed:index:nothing: {outputs: {}}
  shed:index:labels: {outputs: {type: object}, plain: false}
  shed:index:sum:
    inputs: {properties: {a: {type: number}, b: {type: number}}, required: [a]}
    multiArgumentInputs: [b, a]
    outputs: {type: number}
  shed:index:Box/open:
    inputs: {properties: {__self__: {$ref: "#/resources/shed:index:Box"}}}
    outputs: {plain: true, properties: {}}
`, schema.Options{})
	labels, sum, open := pkg.Function("shed:index:labels"), pkg.Function("shed:index:sum"), pkg.Function("shed:index:Box/open")
	equal(t, "no result", pkg.Function("shed:index:nothing").Returns, nil)
	equal(t, "a map", fmt.Sprint(labels.Returns, labels.Result() == nil, labels.OutputOnly), "map<string> true true")
	equal(t, "arguments", describe(sum.Inputs.Properties), "b:number, a:number required")
	equal(t, "inline result", fmt.Sprint(open.Result().Token, " ", open.Returns.Plain), "shed:index:Box/openResult true")
	equal(t, "receiver", open.Receiver.Methods[0].Function == open, true)
}

func TestOverlaysMaySupplyAType(t *testing.T) {
	pkg := parse(t, `{"name": "shed", "config": {"variables": {"zone": {"type": "string", "$ref": "#/types/shed:geo:Zone"}}}}`,
		schema.Options{AllowUndefined: true})
	zone := pkg.Config.Properties[0].Type
	equal(t, "type", fmt.Sprint(zone.Kind, " ", zone.Opaque.Module, " ", zone.Opaque.Name, " ", zone.Elem), "opaque geo Zone string")
	equal(t, "warning", pkg.Warnings[0].Message, `type "shed:geo:Zone" is not defined, so an overlay has to supply it`)
}

func TestOtherPackages(t *testing.T) {
	refs := t.TempDir()
	for _, name := range []string{"barn-1.0.0", "barn-1.9.0", "barn-1.10.0", "barn-2.0.0", "barn-door-3.0.0"} {
		// Each refers back to the root, and to a package that is nowhere.
		text := `{"name": "barn", "types": {"barn:index:Door": {"type": "object", "properties": {
			"shed": {"$ref": "/shed/v1.0.0/schema.json#/provider"}, "mill": {"$ref": "/mill/v1.0.0/schema.json#/provider"}}}}}`
		if err := os.WriteFile(filepath.Join(refs, name+".json"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for asked, want := range map[string]string{"1.9.0": "1.9.0 0", "1": "1.0.0 0", "1.5.0": "1.10.0 1"} {
		pkg := parse(t, `{"name": "shed", "config": {"variables": {"door": {"$ref": "/barn/v`+asked+`/schema.json#/types/barn:index:Door"}}}}`,
			schema.Options{Refs: refs})
		door := pkg.Config.Properties[0].Type.Object
		equal(t, "version and warnings for "+asked, fmt.Sprint(door.Package.Version, " ", len(pkg.Warnings)), want)
		equal(t, "imports", len(pkg.Imports) == 1 && pkg.Imports[0] == door.Package, true)
		equal(t, "the reference back", door.Properties[1].Type.Resource == pkg.Provider, true)
	}
}

func TestLanguageOptions(t *testing.T) {
	pkg := parse(t, `{"name": "shed", "language": {"python": {
		"PackageName": "shed", "pyproject": {"enabled": true}, "requires": {"a": 1}, "readmee": ""}}}`, schema.Options{})
	var opts struct {
		PackageName string            `json:"packageName"`
		Readme      string            `json:"readme"`
		Requires    map[string]string `json:"requires"`
		Pyproject   struct {
			Enabled bool `json:"enabled"`
		} `json:"pyproject"`
	}
	problems := pkg.Language.Decode("python", &opts)
	equal(t, "options", fmt.Sprint(opts.PackageName, " ", opts.Pyproject.Enabled), "shed true")
	equal(t, "error", problems[0].Message, "language.python.requires must be an object in which each value is a string")
	equal(t, "warning", problems[1].Message+"; "+problems[1].Hint, `unknown key "readmee" is ignored; did you mean "readme"?`)
	equal(t, "position", pkg.Language.Pos("python", "pyproject").String(), "schema:2:39")
	equal(t, "another language", pkg.Language.Decode("go", &opts), nil)
}
