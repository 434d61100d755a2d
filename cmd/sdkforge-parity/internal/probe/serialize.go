package probe

import (
	"context"
	"maps"
	"slices"
)

// A Serializer is a [Prober] for a language whose runtime serializes functions, to run them later in another process.
// An SDK that such a function uses is captured with it, and how its modules are built then decides whether that works.
type Serializer interface {
	// Closures plans the functions, from the facts about the API of Pulumi's SDK.
	Closures(api Facts) []Closure
	// Serialize serializes each function with the real runtime, and runs the result. Under each
	// title it states "succeeds" or "fails: " and why, and under "title#output" what the function returned.
	Serialize(ctx context.Context, captures []Capture) ([]Result, error)
}

// A Closure is a function that uses an SDK.
type Closure struct {
	Title string `json:"title"`
	// Install is one of the language's ways to install the SDK.
	Install string `json:"install"`
	// Imports is the code before the function, and Expression what the function returns. Both have PACKAGE for the SDK's name.
	Imports    string `json:"imports"`
	Expression string `json:"expression"`
	// Used calls the function once before it is serialized, which makes a lazy SDK load what the function reads.
	Used bool `json:"used"`
}

// A Capture is an SDK and the functions to serialize with it.
type Capture struct {
	SDK      *SDK      `json:"-"`
	Closures []Closure `json:"closures"`
}

// Variants returns a closure for each way to install the SDK, before and after its first use.
func (c Closure) Variants(installs ...string) (all []Closure) {
	for _, install := range installs {
		fresh, used := c, c
		fresh.Install, fresh.Title = install, "serialize "+c.Title+", "+install
		used.Install, used.Title, used.Used = install, fresh.Title+", after use", true
		all = append(all, fresh, used)
	}
	return all
}

// Samples returns the first key of each kind, in order. kind returns "" for a fact that is of none.
func (f Facts) Samples(kind func(key, value string) string) (keys []string) {
	seen := map[string]bool{"": true}
	for _, key := range slices.Sorted(maps.Keys(f)) {
		if k := kind(key, f[key]); !seen[k] {
			seen[k], keys = true, append(keys, key)
		}
	}
	return keys
}
