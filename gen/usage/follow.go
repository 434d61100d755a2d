package usage

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A relative path may or may not end at a space, so both are tried.
var (
	relativePath       = regexp.MustCompile(`(?:^|[^\w.])(\.[./\\][\pL\pN_@./\\-]*)`)
	relativeWithSpaces = regexp.MustCompile(`(?:^|[^\w.])(\.[./\\][\pL\pN_@./\\ -]*)`)
)

// follow adds the paths that a file leads to.
func (w *walker) follow(file, text string) {
	dir, name := filepath.Dir(file), filepath.Base(file)
	if matchesAny(name, w.projects) {
		w.leads = append(w.leads, dir)
	}
	if w.anywhere != "" && strings.Contains(text, w.anywhere) && (isWithin(dir, w.root) || isWithin(dir, w.dir)) {
		w.leads = append(w.leads, repository(w.root))
	}
	isManifest := w.isManifest(name)
	if !isManifest && w.imported == nil {
		return
	}
	for line := range strings.Lines(text) {
		// Elsewhere in a source, a path is that of an asset or of a container's context. A long import ends with "} from".
		if !isManifest && !isImport(line) && !strings.Contains(line, "from") {
			continue
		}
		for _, relative := range slices.Compact(append(captures(relativePath, line), captures(relativeWithSpaces, line)...)) {
			if !strings.Contains(relative, "node_modules") {
				w.addPath(join(dir, strings.ReplaceAll(strings.TrimSpace(relative), `\`, "/")))
			}
		}
	}
}

func (w *walker) addPath(path string) {
	w.leads = append(w.leads, path)
	// An import leaves out the extension, or has that of the compiled file.
	for _, extension := range w.imported {
		w.leads = append(w.leads, path+extension, strings.TrimSuffix(path, filepath.Ext(path))+extension)
	}
}

func isImport(line string) bool {
	return strings.Contains(line, "import") || strings.Contains(line, "require(")
}
