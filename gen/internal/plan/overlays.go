package plan

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/schema/input"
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
	if _, err := os.Lstat(filepath.Join(root, backend.Manifest)); err == nil {
		return nil, fmt.Errorf("overlays cannot be inside an output folder, and %s holds a generated SDK: move the hand-written files out of it", root)
	}
	files, err := input.ReadTree(root, input.Document, input.Overlays, func(name string) bool { return leftByTools(path.Base(name)) })
	if err != nil {
		return nil, fmt.Errorf("reading the overlays in %s: %w", root, err)
	}
	return files, nil
}

// leftByTools reports the names of what editors, installers and interpreters put beside source files.
func leftByTools(name string) bool {
	return strings.HasPrefix(name, ".") || name == "node_modules" || name == "__pycache__"
}

// privateOverlays returns those of a language's overlays that the patterns name, themselves or by a folder above them.
// A pattern that names none is an error, since the file that it was meant for would be exported.
func privateOverlays(patterns []string, language string, overlays map[string][]byte) (map[string]bool, error) {
	private := map[string]bool{}
	for _, pattern := range patterns {
		inside, ok := strings.CutPrefix(path.Clean(pattern), language+"/")
		if !ok {
			continue
		}
		found := false
		for name := range overlays {
			for at := name; at != "."; at = path.Dir(at) {
				if matches, _ := path.Match(inside, at); matches || at == inside {
					private[name], found = true, true
				}
			}
		}
		if !found {
			return nil, fmt.Errorf("the private overlay %q matches no file among the overlays", pattern)
		}
	}
	return private, nil
}

// packageNames returns the entries that are in a language's folder, with paths that start there.
func packageNames(all map[string]string, language string) map[string]string {
	names := map[string]string{}
	for folder, name := range all {
		if inside, ok := strings.CutPrefix(path.Clean(folder), language+"/"); ok {
			names[inside] = name
		}
	}
	return names
}
