package known

import (
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

func TestPythonDictRuleIsNarrow(t *testing.T) {
	pkg := &schema.Package{Objects: []*schema.Object{{Properties: []*schema.Property{{Name: "maxLoad"}, {Name: "kind"}}}}}
	const step = "invoke shed:index:check filled as dicts#Invoke.args."
	for d, want := range map[Difference]bool{
		{Key: step + "hook.max_load", Pulumi: "1"}:                               true,
		{Key: step + "hooks[0].maxLoad", Ours: "1"}:                              true,
		{Key: step + "hook.maxLoad", Pulumi: "1"}:                                false,
		{Key: step + "hook.maxLoad", Pulumi: "1", Ours: "2"}:                     false,
		{Key: step + "hook.kind", Pulumi: "1"}:                                   false,
		{Key: step + "maxLoad", Ours: "1"}:                                       false,
		{Key: "invoke shed:index:check filled#Invoke.args.a.maxLoad", Ours: "1"}: false,
	} {
		d.Package = pkg
		if got := Explain("python", d) != ""; got != want {
			t.Errorf("%s: explained = %v, want %v", d.Key, got, want)
		}
	}
}

const pythonSchema = `{"name": "shed",
	"types": {
		"shed:index:Lid": {"type": "object", "properties": {"maxLoad": {"type": "integer"}}},
		"shed:index:Key": {"type": "object", "properties": {"bitCount": {"type": "integer"}}}
	},
	"resources": {"shed:index:Box": {
		"methods": {"open": "shed:index:Box/open"},
		"inputProperties": {"lids": {"type": "array", "items": {"$ref": "#/types/shed:index:Lid"}}}
	}},
	"functions": {"shed:index:Box/open": {"inputs": {"properties": {
		"__self__": {"$ref": "#/resources/shed:index:Box"},
		"lid": {"$ref": "#/types/shed:index:Lid"},
		"keys": {"type": "array", "items": {"$ref": "#/types/shed:index:Key"}}
	}}}}}`

func TestPythonRules(t *testing.T) {
	pkg, err := schema.Parse("schema.json", []byte(pythonSchema), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const (
		call, invoke = "call shed:index:Box/open filled#Call.args.", "invoke shed:index:check filled"
		checked      = "fails: TypeError: Expected argument 'extra' to be a dict"
		listed       = "fails: AssertionError: Unexpected type. Expected 'list' got "
	)
	for _, test := range []struct{ key, pulumi, ours, want string }{
		{call + "keys[0].bitCount", "", "1", "python-unresolved-annotations"},
		{call + "keys", "[]", "", ""},
		{"m.get_lid_output#lid", "Input[m.LidDict | m.get_lid.Lid]", "Input[m.Lid | m.LidDict]", "python-argument-and-result"},
		{"m.get_lid_output#lid", "Input[m.LidDict | m.get_lid.Lid]", "Input[m.LidDict]", ""},
		{call + "lid.maxLoad", "", "1", ""},
		{invoke, checked, "succeeds", "python-result-checks"},
		{invoke, "succeeds", checked, ""},
		{invoke + "#output.(class)", `"CheckResult"`, `"AwaitableCheckResult"`, "python-result-checks"},
		{invoke + "#output.(class)", `"AwaitableCheckResult"`, `"CheckResult"`, ""},
		{invoke, listed + "'typing.Union[str, typing.Sequence[str]]'", "succeeds", "python-collections-in-unions"},
		{invoke, listed + "'<class 'str'>'", "succeeds", ""},
	} {
		if got := Explain("python", Difference{Key: test.key, Pulumi: test.pulumi, Ours: test.ours, Package: pkg}); got != test.want {
			t.Errorf("%+v is explained by %q", test, got)
		}
	}
}
