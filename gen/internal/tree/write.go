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
	"sync/atomic"

	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// staging is the folder, inside the output folder, where files wait until all are complete.
const staging = ".sdkforge-staging"

// A Summary counts what a write did.
type Summary struct {
	Written   int
	Unchanged int
	Removed   int
}

// Write makes dir hold the plan's SDKs. progress, if not nil, is called from many goroutines.
//
// First every file that differs is printed into a staging folder. An error or a kill up to there
// changes nothing. Then the files are renamed into place, which takes no more space, under a
// manifest that lists both the old files and the new, so that a later run can finish the job.
func Write(ctx context.Context, p *plan.Plan, dir string, progress func(done, total int)) (summary Summary, err error) {
	if _, statErr := os.Lstat(dir); errors.Is(statErr, fs.ErrNotExist) {
		defer func() {
			if err != nil {
				_ = os.Remove(dir) // It goes only if it is still empty.
			}
		}()
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return Summary{}, err
	}
	unlock, err := lock(ctx, dir)
	if err != nil {
		return Summary{}, fmt.Errorf("locking %s: %w", dir, err)
	}
	defer unlock()

	s, err := takeSurvey(dir, p)
	if err != nil {
		return Summary{}, err
	}
	if errs := s.obstacles(); len(errs) > 0 {
		return Summary{}, errors.Join(errs...)
	}
	if err := os.RemoveAll(s.onDisk(staging)); err != nil {
		return Summary{}, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(s.onDisk(staging))) }()
	staged, err := s.stage(ctx, progress)
	if err != nil {
		return Summary{}, err
	}
	stale := s.stale()
	if err := s.commit(p, staged, stale); err != nil {
		return Summary{}, err
	}
	return Summary{Written: len(staged), Unchanged: len(s.files) - len(staged), Removed: len(stale)}, nil
}

// stage prints the files that differ from those on disk into the staging folder, and returns their paths.
func (s *survey) stage(ctx context.Context, progress func(done, total int)) ([]string, error) {
	differs := make([]bool, len(s.files))
	var done atomic.Int64
	err := each(ctx, len(s.files), func(w *worker, i int) error {
		if progress != nil {
			defer progress(int(done.Add(1)), len(s.files))
		}
		name, contents := s.files[i].Path, w.print(s.files[i])
		if s.isFile(name) {
			if existing, err := w.read(s.onDisk(name)); err != nil || bytes.Equal(existing, contents) {
				return err
			}
		}
		differs[i] = true
		return writeFile(s.onDisk(staging+"/"+name), contents)
	})
	if err != nil {
		return nil, err
	}
	var staged []string
	var errs []error
	for i, file := range s.files {
		if !differs[i] {
			continue
		}
		staged = append(staged, file.Path)
		if s.isFile(file.Path) && !s.owned[file.Path] {
			errs = append(errs, s.inTheWay(file.Path))
		}
	}
	return staged, errors.Join(errs...)
}

// writeFile makes the file's folder only when it turns out to be missing, which is the rare case.
func writeFile(name string, contents []byte) error {
	err := os.WriteFile(name, contents, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		if err = os.MkdirAll(filepath.Dir(name), 0o777); err == nil {
			err = os.WriteFile(name, contents, 0o666)
		}
	}
	return err
}

// commit moves the staged files into place and removes the stale ones.
func (s *survey) commit(p *plan.Plan, staged, stale []string) error {
	// Through a root, not even a link that appears after the survey leads out of the folder.
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, sdk := range p.SDKs {
		if _, exists := s.found[sdk.Language.Name]; !exists {
			err = root.Rename(staging+"/"+sdk.Language.Name, sdk.Language.Name)
		} else {
			err = s.update(root, sdk, under(sdk.Language.Name, staged), under(sdk.Language.Name, stale))
		}
		if err != nil {
			return fmt.Errorf("writing %s: %w", s.onDisk(sdk.Language.Name), err)
		}
	}
	return nil
}

func under(language string, names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(name, language+"/") })
}

func (s *survey) update(root *os.Root, sdk plan.SDK, staged, stale []string) error {
	manifest := manifestPath(sdk.Language.Name)
	if i := slices.Index(staged, manifest); i >= 0 {
		if err := writeInterimManifest(root, sdk, stale); err != nil {
			return err
		}
		staged = append(slices.Delete(staged, i, i+1), manifest)
	}
	// Stale files go first: a new one may need the name, in another case or as a folder.
	emptied := map[string]bool{}
	for _, name := range stale {
		if err := root.Remove(name); err != nil {
			return err
		}
		addFolders(emptied, name)
	}
	for _, dir := range slices.Backward(slices.Sorted(maps.Keys(emptied))) {
		_ = root.Remove(dir) // It goes only if it is empty.
	}
	for _, name := range staged {
		err := root.Rename(staging+"/"+name, name)
		if errors.Is(err, fs.ErrNotExist) {
			if err = root.MkdirAll(path.Dir(name), 0o777); err == nil {
				err = root.Rename(staging+"/"+name, name)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func writeInterimManifest(root *os.Root, sdk plan.SDK, stale []string) error {
	var paths []string
	for _, file := range sdk.Files {
		paths = append(paths, file.Path)
	}
	for _, name := range stale {
		paths = append(paths, strings.TrimPrefix(name, sdk.Language.Name+"/"))
	}
	interim := staging + "/" + manifestName
	if err := root.WriteFile(interim, encodeManifest(paths), 0o666); err != nil {
		return err
	}
	return root.Rename(interim, manifestPath(sdk.Language.Name))
}
