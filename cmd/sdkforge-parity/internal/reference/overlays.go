package reference

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// readOverlays reads the hand-written files in dir/language, by their paths from there.
// It leaves out what sdkforge does, so that both generators get the same files.
func readOverlays(dir, language string) (map[string][]byte, error) {
	root := filepath.Join(dir, language)
	if _, err := os.Stat(root); dir == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	files, tree := map[string][]byte{}, os.DirFS(root)
	return files, fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := entry.Name()
		leftByTools := path != "." && (strings.HasPrefix(name, ".") || name == "node_modules" || name == "__pycache__")
		switch {
		case leftByTools && entry.IsDir():
			return fs.SkipDir
		case !leftByTools && !entry.IsDir():
			files[path], err = fs.ReadFile(tree, path)
		}
		return err
	})
}
