package gen

import (
	"context"

	"github.com/sdkforge/sdkforge/gen/internal/output/tree"
)

// A Summary counts the files of a [SDKs.Write].
type Summary struct {
	Written   int
	Unchanged int
	Removed   int
	// Noted are the files that have an [Entry.Note], sorted by path.
	Noted []Entry
}

// Write makes dir hold the SDKs, each in its language's folder with a manifest of its files.
//
// Unchanged files are not touched, generated files that are no longer needed are removed, and
// hand-written files stay. If one of those is in the way, or a folder cannot be written, Write changes nothing.
// Before it replaces or removes a file that a person may have written, it keeps a copy: see [Entry.Saved].
func (s *SDKs) Write(ctx context.Context, dir string) (Summary, error) {
	counts, noted, err := tree.Write(ctx, s.plan, dir, s.Progress)
	return Summary{counts.Written, counts.Unchanged, counts.Removed, exportEntries(noted)}, err
}
