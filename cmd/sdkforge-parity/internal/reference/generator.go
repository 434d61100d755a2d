package reference

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
)

// A Generator is Pulumi's for one language.
type Generator struct {
	// Version is its release. It is part of the key under which its SDKs are cached.
	Version string
	// Install builds a generator that cannot be linked into this command, and returns a path in the cache,
	// which Run gets as [Source.Program]. It is nil for one that is linked in. No time limit applies to it.
	Install func(context.Context, *cache.Cache) (program string, err error)
	// Run generates an SDK with the version stamped. It may panic, hang or overflow its stack, as Pulumi's
	// generators do: in a comparison it has a process of its own, which is killed with all that it started.
	Run func(context.Context, Source) (*SDK, error)
}

// An SDK is the output of one of Pulumi's generators.
type SDK struct {
	Files map[string][]byte `json:"-"`
	// Import is what a program imports to get the root module.
	Import string
	// Root is the folder that holds the root module.
	Root string
	// Refs are the other packages that the schema refers to.
	Refs []Ref
}

// Generate calls Run, and turns a panic into an error.
func (g Generator) Generate(ctx context.Context, src Source) (sdk *SDK, err error) {
	defer catch(&err)
	return g.Run(ctx, src)
}

// catch turns a panic, which is how Pulumi's code refuses some schemas, into an error.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v", cause)
	}
}

// PluginFolder returns the folder that has pulumi-plugin.json, which the generators put beside the root module.
func PluginFolder(files map[string][]byte) string {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Base(name) == "pulumi-plugin.json" {
			return path.Dir(name)
		}
	}
	return "."
}
