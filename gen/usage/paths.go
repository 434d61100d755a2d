package usage

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// join is [filepath.Join] for a path from a file, which may have slashes or be absolute.
func join(dir, path string) string {
	if path = filepath.FromSlash(path); filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// realPath returns a path without its symbolic links, or as it is if it does not exist.
func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func exists(elements ...string) bool {
	_, err := os.Stat(filepath.Join(elements...))
	return err == nil
}

func isWithin(path, dir string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && (rest == "" || os.IsPathSeparator(rest[0]))
}

func matchesAny(name string, patterns []string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := filepath.Match(pattern, name) // The patterns are ours.
		return matched
	})
}

// glob returns the paths inside dir that match a pattern. Unlike [filepath.Glob], it takes the name of dir as it is.
func glob(dir, pattern string) []string {
	paths, _ := fs.Glob(os.DirFS(dir), pattern) // A malformed pattern matches nothing.
	for i, path := range paths {
		paths[i] = join(dir, path)
	}
	return paths
}

// upward yields a folder, and each one that it is in.
func upward(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for yield(dir) && dir != filepath.Dir(dir) {
			dir = filepath.Dir(dir)
		}
	}
}

// nearest returns, for each name, the file or folder that has it in dir, or else in the nearest folder above.
func nearest(dir string, names ...string) (paths []string) {
	for _, name := range names {
		for folder := range upward(dir) {
			if exists(folder, name) {
				paths = append(paths, filepath.Join(folder, name))
				break
			}
		}
	}
	return paths
}

// repository returns the top of the repository that a folder is in. Outside one, it returns the folder's parent.
func repository(dir string) string {
	return filepath.Dir(append(nearest(dir, ".git"), dir)[0])
}

// isInstalled reports whether a folder is a Python environment or Go's vendor folder.
func isInstalled(dir string) bool {
	return exists(dir, "pyvenv.cfg") || exists(dir, "conda-meta") || filepath.Base(dir) == "vendor" && exists(dir, "modules.txt")
}
