package gen

import (
	"context"

	"github.com/sdkforge/sdkforge/gen/internal/tree"
)

// A Summary counts the files of a [SDKs.Write].
type Summary struct {
	Written   int
	Unchanged int
	Removed   int
}

// Write makes dir hold the SDKs, each in its language's folder with a manifest of its files.
//
// Unchanged files are not touched, files of an earlier run that are no longer needed are removed,
// and hand-written files stay. If one of those is in the way, Write changes nothing.
func (s *SDKs) Write(ctx context.Context, dir string) (Summary, error) {
	summary, err := tree.Write(ctx, s.plan, dir, s.Progress)
	return Summary(summary), err
}
