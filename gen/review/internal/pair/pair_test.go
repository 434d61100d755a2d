package pair

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

func TestAWideUnionIsPairedByWhatTellsItsMembersApart(t *testing.T) {
	const n = 3 * maxCandidates
	load := func(prefix, extra string, order func(int) int) *schema.Package {
		var members, types []string
		for i := range n {
			members = append(members, fmt.Sprintf(`{"$ref": "#/types/p:index:%s%d"}`, prefix, order(i)))
			mark := []string{fmt.Sprintf(`"kind": {"type": "string", "const": "k%d"}`, i), fmt.Sprintf(`"only%d": {"type": "string"}`, i)}[i%2]
			types = append(types, fmt.Sprintf(`"p:index:%s%d": {"type": "object", "properties": {%s, "size": {"type": "string"}, %q: {"type": "string"}}}`, prefix, i, mark, extra))
		}
		pkg, err := schema.Parse("schema.json", fmt.Appendf(nil, `{"name": "p", "resources": {"p:index:W": {"inputProperties": {"v": {"oneOf": [%s]}}}}, "types": {%s}}`,
			strings.Join(members, ","), strings.Join(types, ",")), schema.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return pkg
	}
	before := load("Old", "gone", func(i int) int { return i })
	pairs := Match(before, load("New", "added", func(i int) int { return n - 1 - i }))
	for _, o := range before.Objects {
		if after := pairs.Successor(&o.Definition); after == nil || after.Name[3:] != o.Name[3:] {
			t.Errorf("%s became %v", o.Name, after)
		}
	}
}
