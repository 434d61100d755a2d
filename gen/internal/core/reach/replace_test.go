package reach

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

func TestReplacePathsCountBytes(t *testing.T) {
	name := strings.Repeat("n", 100)
	for _, tt := range []struct {
		name             string
		resources, depth int
		errors           int
	}{
		{"a short chain", 1, 100, 0},
		{"a long chain", 1, 1000, 1},
		{"a short chain in many resources", 100, 100, 1},
	} {
		var text strings.Builder
		text.WriteString("name: shed\nresources:\n")
		for i := range tt.resources {
			fmt.Fprintf(&text, "  shed:index:R%d: {properties: {a: {$ref: '#/types/shed:index:T0'}}}\n", i)
		}
		fmt.Fprintf(&text, "types:\n  shed:index:T%d: {type: object}\n", tt.depth)
		for i := range tt.depth {
			fmt.Fprintf(&text, "  shed:index:T%d: {type: object, properties: {x: {type: string, replaceOnChanges: true}, %s: {$ref: '#/types/shed:index:T%d'}}}\n", i, name, i+1)
		}
		pkg := load(t, text.String())
		facts := NewFacts(pkg)
		var problems schema.Diagnostics
		for _, r := range pkg.Resources {
			before := len(problems)
			if paths := facts.ReplacePaths(r, &problems); len(paths) != tt.depth && len(problems) == before {
				t.Errorf("%s: %s has %d paths, and no error", tt.name, r.Token, len(paths))
			}
		}
		if got := len(problems.Sorted()); got != tt.errors {
			t.Errorf("%s: got %d errors", tt.name, got)
		}
	}
}
