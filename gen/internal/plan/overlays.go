package plan

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ReadOverlays reads the hand-written files under dir/<language>, by path.
func ReadOverlays(dir, language string) (map[string][]byte, error) {
	if dir == "" {
		return nil, nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("reading the overlays: %w", err)
	}
	root := filepath.Join(dir, language)
	if _, err := os.Stat(root); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	files, err := readTree(os.DirFS(root))
	if err != nil {
		return nil, fmt.Errorf("reading the overlays in %s: %w", root, err)
	}
	return files, nil
}

func readTree(tree fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case path != "." && leftByTools(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			files[path], err = fs.ReadFile(tree, path)
		}
		return err
	})
	return files, err
}

// leftByTools reports the names of what editors, installers and interpreters put beside source files.
func leftByTools(name string) bool {
	return strings.HasPrefix(name, ".") || name == "node_modules" || name == "__pycache__"
}
