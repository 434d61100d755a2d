package tree

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/gen/internal/output/snapshot"
	"github.com/sdkforge/sdkforge/gen/internal/output/unidiff"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// A Snapshot is the API of a plan's SDKs, and the folder that is to hold it.
type Snapshot struct {
	Plan *plan.Plan
	Dir  string
	// Whole says that the plan has all of the project's languages, so that the files of any other are stale.
	Whole bool
}

// SnapshotFiles returns the files of a plan's snapshot, under their languages' folders.
func SnapshotFiles(p *plan.Plan) (files []backend.File) {
	for i := range p.SDKs {
		sdk := &p.SDKs[i]
		files = append(files, backend.Under(sdk.Language.Name, append(snapshot.Files(p, sdk), snapshot.GitAttributes()))...)
	}
	return files
}

// Check returns the changes that [Snapshot.Write] would make, sorted by path. Each has a patch.
func (s Snapshot) Check(ctx context.Context) ([]Change, error) {
	prefix := patchPrefix(s.Dir)
	return s.compare(ctx, func(c *Change, existing, wanted []byte) error {
		switch name := path.Join(prefix, c.Path); c.Kind {
		case Added:
			c.Patch = unidiff.Added(name, wanted)
		case Removed:
			c.Patch = unidiff.Removed(name, existing)
		default:
			// Line endings are no difference, and would hide those that there are.
			if bytes.Contains(existing, []byte("\r\n")) {
				wanted = bytes.ReplaceAll(withLF(wanted), []byte("\n"), []byte("\r\n"))
			}
			c.Patch = unidiff.Modified(name, existing, wanted)
		}
		return nil
	})
}

// Write makes the folder hold the snapshot, wholly or not at all, and returns the changes without their patches.
// first is called when nothing stands in the way, and before any file changes. If it fails, none does.
func (s Snapshot) Write(ctx context.Context, first func() error) (changes []Change, err error) {
	err = InTurn(ctx, s.Dir, func(folder string) error {
		changes, err = s.compare(ctx, func(c *Change, _, wanted []byte) error {
			if c.Kind == Removed {
				return nil
			}
			return writeFile(filepath.Join(folder, "new", c.Path), wanted)
		})
		if err == nil {
			err = first()
		}
		if err != nil {
			return err
		}
		t, err := Begin(s.Dir)
		if err != nil {
			return err
		}
		for i := 0; i < len(changes) && err == nil; i++ {
			if c := changes[i]; c.Kind != Removed {
				err = t.Put(staging+"/new/"+c.Path, c.Path, staging+"/old")
			} else if err = t.remove(c.Path, staging+"/old"); err == nil {
				t.removeIfEmpty(path.Dir(c.Path))
			}
		}
		return t.End(err)
	})
	return changes, err
}

// compare returns a change for each file that is missing, different or stale. It calls
// differs for each, from many goroutines, with contents that are valid until that returns.
func (s Snapshot) compare(ctx context.Context, differs func(c *Change, existing, wanted []byte) error) ([]Change, error) {
	if err := checkOverlays(s.Plan, s.Dir); err != nil {
		return nil, err
	}
	files := SnapshotFiles(s.Plan)
	found, err := s.scan(files)
	if err != nil {
		return nil, err
	}
	unwanted := maps.Clone(found)
	for _, file := range files {
		delete(unwanted, file.Path)
	}
	for name := range unwanted {
		files = append(files, backend.File{Path: name})
	}
	changes := make([]Change, len(files))
	err = each(ctx, len(files), func(w *worker, i int) error {
		file, name := files[i], filepath.Join(s.Dir, files[i].Path)
		kind, existing, wanted, err := w.compareFacts(file, name, found[file.Path])
		if err != nil || kind == "" {
			return err
		}
		changes[i] = Change{Path: file.Path, Kind: kind}
		return differs(&changes[i], existing, wanted)
	})
	return tidy(changes), err
}

// compareFacts returns the kind of change that one file needs, or "". A file that is not wanted has no Print.
func (w *worker) compareFacts(file backend.File, name string, exists bool) (kind string, existing, wanted []byte, err error) {
	if file.Print != nil {
		if wanted = w.print(file.Print); !exists {
			return Added, nil, wanted, nil
		} else if same, err := w.holds(name, wanted); same || err != nil {
			return "", nil, nil, err
		}
	}
	if existing, err = w.read(name, headOnly); err != nil {
		return "", nil, nil, err
	}
	isOurs, err := snapshot.IsAt(existing, file.Path)
	switch {
	case err != nil:
		return "", nil, nil, fmt.Errorf("cannot use %s: %w", name, err)
	case file.Print == nil && isShared(file.Path):
		if bytes.Equal(withLF(existing), w.print(snapshot.GitAttributes().Print)) {
			return Removed, existing, nil, nil
		}
		return "", nil, nil, nil
	case file.Print == nil && !isOurs:
		return "", nil, nil, nil
	case !isOurs && !isShared(file.Path) && len(existing) > 0: // A power cut leaves a file empty.
		return "", nil, nil, fmt.Errorf("%s %s", name, notOurs)
	}
	if existing, err = w.read(name, wholeFile); err != nil || file.Print == nil {
		return Removed, existing, nil, err
	}
	if isShared(file.Path) {
		wanted = withLines(existing, wanted, nil)
	}
	if sameFacts(existing, wanted) {
		return "", nil, nil, nil
	}
	return Modified, existing, wanted, nil
}

// sameFacts reports whether two files have the same lines. Where git has merged the lines of two branches, their order is its own.
func sameFacts(a, b []byte) bool {
	set := func(text []byte) []string {
		lines := []string{""} // So a blank line makes no difference.
		for line := range strings.Lines(string(withoutBOM(text))) {
			lines = append(lines, strings.TrimSpace(line))
		}
		slices.Sort(lines)
		return slices.Compact(lines)
	}
	return slices.Equal(set(a), set(b))
}

// scan returns the paths of the regular files that may be the snapshot's, and refuses anything else that has the place of a wanted one.
func (s Snapshot) scan(wanted []backend.File) (map[string]bool, error) {
	// On a file system that ignores case, any spelling of a path takes its place.
	spelling := map[string]string{}
	for _, file := range wanted {
		spelling[strings.ToLower(file.Path)], spelling[path.Dir(file.Path)] = file.Path, path.Dir(file.Path)
	}
	found := map[string]bool{}
	var errs []error
	err := fs.WalkDir(os.DirFS(s.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "." || err != nil {
			return err
		}
		place, isTop := spelling[strings.ToLower(name)], path.Dir(name) == "."
		isRight := isTop && entry.IsDir() || !isTop && entry.Type().IsRegular()
		switch {
		case place != "" && entry.Type()&fs.ModeSymlink != 0:
			errs = append(errs, fmt.Errorf("%s %s", filepath.Join(s.Dir, name), isLink))
		case place != "" && (place != name || !isRight):
			errs = append(errs, fmt.Errorf("%s %s", filepath.Join(s.Dir, name), notOurs))
		case isTop && isRight && (place != "" || s.Whole && slices.Contains(lang.Names(lang.All), name)):
			return nil
		case !isTop && entry.Name() == manifestName:
			errs = append(errs, fmt.Errorf("%s holds an SDK: give the snapshot a folder of its own", filepath.Join(s.Dir, path.Dir(name))))
		case !isTop && isRight && (isShared(name) || path.Ext(name) == snapshot.Extension):
			found[name] = true
		}
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("reading %s: %w", s.Dir, err)
	}
	return found, errors.Join(errs...)
}
