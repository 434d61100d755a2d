package nodejs

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/output/archive"
	"github.com/sdkforge/sdkforge/schema/input"
)

// pack returns the tarball, with the name and the layout that "npm pack" gives.
func pack(surface backend.Surface, ship backend.Shipment) ([]backend.Archive, error) {
	s := surface.(*Surface)
	s.checkPublishable(ship.Problems)
	compiled, err := compiledOverlays(s.Uncompiled, ship.Files, ship.Dir)
	if err != nil {
		return nil, err
	}
	name := strings.ReplaceAll(strings.TrimPrefix(s.PackageName, "@"), "/", "-")
	files := backend.Keep(append(compiled, ship.Files...), isPublished)
	return []backend.Archive{{
		Name:   name + "-" + s.Version + ".tgz",
		Files:  backend.Under("package", ship.WithDocuments(files, "README.md")),
		Format: archive.Tarball,
	}}, nil
}

// isPublished leaves out what only serves the build. A user's compiler would
// prefer a .ts file to its declarations, and check it under the user's options.
func isPublished(name string) bool {
	isSource := strings.HasSuffix(name, ".ts") && !strings.HasSuffix(name, ".d.ts")
	return !isSource && name != "tsconfig.json" && name != buildUnit.path+".js" && !strings.HasPrefix(path.Base(name), ".")
}

// compiledOverlays returns what tsc has made of the TypeScript overlays in the generated SDK.
func compiledOverlays(sources []string, files []backend.File, sdkDir string) ([]backend.File, error) {
	var compiled []backend.File
	var problems []string
	for _, source := range sources {
		outputs, err := readCompiled(sdkDir, source, backend.ContentsOf(files, source))
		if errors.Is(err, errNotCompiled) || errors.Is(err, errOutdated) {
			problems = append(problems, fmt.Sprintf("the overlay nodejs/%s %v", source, err))
		} else if err != nil {
			return nil, err
		}
		// Declarations among the overlays are the author's own, and win.
		compiled = append(compiled, backend.Keep(outputs, func(name string) bool { return backend.ContentsOf(files, name) == nil })...)
	}
	if len(problems) > 0 {
		return nil, fmt.Errorf("%s\n  run \"sdkforge generate\" with the same overlays, then \"npm install && npm run build\" in %s",
			strings.Join(problems, "\n"), sdkDir)
	}
	return compiled, nil
}

var (
	errNotCompiled = errors.New("has not been compiled")
	errOutdated    = errors.New("has changed since it was compiled")
)

// copySkew is how much older than its source a compiled file may look: a checkout or a download writes both, in any order.
const copySkew = 2 * time.Second

func readCompiled(sdkDir, source string, contents []byte) ([]backend.File, error) {
	if sdkDir == "" {
		return nil, errNotCompiled
	}
	copied, copiedAt, err := readGenerated(sdkDir, source)
	if err != nil {
		return nil, err
	}
	var outputs []backend.File
	for _, extension := range []string{".js", ".d.ts"} {
		name := strings.TrimSuffix(source, ".ts") + extension
		output, compiledAt, err := readGenerated(sdkDir, name)
		if err != nil {
			return nil, err
		}
		if !bytes.Equal(copied, contents) || copiedAt.Sub(compiledAt) > copySkew {
			return nil, errOutdated
		}
		outputs = append(outputs, backend.Verbatim(name, output))
	}
	return outputs, nil
}

func readGenerated(sdkDir, name string) ([]byte, time.Time, error) {
	name = filepath.Join(sdkDir, name)
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = errNotCompiled
	}
	if err != nil {
		return nil, time.Time{}, err
	}
	contents, err := input.Generated.ReadFile(name)
	return contents, info.ModTime(), err
}
