package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
)

const deployedDiff = ` resources:
   p:index:Box:
     inputProperties:
-      color: {type: string}
-      zone: {type: string, willReplaceOnChanges: true}
-      size: {type: string}
+      size: {type: integer}
-      key: {type: string, secret: true}
+      key: {type: string}
       shelves: {type: object, additionalProperties: {type: array, items: {$ref: "#/types/p:index:Shelf"}}}
       wood: {$ref: "#/types/p:index:Wood"}
   p:index:Rack:
     inputProperties:
-      depth: {type: integer, default: 1}
+      depth: {type: integer, default: 2}
-  p:index:Crate: {}
 provider:
   inputProperties:
     shelf: {$ref: "#/types/p:index:Shelf"}
 types:
   p:index:Shelf:
     type: object
     properties:
       label: {type: string}
-      load: {type: integer}
   p:index:Wood:
     type: string
     enum:
       - {value: oak}
-      - {value: elm}
`

const sealed = `{"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "ciphertext": "v1:x"}`

func TestTouchedResources(t *testing.T) {
	before, after := parseDiff(t, "deployed", deployedDiff, schema.Options{})
	for _, tt := range []struct{ token, rest, want string }{
		{"p:index:Box", `"inputs": {}`, ""},
		{"p:index:Box", `"inputs": {"color": "red"}`, "input-removed updated"},
		{"p:index:Box", `"inputs": {"color": null}`, ""},
		{"p:index:Box", `"inputs": {"color": ` + sealed + `}`, "input-removed updated"},
		{"p:index:Box", `"inputs": {"color": "red", "__defaults": ["color"]}`, ""},
		{"p:index:Box", `"inputs": {"color": "red"}, "external": true`, ""},
		{"p:index:Box", `"inputs": {"color": "red"}, "delete": true`, ""},
		{"p:index:Box", `"outputs": {"color": "red"}`, ""},
		{"p:index:Box", `"inputs": {"zone": "a"}`, "input-removed replaced"},
		{"p:index:Box", `"inputs": {"size": "large"}`, "type-changed blocked"},
		{"p:index:Box", `"inputs": {"key": ` + sealed + `}`, "secret-removed exposed"},
		{"p:index:Box", `"inputs": {"shelves": {"left": [{"label": "top"}, {"load": 2}]}}`, "input-removed updated"},
		{"p:index:Box", `"inputs": {"shelves": {"load": [{"load": 2, "__defaults": ["load"]}]}}`, ""},
		{"p:index:Box", `"inputs": {"wood": "oak"}`, ""},
		{"p:index:Box", `"inputs": {"wood": "elm"}`, "enum-value-removed updated"},
		{"p:index:Rack", `"inputs": {"depth": 1}`, "default-changed updated"},
		{"p:index:Rack", `"inputs": {"depth": 3}`, ""},
		{"p:index:Crate", `"inputs": {}`, "resource-removed deleted"},
		{"q:index:Box", `"inputs": {"color": "red"}`, ""},
		{"pulumi:providers:p", `"inputs": {"shelf": "{\"load\": 2}"}`, "input-removed updated"},
	} {
		state := fmt.Sprintf(`{"version": 3, "deployment": {"resources": [{"urn": "urn", "type": %q, %s}]}}`, tt.token, tt.rest)
		stack, err := review.ReadStack("state.json", strings.NewReader(state))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, change := range touching(t, &reviewCase{before: before, after: after}, review.Target{Stack: stack}).Changes {
			got = append(got, change.Rule+" "+change.Resources[0].Effect)
			if change.Fails == (change.Resources[0].Effect == "updated") {
				t.Errorf("%s %s fails: %v", tt.token, tt.rest, change.Fails)
			}
		}
		if strings.Join(slices.Compact(got), ", ") != tt.want {
			t.Errorf("%s %s: got %q, want %q", tt.token, tt.rest, got, tt.want)
		}
	}
}

func TestReadStackRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "it is empty",
		`{"version": 3, "deployment": {"re`: "ends too soon",
		`["hush"]`:                          "another kind of value",
		`{"version": "hush"}`:               "another kind of value",
		`password: hush`:                    "not JSON",
		`{"name": "hush"}`:                  `no "deployment"`,
		`{"version": 9, "deployment": {}}`:  "reads 2 to 4",
		`{"version": 3, "deployment": {"resources": [null]}}`: "resource 1 has no URN",
	} {
		_, err := review.ReadStack("state.json", strings.NewReader(text))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hush") {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestAStateHasALimitOfResources(t *testing.T) {
	_, err := review.ReadStack("state.json", strings.NewReader(`{"deployment": {"resources": [`+strings.Repeat("null,", 1_000_001)))
	if err == nil || err.Error() != "state.json has more than the limit of 1000000 resources" {
		t.Errorf("got %v", err)
	}
}
