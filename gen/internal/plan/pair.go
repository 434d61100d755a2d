package plan

import (
	"cmp"
	"slices"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/schema"
)

// A Side is one of two versions that are compared, with the options that it is generated with.
// The Package of the old one is nil if the package is new.
type Side struct {
	Package *schema.Package
	Options Options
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
		wg.Go(func() { oldPlan, oldErr = build(before.Package, before.Options) })
	}
	newPlan, err = build(after.Package, after.Options)
	wg.Wait()
	return oldPlan, newPlan, cmp.Or(err, oldErr)
}

// BuildAnyway makes the surfaces of a version that has shipped, perhaps from another generator, whatever errors
// the languages have for it. They are only for declarations, and have no files. A Surface is nil if its language cannot go on.
func BuildAnyway(side Side) ([]SDK, error) {
	side.Options.Version = cmp.Or(side.Options.Version, side.Package.Version, backend.PlaceholderVersion)
	_, chosen, requests, err := start(side.Package, side.Options)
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
