package known

import (
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/schema"
)

// replacePaths expects each of Pulumi's replaceOnChanges paths as the engine needs it written.
func replacePaths(f Fact) *Value {
	var theirs []string
	if f.Member() != "RegisterResource.replaceOnChanges" || f.Step.Resource == nil || json.Unmarshal([]byte(f.Pulumi), &theirs) != nil {
		return nil
	}
	var ours []any
	for _, path := range theirs {
		mended := mend(path, f.Step.Resource.Outputs)
		if len(mended) == 0 {
			// The step's own option is no path of the schema's.
			mended = []string{path}
		}
		for _, path := range mended {
			ours = append(ours, strings.TrimPrefix(path, "."))
		}
	}
	return Exactly(engine.SpellSet(ours))
}

// mend follows a path of Pulumi's, which has at most one wildcard after a name and quotes nothing,
// to the properties that are marked. With dots in names, there can be several.
func mend(path string, properties []*schema.Property) (mended []string) {
	wildcards := map[schema.Kind]string{schema.KindArray: "[*]", schema.KindMap: ".*"}
	for _, p := range properties {
		rest, ok := strings.CutPrefix(path, p.Name+wildcards[p.Type.Kind])
		if !ok {
			continue
		}
		start := "." + p.Name
		if strings.ContainsAny(p.Name, `.[]"*`) {
			start = "[" + strconv.Quote(p.Name) + "]"
		}
		if rest == "" && p.ReplaceOnChanges {
			mended = append(mended, start+wildcards[p.Type.Kind])
		}
		t := p.Type
		for ; wildcards[t.Kind] != ""; t = t.Elem {
			start += wildcards[t.Kind]
		}
		if rest, ok := strings.CutPrefix(rest, "."); ok && t.Kind == schema.KindObject && !p.ReplaceOnChanges {
			for _, inner := range mend(rest, t.Object.Properties) {
				mended = append(mended, start+inner)
			}
		}
	}
	return mended
}
