package tree

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// What is said of an obstacle, after its path.
const (
	notOurs = "is in the way, and sdkforge did not write it: move or delete it"
	isLink  = "is a symbolic link, which sdkforge does not write through"
)

// obstacles returns the paths of all that keeps the wanted files from being written, sorted.
func (l *language) obstacles() []string {
	// remaining holds what is on disk, is not at a wanted path, and will not be removed.
	var blocked, remaining []string
	occupied, emptied := map[string]bool{}, map[string]bool{}
	for _, f := range l.files {
		switch {
		case f.Action == Refuse:
			blocked = append(blocked, f.Path)
		case f.Action == Remove:
			addFolders(emptied, f.Path)
		case !f.Wanted:
			remaining = append(remaining, f.Path)
			addFolders(occupied, f.Path)
		}
	}
	for _, entry := range l.closed {
		addFolders(occupied, entry.Path)
	}
	for name, mode := range l.others {
		if goes := emptied[name] && !occupied[name]; !mode.IsDir() || !l.needed[name] && !goes {
			remaining = append(remaining, name)
		}
	}
	if len(remaining) == 0 {
		return blocked
	}
	// On a file system that ignores case, any spelling of a path takes its place.
	taken := make(map[string]bool, len(l.files)+len(l.needed))
	for _, f := range l.files {
		if f.Wanted {
			taken[strings.ToLower(f.Path)] = true
		}
	}
	for dir := range l.needed {
		taken[strings.ToLower(dir)] = true
	}
	blocked = append(blocked, slices.DeleteFunc(remaining, func(name string) bool { return !taken[strings.ToLower(name)] })...)
	slices.Sort(blocked)
	return blocked
}

// refusal returns an error that names each obstacle, or nil if there is none.
func (s *survey) refusal() error {
	var errs []error
	for _, l := range s.languages {
		for _, name := range l.obstacles() {
			why := notOurs
			if l.others[name]&fs.ModeSymlink != 0 {
				why = isLink
			} else if f := l.byPath[name]; f != nil && f.Origin == OtherProject {
				why = "is in the way, and belongs to the SDK of another package: choose another --out, or delete that SDK"
			} else if l.others[name].IsDir() && f == nil {
				why = "is in the way, and sdkforge did not write it: a generated path differs from it only in case, so rename it to match, or move it"
			}
			errs = append(errs, fmt.Errorf("%s %s", s.onDisk(name), why))
		}
	}
	return errors.Join(errs...)
}
