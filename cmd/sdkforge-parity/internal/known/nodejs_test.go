package known

import (
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

const nodejsSchema = `{"name": "shed",
	"types": {
		"shed:index:Level": {"type": "integer", "enum": [{"value": 0}]},
		"shed:index:Grade": {"type": "string", "enum": [{"value": "low"}]},
		"shed:index:Lid": {"type": "object", "properties": {"size": {"type": "integer", "default": 1}}}
	},
	"config": {"variables": {
		"grade": {"$ref": "#/types/shed:index:Grade"},
		"lid": {"$ref": "#/types/shed:index:Lid"},
		"level": {"$ref": "#/types/shed:index:Level", "defaultInfo": {"environment": ["LEVEL"]}}
	}},
	"resources": {"shed:index:Rack": {"isComponent": true, "methods": {"count": "shed:index:Rack/count"}, "inputProperties": {
		"token": {"type": "string", "secret": true, "default": "t"},
		"zone": {"type": "string", "default": "north"},
		"level": {"$ref": "#/types/shed:index:Level", "secret": true},
		"lid": {"$ref": "#/types/shed:index:Lid"}
	}}},
	"functions": {"shed:index:Rack/count": {
		"inputs": {"properties": {"__self__": {"$ref": "#/resources/shed:index:Rack"}}, "required": ["__self__"]},
		"outputs": {"type": "integer"}
	}}}`

func TestNodejsRules(t *testing.T) {
	pkg, err := schema.Parse("schema.json", []byte(nodejsSchema), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const filled, required = "create shed:index:Rack filled#RegisterResource.object.", "create shed:index:Rack required#RegisterResource.object."
	for _, test := range []struct{ key, pulumi, ours, want string }{
		{filled + "level.value", "", "0", "nodejs-falsy-values"},
		{filled + "level.value", "0", "", ""},
		{required + "token (secret)", "", "secret", "nodejs-secret-defaults"},
		{required + "token (secret)", "secret", "", ""},
		{required + "zone (secret)", "", "secret", ""},
		{filled + "token (secret)", "", "secret", ""},
		{"config shed environment#output.level", `"0"`, "0", "nodejs-environment-parsing"},
		{"config shed environment#output.level", `"0"`, "1", ""},
		{"config shed filled#output.grade", `"(fails)"`, `"low"`, "nodejs-config-strings"},
		{"config shed filled#output.grade", `"low"`, `"(fails)"`, ""},
		{"config shed filled#output.lid", `"(fails)"`, `"a"`, ""},
		{required + "lid.value", "null", "", "nodejs-absent-objects"},
		{required + "lid.value.size", "1", "", ""},
		{filled + "lid.value", "null", "", ""},
		{"type RackArgs#valueOf", "optional string", "optional Function | string", "nodejs-inherited-names"},
		{"type RackArgs#valueOf", "optional string", "optional Function | number", ""},
		{"type Rack#count", "", "() => pulumi.Output<number>", "nodejs-methods-with-bare-results"},
		{"type Rack#other", "", "() => pulumi.Output<number>", ""},
	} {
		if got := Explain("nodejs", Difference{Key: test.key, Pulumi: test.pulumi, Ours: test.ours, Package: pkg}); got != test.want {
			t.Errorf("%+v is explained by %q", test, got)
		}
	}
}
