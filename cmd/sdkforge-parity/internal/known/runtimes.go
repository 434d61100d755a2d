package known

import (
	"fmt"
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// ByExists expects a version, spelt by format, that follows from what an SDK uses of its runtime.
// That is newest if the SDK has an exists, and otherwise one of the earlier ones in docs/runtimes.md.
func ByExists(f Fact, format, newest string, earlier ...string) *Value {
	versions := earlier
	if slices.ContainsFunc(f.Package.Resources, func(r *schema.Resource) bool { return !r.IsComponent && !r.IsOverlay }) {
		versions = []string{newest}
	}
	expected := &Value{}
	for _, version := range versions {
		expected.texts = append(expected.texts, fmt.Sprintf(format, version))
	}
	return expected
}
