package known

import (
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

func TestReplacePathsRule(t *testing.T) {
	for _, test := range []struct {
		pulumi, ours string
		want         bool
	}{
		{`["a[*].b", "c"]`, `["a[*][*].b", "c"]`, true},
		{`["a.*.b"]`, `["a.*[*].*.b"]`, true},
		{`["a.b.c", "d.e*"]`, `["[\"a.b\"].c", "d[\"e*\"]"]`, true},
		{`["a[*].b", "c"]`, `["a[*][*].b"]`, false},
		{`["a[*].b"]`, `["a.*.b"]`, false},
		{`["a[*][*].b"]`, `["a[*].b"]`, false},
		{`["a"]`, ``, false},
	} {
		for language := range Rules {
			d := Difference{"create shed:index:Box filled#RegisterResource.replaceOnChanges", test.pulumi, test.ours, &schema.Package{}}
			if got := Explain(language, d) == "replace-on-changes-paths"; got != test.want {
				t.Errorf("%s: %+v: explained = %v", language, test, got)
			}
		}
	}
}
