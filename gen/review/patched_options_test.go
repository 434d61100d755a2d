package review_test

import (
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// The SDK that is built with the old options has to come from the patched schema.
func TestOptionsAreBlamedInAPatchedLanguage(t *testing.T) {
	before, after := parseDiff(t, "p", ` resources: {"p:net:Widget": {}, "p:net:Gadget": {}}
-language: {python: {moduleNameOverrides: {net: network}}}
+language: {}
`, inPython(`[{"op": "remove", "path": "/resources/p:net:Gadget"}]`))
	const want = "options-changed pulumi:providers:p [none breaks none none]\nbump major\n"
	if got := findings(compare(t, before, after, gen.Options{})); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func inPython(patch string) schema.Options {
	return schema.Options{Patches: []schema.Patch{{Language: "python", Name: "patch.json", Text: []byte(patch)}}}
}
