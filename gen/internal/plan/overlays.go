package plan

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// readOverlays reads the hand-written files under dir/<language>, by language and path.
func readOverlays(dir string, languages []string) (map[string]map[string][]byte, error) {
	if dir == "" {
		return nil, nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("reading the overlays: %w", err)
	}
	overlays := map[string]map[string][]byte{}
	for _, language := range languages {
		root := filepath.Join(dir, language)
		if _, err := os.Stat(root); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		files, err := readTree(os.DirFS(root))
		if err != nil {
			return nil, fmt.Errorf("reading the overlays in %s: %w", root, err)
		}
		overlays[language] = files
	}
	return overlays, nil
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
