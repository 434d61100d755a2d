package known

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
)

var everywhere = []Rule{
	{ID: "replace-on-changes-paths", Match: func(d Difference) bool {
		var theirs, ours []string
		if !strings.HasSuffix(d.Key, "#RegisterResource.replaceOnChanges") ||
			json.Unmarshal([]byte(d.Pulumi), &theirs) != nil || json.Unmarshal([]byte(d.Ours), &ours) != nil {
			return false
		}
		for i, path := range ours {
			ours[i] = asPulumiWritesIt(path)
		}
		slices.Sort(theirs)
		slices.Sort(ours)
		return slices.Equal(theirs, slices.Compact(ours))
	}},
}

// pathPart matches a quoted name, or a run of wildcards.
var pathPart = regexp.MustCompile(`\[("(?:[^"\\]|\\.)*")\]|(\[\*\]|\.\*)(?:\[\*\]|\.\*)*`)

func asPulumiWritesIt(path string) string {
	written := pathPart.ReplaceAllStringFunc(path, func(part string) string {
		match := pathPart.FindStringSubmatch(part)
		if name, err := strconv.Unquote(match[1]); err == nil {
			return "." + name
		}
		return match[2]
	})
	return strings.TrimPrefix(written, ".")
}
