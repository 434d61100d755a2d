package gen

import (
	"context"

	"github.com/sdkforge/sdkforge/gen/internal/output/tree"
	"github.com/sdkforge/sdkforge/gen/internal/output/unidiff"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
)

// A ChangeKind says what happens to a file.
type ChangeKind string

// The kinds of change.
const (
	Added    ChangeKind = tree.Added
	Removed  ChangeKind = tree.Removed
	Modified ChangeKind = tree.Modified
)

// A Change is a difference in one generated file.
type Change struct {
	// Path is slash-separated, and starts with the language's folder.
	Path string
	Kind ChangeKind
	// Patch is a unified diff for "git apply". It applies in the working directory if the
	// SDKs' folder is below that, and otherwise in the SDKs' folder.
	Patch string
	// Insertions and Deletions count the patch's lines.
	Insertions int
	Deletions  int
	// Binary is the same change as a binary patch of git's, which shows none of the text. It is set only
	// if a line of Patch could steer a terminal or a GitHub Actions runner.
	Binary string
}

// Check returns the changes that [SDKs.Write] would make to dir, sorted by path, and writes nothing.
// A missing file is [Added] and a stale one [Removed]; neither has a patch.
func (s *SDKs) Check(ctx context.Context, dir string) ([]Change, error) {
	return export(tree.Check(ctx, s.plan, dir))
}

// A Side is one of two versions of a package that are compared, with the options that it is generated with.
// The Package of the old one is nil if the package is new.
type Side struct {
	Package *schema.Package
	Options Options
}

// Diff returns the changes, sorted by path, that going from one schema to another makes to SDKs
// that are kept in dir. It does not read dir. before is nil for a package that is new.
func Diff(ctx context.Context, before, after *schema.Package, dir string, opts Options) ([]Change, error) {
	return DiffSides(ctx, Side{before, opts}, Side{after, opts}, dir)
}

// DiffSides is [Diff] for two versions that each have their own options.
func DiffSides(ctx context.Context, before, after Side, dir string) ([]Change, error) {
	oldPlan, newPlan, err := plan.BuildPair(
		plan.Side{Package: before.Package, Options: plan.Options(before.Options)},
		plan.Side{Package: after.Package, Options: plan.Options(after.Options)})
	if err != nil {
		return nil, err
	}
	return export(tree.Compare(ctx, oldPlan, newPlan, dir))
}

// PatchFile returns a unified diff for "git apply" of any one file, as [Change.Patch] is for a generated one.
func PatchFile(path, before, after string) string {
	return unidiff.Modified(path, []byte(before), []byte(after)).Text
}

func export(found []tree.Change, err error) ([]Change, error) {
	if err != nil {
		return nil, err
	}
	changes := make([]Change, len(found))
	for i, c := range found {
		changes[i] = Change{Path: c.Path, Kind: ChangeKind(c.Kind), Patch: c.Text, Insertions: c.Insertions, Deletions: c.Deletions, Binary: c.Binary}
	}
	return changes, nil
}
