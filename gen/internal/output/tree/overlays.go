package tree

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// checkOverlays refuses overlays that are kept in the output folder. Such a file would be its own
// copy, and a later run without it would remove the only one.
func checkOverlays(p *plan.Plan, dir string) error {
	if p.OverlayDir == "" {
		return nil
	}
	// An output folder such as "." holds the whole project. There only the languages' folders are output.
	forbidden := []string{dir}
	if isWithin(".", dir) {
		forbidden = nil
	}
	overlays := []string{p.OverlayDir}
	for _, sdk := range p.SDKs {
		source, target := filepath.Join(p.OverlayDir, sdk.Language.Name), filepath.Join(dir, sdk.Folder())
		if isWithin(dir, source) {
			return fmt.Errorf("the output folder %s is inside the overlays in %s: keep the two apart", dir, source)
		}
		forbidden, overlays = append(forbidden, target), append(overlays, source)
		// Any one of them may be a symbolic link.
		for _, name := range slices.Sorted(maps.Keys(sdk.Overlays)) {
			overlays = append(overlays, filepath.Join(source, filepath.FromSlash(name)))
		}
	}
	for _, overlay := range overlays {
		if _, err := os.Lstat(overlay); err == nil && isWithin(overlay, forbidden...) {
			return fmt.Errorf("overlays cannot be inside the output folder %s, and %s is: move them out, so that no run can remove the only copy", dir, overlay)
		}
	}
	return nil
}

// isWithin reports whether a path leads to one of the folders or into it, by whatever links, mounts
// and spellings. A path that does not exist yet is where its nearest parent is.
func isWithin(name string, folders ...string) bool {
	resolved, err := filepath.EvalSymlinks(name)
	if err != nil {
		return filepath.Dir(name) != name && isWithin(filepath.Dir(name), folders...)
	}
	if !filepath.IsAbs(resolved) {
		// The working folder's own path may have links in it, too.
		cwd, _ := os.Getwd()
		cwd, _ = filepath.EvalSymlinks(cwd)
		resolved = filepath.Join(cwd, resolved)
	}
	for _, folder := range folders {
		want, err := os.Stat(folder)
		for at, below := resolved, ""; err == nil && at != below; at, below = filepath.Dir(at), at {
			if info, err := os.Stat(at); err == nil && os.SameFile(info, want) {
				return true
			}
		}
	}
	return false
}
