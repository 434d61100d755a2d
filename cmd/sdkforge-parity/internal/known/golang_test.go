package known

import (
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

const goSchema = `{"name": "shed", "resources": {"shed:index:Box": {"inputProperties": {
	"label": {"type": "string"}, "kind": {"oneOf": [{"type": "string"}, {"$ref": "#/types/shed:index:Kind"}]},
	"size": {"oneOf": [{"type": "string"}, {"type": "integer"}]}
}}}}`

func TestGoRules(t *testing.T) {
	pkg, err := schema.Parse("schema.json", []byte(goSchema), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const (
		untyped, typed = "field internal.Input", "field pulumi.StringPtrInput"
		refusesAsset   = "fails: 1 error occurred: * marshaling arguments: cannot marshal Output value of type pulumi.AssetOrArchiveOutput; please"
	)
	for _, test := range []struct{ key, pulumi, ours, want string }{
		{"BoxArgs#Kind", untyped, typed, "undefined-types"},
		{"BoxArgs#Kind", untyped, "", ""},
		{"BoxArgs#Size", untyped, typed, ""},
		{"BoxArgs#Label", untyped, typed, ""},
		{"invokeOutput shed:index:find hollow#Invoke.args.lid.size", "0", "", "go-output-form-defaults"},
		{"invokeOutput shed:index:find hollow#Invoke.args.lid.size", "3", "", ""},
		{"invokeOutput shed:index:find filled#Invoke.args.lid.size", "0", "", ""},
		{"invoke shed:index:find filled", refusesAsset, "succeeds", "go-assets-in-functions"},
		{"invoke shed:index:find filled", "succeeds", refusesAsset, ""},
	} {
		if got := Explain("go", Difference{Key: test.key, Pulumi: test.pulumi, Ours: test.ours, Package: pkg}); got != test.want {
			t.Errorf("%+v is explained by %q", test, got)
		}
	}
}
