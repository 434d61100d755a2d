// Package language defines what the comparison has to know about one language.
// Each language's folder has one such value, and package languages lists them.
package language

import (
	"context"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
)

// A Language is all that the comparison knows about one.
type Language struct {
	// Name is the one that sdkforge has for it, on the command line and as the SDK's folder.
	Name string
	// Generator is Pulumi's.
	Generator reference.Generator
	// NewProber finds the language's compiler and runtime. If one is missing, the error says how to install it.
	NewProber func(context.Context, probe.Setting) (probe.Prober, error)
	// Known has the differences that sdkforge makes on purpose, apart from those that it makes in every language.
	Known known.Rules
	// OurRoot returns the folder of the root module in our SDK, which it is given with the Root of Pulumi's.
	// It is nil if the two are always the same.
	OurRoot func(ours *probe.SDK) string
	// Shipped says how to read the SDK in a provider's repository.
	Shipped Shipped
}

// Shipped says how to read an SDK that a provider ships. Each field may be left out.
type Shipped struct {
	// Ignored are the folders at the top of the SDK that hold what was built or installed.
	Ignored []string
	// Locate returns the Import and the Root of the SDK in a folder, which it must not change.
	// The prober then has to do without other packages' SDKs.
	// If it is nil, the prober does without those two, and gets the SDKs of other packages.
	Locate func(dir string) (importPath, root string, err error)
	// Name returns the name that a fact is about, as a user would know it, or "" for a fact that is about none. Nil keeps the key.
	Name func(key string) string
	// Harmless reports a change to a declaration that is not worth a reader's time, such as an input that accepts more.
	Harmless func(shipped, ours string) bool
}
