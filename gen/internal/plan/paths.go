package plan

import (
	"io/fs"
	"path"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/schema"
)

// maxFileName is the longest name, in bytes, that common file systems take.
const maxFileName = 255

var notInPath = byteset.Of(func(c byte) bool { return strings.IndexByte("\\:\x00\r\n", c) >= 0 })

// checkPaths is the last guard on what a back end wants written: every path stays inside the
// language's folder, and no two are the same file on a system that ignores case.
func checkPaths(language string, files []backend.File, req backend.Request, problems *schema.Diagnostics) {
	type entry struct {
		path  string
		isDir bool
	}
	seen := make(map[string]entry, len(files))
	for _, file := range files {
		if !fs.ValidPath(file.Path) || file.Path == "." || notInPath.In(file.Path) {
			problems.Errorf(req.Package.Pos, "%q is not a safe path inside the %s SDK", file.Path, language)
			continue
		}
		lower := strings.ToLower(file.Path)
		for e, key := (entry{file.Path, false}), lower; key != ""; e, key = (entry{folderOf(e.path), true}), folderOf(key) {
			other, taken := seen[key]
			if !taken {
				if len(path.Base(e.path)) > maxFileName {
					problems.Errorf(req.Package.Pos, "the name of %s/%s is longer than %d bytes", language, e.path, maxFileName)
				}
				seen[key] = e
				continue
			}
			if other != e || !e.isDir {
				d := problems.Errorf(req.Package.Pos, "%s/%s would be written over %s/%s", language, e.path, language, other.path)
				if req.Overlays[file.Path] != nil || req.Overlays[other.path] != nil {
					d.Pos, d.Hint = schema.Pos{}, `rename the overlay, or mark the definition that it replaces "isOverlay"`
				}
			}
			break
		}
	}
}

// folderOf is path.Dir for a path that is known to be clean. It is empty at the top.
func folderOf(name string) string { return name[:max(strings.LastIndexByte(name, '/'), 0)] }
