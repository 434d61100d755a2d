package lang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
)

// Every is the name that chooses all the languages.
const Every = "all"

// Choose returns the languages of the given names, in the order of [All].
// With no names it returns the default ones.
func Choose(names []string) ([]*backend.Language, error) {
	known := Names(All)
	for _, name := range names {
		if name != Every && !slices.Contains(known, name) {
			return nil, fmt.Errorf("unknown language %q: choose from %s, or %s", name, strings.Join(known, ", "), Every)
		}
	}
	return slices.DeleteFunc(slices.Clone(All), func(l *backend.Language) bool {
		if len(names) == 0 {
			return !l.Default
		}
		return !slices.Contains(names, l.Name) && !slices.Contains(names, Every)
	}), nil
}

// Names returns the name of each language.
func Names(list []*backend.Language) []string {
	names := make([]string, len(list))
	for i, l := range list {
		names[i] = l.Name
	}
	return names
}
