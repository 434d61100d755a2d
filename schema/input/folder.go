package input

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// maxFiles is the most that a [Tally] counts.
const maxFiles = 250_000

// A Tally holds a folder's files to a limit on their sum, and on their number.
type Tally struct {
	// Name is the folder's, for errors.
	Name  string
	Limit Limit

	files int
	size  int64
}

// Add counts a file, before it is read.
func (t *Tally) Add(size int64) error {
	if t.files, t.size = t.files+1, t.size+size; t.files > maxFiles {
		return fmt.Errorf("%s has more than the limit of %d files", t.Name, maxFiles)
	}
	return t.Limit.Check(t.Name, t.size)
}

// ReadTree returns the files in and below a folder, by their slash-separated paths from it. It leaves out
// the files and folders for which skip is true, and reads nothing unless all the rest is within the limits.
func ReadTree(dir string, each, all Limit, skip func(name string) bool) (map[string][]byte, error) {
	var names []string
	tally := Tally{Name: dir, Limit: all}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case skip(name):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			size, err := each.Stat(filepath.Join(dir, name))
			names = append(names, name)
			return cmp.Or(err, tally.Add(size))
		}
		return nil
	})
	files := map[string][]byte{}
	for i := 0; i < len(names) && err == nil; i++ {
		files[names[i]], err = each.ReadFile(filepath.Join(dir, names[i]))
	}
	return files, err
}
