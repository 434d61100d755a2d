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
