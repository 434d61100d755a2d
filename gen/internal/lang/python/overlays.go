package python

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/schema"
)

// An overlay is a hand-written file.
type overlay struct {
	// path is relative to the package's folder.
	path     string
	contents []byte
	// private says that no module exports or imports it.
	private bool
}

// placeOverlays puts the overlays in the package's folder, whether or not their paths start with it.
func placeOverlays(req backend.Request, problems *schema.Diagnostics) []overlay {
	if len(req.Overlays) == 0 {
		return nil
	}
	folder := readOptions(req.Package, problems).importName(req.Package) + "/"
	var overlays []overlay
	for _, file := range slices.Sorted(maps.Keys(req.Overlays)) {
		o := overlay{strings.TrimPrefix(file, folder), req.Overlays[file], req.Private[file]}
		if _, ok := o.packageFolders(); !ok && !o.private && path.Ext(file) == ".py" {
			problems.Warnf(schema.Pos{}, "the overlay python/%s is copied but not exported, because no import can name it", file)
		}
		overlays = append(overlays, o)
	}
	return overlays
}

// packageFolders returns the modules that lead to the overlay, if it is exported and Python can import it.
func (o overlay) packageFolders() ([]string, bool) {
	name, isPython := strings.CutSuffix(o.path, ".py")
	parts := strings.Split(name, "/")
	if o.private || !isPython || slices.ContainsFunc(parts, func(part string) bool { return !isIdentifier(part) || isKeyword(part) }) {
		return nil, false
	}
	return parts[:len(parts)-1], true
}

func (o overlay) moduleName() string { return strings.TrimSuffix(path.Base(o.path), ".py") }

var codeOf = backend.CodeFilter(`#.*|'''(?s:.*?)'''|` + backend.TripleQuoted + "|" + backend.Quoted)

// Supplies implements [backend.Supplier]. The type is a class, an alias or an import at the top of an exported overlay.
func (s *Surface) Supplies(def *schema.Definition, _ map[string][]byte) bool {
	m := s.library.own.root
	for _, folder := range s.library.own.foldersOf(def) {
		if m = m.children[folder]; m == nil {
			return false
		}
	}
	return slices.ContainsFunc(m.overlays, func(o overlay) bool {
		return backend.Declares(codeOf(o.contents), `(?m)^\x{FEFF}?(?:class\s+|type\s+|from\s.*\simport\s+(?:.*[\s,(])?)?NAME`, pascalCase(def.Name))
	})
}
