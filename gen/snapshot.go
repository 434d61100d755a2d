package gen

import (
	"context"
	"fmt"
	"iter"
	"os"

	"github.com/sdkforge/sdkforge/gen/internal/output/snapshot"
	"github.com/sdkforge/sdkforge/gen/internal/output/tree"
)

// A Snapshot is the public API of some SDKs as text: a file for each language and module, with one whole fact on each line.
type Snapshot struct {
	// Whole says that the SDKs are all that the project has. A folder's files of any other language are then stale, and otherwise they are left alone.
	Whole bool

	sdks *SDKs
}

// Snapshot returns the API of the SDKs. Its files are printed when they are needed.
func (s *SDKs) Snapshot() *Snapshot { return &Snapshot{sdks: s} }

// SnapshotMark returns the slash-separated path, inside a snapshot's folder, of a file which shows that the language is in it.
func (l Language) SnapshotMark() string { return l.Name + "/" + snapshot.PackageFile }

// Files yields the path and the contents of each file, as [SDKs.Files] does.
func (s *Snapshot) Files() iter.Seq2[string, []byte] {
	return contentsOf(tree.SnapshotFiles(s.sdks.plan))
}

// Check returns the changes that [Snapshot.Write] would make to dir, sorted by path, and writes nothing. Each has a patch.
func (s *Snapshot) Check(ctx context.Context, dir string) ([]Change, error) {
	return export(s.in(dir).Check(ctx))
}

// Write makes dir hold the snapshot, and returns what changed, without patches. Files that have the same facts are
// not touched, stale ones are removed, and hand-written ones stay. If one of those is in the way, Write changes nothing.
func (s *Snapshot) Write(ctx context.Context, dir string) ([]Change, error) {
	return export(s.in(dir).Write(ctx, func() error { return nil }))
}

// WriteWithSDKs is [SDKs.Write] into out, and then [Snapshot.Write] into dir. If anything is in the way of either, it changes nothing.
func (s *Snapshot) WriteWithSDKs(ctx context.Context, dir, out string) (summary Summary, changes []Change, err error) {
	changes, err = export(s.in(dir).Write(ctx, func() (err error) {
		// By now dir exists, and is locked.
		own, _ := os.Stat(dir)
		if other, _ := os.Stat(out); os.SameFile(own, other) {
			return fmt.Errorf("%s is the folder of the SDKs: give the snapshot one of its own", dir)
		}
		summary, err = s.sdks.Write(ctx, out)
		return err
	}))
	return summary, changes, err
}

func (s *Snapshot) in(dir string) tree.Snapshot {
	return tree.Snapshot{Plan: s.sdks.plan, Dir: dir, Whole: s.Whole}
}
