package tree

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// A survey is what the output folder holds, as far as it matters to the files that are wanted there.
// Its paths are slash-separated and relative to that folder.
type survey struct {
	dir    string
	files  []backend.File
	wanted map[string]bool
	// folders holds every folder that a wanted or a listed file is in.
	folders map[string]bool
	// found holds what is on disk in those folders. Symbolic links are never followed.
	found map[string]fs.FileMode
	// owned holds the regular files that a generator wrote, which may be replaced or removed.
	owned map[string]bool
}

func takeSurvey(dir string, p *plan.Plan) (*survey, error) {
	s := &survey{
		dir: dir, files: Files(p),
		wanted: map[string]bool{}, folders: map[string]bool{}, found: map[string]fs.FileMode{}, owned: map[string]bool{},
	}
	for _, file := range s.files {
		s.wanted[file.Path] = true
		addFolders(s.folders, file.Path)
	}
	for _, sdk := range p.SDKs {
		if err := s.surveyLanguage(sdk.Language.Name); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func addFolders(folders map[string]bool, file string) {
	for dir := path.Dir(file); dir != "." && !folders[dir]; dir = path.Dir(dir) {
		folders[dir] = true
	}
}

// onDisk returns the operating system's name for a path.
func (s *survey) onDisk(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

func (s *survey) isFile(name string) bool {
	mode, ok := s.found[name]
	return ok && mode.IsRegular()
}

func (s *survey) surveyLanguage(language string) error {
	info, err := os.Lstat(s.onDisk(language))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if s.found[language] = info.Mode().Type(); !info.IsDir() {
		return nil
	}

	listed, hasManifest, err := s.readManifest(language)
	if err != nil {
		return fmt.Errorf("cannot use %s: %w", s.onDisk(manifestPath(language)), err)
	}
	for _, name := range listed {
		addFolders(s.folders, name)
	}
	// Without a manifest, generated files can be anywhere.
	names, err := s.scan(language, func(dir string) bool { return s.folders[dir] || !hasManifest && !isInstalledOrBuilt(dir) })
	if err != nil {
		return err
	}
	if !hasManifest {
		return s.adopt(names)
	}
	for _, name := range append(listed, manifestPath(language)) {
		s.owned[name] = s.isFile(name)
	}
	return s.adopt(slices.DeleteFunc(names, func(name string) bool { return s.owned[name] || !s.wanted[name] }))
}

func (s *survey) readManifest(language string) (listed []string, exists bool, err error) {
	name := s.onDisk(manifestPath(language))
	if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
		return nil, false, errors.New("it is not a regular file")
	}
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	listed, err = decodeManifest(data)
	for i := range listed {
		listed[i] = language + "/" + listed[i]
	}
	return listed, true, err
}

// scan records what is in a folder and in those below it that enter allows, and returns the regular files.
func (s *survey) scan(dir string, enter func(string) bool) ([]string, error) {
	entries, err := os.ReadDir(s.onDisk(dir))
	if err != nil {
		return nil, err
	}
	var files []string
	for _, entry := range entries {
		name := dir + "/" + entry.Name()
		s.found[name] = entry.Type()
		if entry.Type().IsRegular() {
			files = append(files, name)
		} else if entry.IsDir() && enter(name) {
			below, err := s.scan(name, enter)
			if err != nil {
				return nil, err
			}
			files = append(files, below...)
		}
	}
	return files, nil
}

// stale returns the generated files that are no longer wanted, sorted.
func (s *survey) stale() []string {
	var stale []string
	for name, owned := range s.owned {
		if owned && !s.wanted[name] {
			stale = append(stale, name)
		}
	}
	slices.Sort(stale)
	return stale
}

// obstacles returns an error for each thing on disk, other than a file at a wanted path, that
// keeps the wanted files from being written.
func (s *survey) obstacles() []error {
	if len(s.found) == 0 {
		return nil
	}
	needed := map[string]bool{}
	for name := range s.wanted {
		addFolders(needed, name)
	}
	// On a file system that ignores case, any spelling of a path takes its place.
	taken := make(map[string]string, len(s.wanted)+len(needed))
	for _, names := range []map[string]bool{s.wanted, needed} {
		for name := range names {
			taken[strings.ToLower(name)] = name
		}
	}
	// kept holds the folders that will still have something in them once the stale files are gone.
	kept, hasOwned := map[string]bool{}, map[string]bool{}
	for name, mode := range s.found {
		if s.owned[name] {
			addFolders(hasOwned, name)
		} else if !mode.IsDir() {
			addFolders(kept, name)
		}
	}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(s.found)) {
		mode, want := s.found[name], taken[strings.ToLower(name)]
		switch {
		case want == "" || s.owned[name]:
		case name == want && (mode.IsDir() && needed[name] || mode.IsRegular() && s.wanted[name]):
		case mode.IsDir() && hasOwned[name] && !kept[name]:
		case mode&fs.ModeSymlink != 0:
			errs = append(errs, fmt.Errorf("%s is a symbolic link, which sdkforge does not write through", s.onDisk(name)))
		default:
			errs = append(errs, s.inTheWay(name))
		}
	}
	return errs
}

func (s *survey) inTheWay(name string) error {
	return fmt.Errorf("%s is in the way, and sdkforge did not write it: move or delete it", s.onDisk(name))
}
