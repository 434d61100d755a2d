package plan

import (
	"bytes"
	"cmp"
	"maps"
	"reflect"
	"slices"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/schema"
)

// A Side is one of two versions that are compared, with the options that it is generated with.
// The Package of the old one is nil if the package is new.
type Side struct {
	Package *schema.Package
	Options Options
	// Keep, if set, chooses the definitions in place of Options.Only. It is asked about Package and each patched one.
	Keep func(*schema.Package) reach.Subset
}

// Stirred returns the islands whose declarations may differ between two sides, in any language.
func Stirred(before, after Side) reach.Islands {
	if before.Package == nil || !hasSameOptions(before.Options, after.Options) {
		return nil
	}
	stirred := reach.Stirred(before.Package, after.Package)
	for _, language := range lang.Names(lang.All) {
		if old, now := before.Package.For(language), after.Package.For(language); old != before.Package || now != after.Package {
			stirred = stirred.Union(reach.Stirred(old, now))
		}
	}
	return stirred
}

// hasSameOptions leaves out those that no declaration depends on. It compares the overlays, and not the names of their folders.
func hasSameOptions(a, b Options) bool {
	for _, language := range lang.Names(lang.All) {
		old, oldErr := ReadOverlays(a.Overlays, language)
		now, err := ReadOverlays(b.Overlays, language)
		if oldErr != nil || err != nil || !maps.EqualFunc(old, now, bytes.Equal) {
			return false
		}
	}
	a.Overlays, a.Readme, a.License, a.Version, a.Languages = b.Overlays, b.Readme, b.License, b.Version, b.Languages
	return reflect.DeepEqual(a, b)
}

// CheckPairPatterns is [CheckPatterns] for the new side. A pattern that both sides have may match in either.
func CheckPairPatterns(before, after Side) error {
	if before.Package != nil && slices.Equal(before.Options.Only, after.Options.Only) {
		return CheckPatterns(after.Options.Only, before.Package, after.Package)
	}
	return CheckPatterns(after.Options.Only, after.Package)
}

// BuildPair plans the SDKs of two versions of a package. oldPlan is nil for a package that is new.
func BuildPair(before, after Side) (oldPlan, newPlan *Plan, err error) {
	if err := CheckPairPatterns(before, after); err != nil {
		return nil, nil, err
	}
	var oldErr error
	var wg sync.WaitGroup
	if before.Package != nil {
		// If the overlays are today's, one that supplied a type to the old schema may be gone.
		before.Options.TrustOverlays = true
		wg.Go(func() { oldPlan, oldErr = before.Build() })
	}
	newPlan, err = after.Build()
	wg.Wait()
	return oldPlan, newPlan, cmp.Or(err, oldErr)
}

// BuildAnyway makes the surfaces of a version that has shipped, perhaps from another generator, whatever errors
// the languages have for it. They have no Files. A Surface is nil if its language cannot go on.
func BuildAnyway(side Side) ([]SDK, error) {
	if side.Package.SupportPack {
		side.Options.Version = cmp.Or(side.Options.Version, side.Package.Version, backend.PlaceholderVersion)
	}
	_, chosen, requests, err := side.start()
	if err != nil {
		return nil, err
	}
	sdks := make([]SDK, len(chosen))
	var wg sync.WaitGroup
	for i, req := range requests {
		wg.Go(func() {
			surface, problems := chosen[i].Build(req)
			sdks[i] = SDK{Language: chosen[i], Package: req.Package, Keep: req.Keep, Surface: surface, Overlays: req.Overlays, Private: req.Private}
			sdks[i].Warnings, sdks[i].Refusal = problems, problems.Sorted().FirstError()
		})
	}
	wg.Wait()
	return sdks, nil
}

// WithFiles returns the SDK with its Files, which one from [BuildAnyway] lacks. It must have no Refusal.
func (s SDK) WithFiles() SDK {
	if s.Files == nil {
		s.Files = sortedFiles(s.Surface)
	}
	return s
}
