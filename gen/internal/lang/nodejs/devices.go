package nodejs

import (
	"strings"

	"github.com/sdkforge/sdkforge/schema/device"
)

// No file or folder has the name of one of Windows' devices: the resource Aux is in aux_.js.
// Programs still import "pkg/aux", since the exports map leads from there to the file.

// keepsPath reports whether programs can import by a name that its file or folder cannot have.
func (n *namer) keepsPath(want string) bool { return device.Reserved(want) && !n.opts.OmitExportsMap }

// noteDevice records the name that the file or folder at a path wanted, if that is a device's.
func (n *namer) noteDevice(path, want string) {
	if device.Reserved(want) {
		n.devices[path] = want
	}
}

// devicePaths returns each import path that has a device's name in it, with the file that it means, less the extension.
func (b *builder) devicePaths() map[string]string {
	if len(b.devices) == 0 {
		return nil
	}
	paths := map[string]string{}
	// A file goes before a folder of its name, as it does for require.
	add := func(usual, stem string) {
		paths[usual], paths[usual+".js"] = stem, stem
		if dir, ok := strings.CutSuffix(usual, "/index"); ok && paths[dir] == "" {
			paths[dir] = stem
		}
	}
	for _, f := range b.Files() {
		if stem, extension := splitSource(f.Path); extension == ".js" || extension == ".ts" {
			if usual := b.usualPath(stem); usual != stem {
				add(usual, stem)
			}
		}
	}
	return paths
}

// usualPath returns a path as it would be if Windows had no devices.
func (c *catalog) usualPath(path string) string {
	parts := strings.Split(path, "/")
	end := -1
	for i, part := range parts {
		end += len(part) + 1
		if want := c.devices[path[:end]]; want != "" {
			parts[i] = want
		}
	}
	return strings.Join(parts, "/")
}
