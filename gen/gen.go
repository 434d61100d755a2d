// Package gen generates SDKs from a Pulumi package schema.
//
// [Generate] makes every decision and finds every error. What it returns can then be
// written to a folder, checked against one, or read file by file.
package gen

import (
	"cmp"
	"iter"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
)

// NoVersion is the [Options.Version] that stamps none: it leaves that to a release's build, and to Go's tag.
const NoVersion = plan.NoVersion

// OldestPulumi is the lowest value of [Options.MinPulumi].
const OldestPulumi = runtimes.Oldest

// NeedsNewerPulumi is the code of the error for a schema that cannot do without a Pulumi after [Options.MinPulumi].
const NeedsNewerPulumi = runtimes.TooOld

// CheckMinPulumi says what is wrong with a value for [Options.MinPulumi], if anything is.
func CheckMinPulumi(version string) error {
	_, err := runtimes.ParseLimit(version)
	return err
}

// Options say what to generate. The zero value generates everything, in the default languages.
type Options struct {
	// Languages holds names from [Languages], or "all".
	Languages []string
	// Version overrides the schema's version, and may be [NoVersion]. With neither, the packages are
	// called 0.0.0, and their plugin gets no version.
	Version string
	// MinPulumi is the oldest Pulumi that the Node.js, Python and Go SDKs must run on, from [OldestPulumi] up.
	// What needs a newer one is left out. If it is empty, nothing is.
	MinPulumi string
	// Only keeps the resources, functions, object types and enums that match one of these tokens, names or globs,
	// with all that they reach, the provider and the config.
	Only []string
	// Overlays is a folder with a folder of hand-written files to add for each language, named as the language is.
	Overlays string
	// Local also writes go/go.mod, so that the Go SDK installs from its folder as the others do.
	Local bool
	// SourceMaps writes .js.map files that lead to the schema's lines.
	SourceMaps bool
	// NoNestedSecrets marks only the secrets that Pulumi's SDKs mark: a resource's own inputs and outputs. Those inside
	// nested types, lookups, functions and methods are then left in the clear. It is --nested-secrets=false.
	NoNestedSecrets bool
	// PrivateOverlays names the overlays that are copied into an SDK but not exported from it. Each is
	// a file, a folder or a pattern of [path.Match] inside Overlays, such as "nodejs/internal".
	PrivateOverlays []string
	// TrustOverlays accepts each reference in [schema.Package.Undefined], whether or not an overlay supplies its type.
	// It is for a trial before the overlays are gathered: the SDKs may not compile.
	TrustOverlays bool
	// PackageNames gives the package in a folder of an SDK another name than its usual one, so
	// that it can keep the one that its overlays use: {"go/shed/store/v2": "store"}.
	PackageNames map[string]string
	// Readme and License are files to put in each SDK that is published with them, as README.md and LICENSE.
	Readme, License string
}

// SDKs are the SDKs of one package. Their files are printed when they are needed.
type SDKs struct {
	// Progress, if set, is told of each file that [SDKs.Write] finishes, from several goroutines.
	Progress func(done, total int)

	plan *plan.Plan
}

// Generate plans the SDKs of a package. If the schema is at fault, the error is a [schema.Diagnostics].
func Generate(pkg *schema.Package, opts Options) (*SDKs, error) {
	p, err := plan.Build(pkg, plan.Options(opts))
	if err != nil {
		return nil, err
	}
	return &SDKs{plan: p}, nil
}

// Package returns the package that the SDKs are of.
func (s *SDKs) Package() *schema.Package { return s.plan.Package }

// PublishedAs returns what a package manager calls a language's SDK, or "" if that is not among them. Go's is its import path.
func (s *SDKs) PublishedAs(language string) string {
	for _, sdk := range s.plan.SDKs {
		if sdk.Language.Name == language {
			return cmp.Or(sdk.Surface.Publication().Name, sdk.ImportName())
		}
	}
	return ""
}

// Version returns the version that the SDKs are stamped with, or "" with [NoVersion].
func (s *SDKs) Version() string { return s.plan.Version }

// Warnings returns what generation has to report, such as renames. Those from loading are in [schema.Package.Warnings].
func (s *SDKs) Warnings() schema.Diagnostics { return s.plan.Warnings }

// Files yields the path and the contents of each file, language by language.
// A path is slash-separated, and starts with the language's folder.
func (s *SDKs) Files() iter.Seq2[string, []byte] {
	return s.FilesWhere(func(string) bool { return true })
}

// FilesWhere is [SDKs.Files] for those whose path inside their SDK passes a test. The others are not printed.
func (s *SDKs) FilesWhere(wanted func(path string) bool) iter.Seq2[string, []byte] {
	var files []backend.File
	for _, sdk := range s.plan.SDKs {
		files = append(files, backend.Under(sdk.Folder(), backend.Keep(sdk.Files, wanted))...)
	}
	return contentsOf(files)
}

func contentsOf(files []backend.File) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		var p printer.Printer
		for _, file := range files {
			p.Reset()
			file.Print(&p)
			if !yield(file.Path, slices.Clone(p.Bytes())) {
				return
			}
		}
	}
}
