package usage

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// nodeLocks holds what starts an entry in the lock files that are not JSON.
var nodeLocks = []struct {
	file  string
	entry *regexp.Regexp
}{
	{"yarn.lock", regexp.MustCompile(`(?m)^"?(@?[\w./-]+)@`)},
	{"pnpm-lock.yaml", regexp.MustCompile(`(?m)^  '?/?(@?[\w./-]+)@`)},
	{"bun.lock", regexp.MustCompile(`(?m)^    "[^"]+": \["(@?[\w./-]+)@`)},
}

// nodeLibraries follows dependencies as Node.js resolves them, which suits every layout of node_modules.
func nodeLibraries(_ context.Context, f *finder) {
	seen := map[string]bool{}
	var add func(name, dir string, isOwn bool)
	add = func(name, dir string, isOwn bool) {
		var manifest map[string]any
		if seen[dir] || f.isTool(name) || f.isSDK(dir) || !f.decode(dir, "package.json", &manifest) {
			return
		}
		seen[dir] = true
		if !isOwn {
			delete(manifest, "devDependencies")
		}
		needs := dependencies(manifest)
		names := slices.Sorted(maps.Keys(needs))
		if isOwn {
			f.addOwn(name, dir)
		} else {
			f.add(library{name: name, needs: names, sources: []string{dir}})
		}
		for _, need := range names {
			protocol, folder, _ := strings.Cut(fmt.Sprint(needs[need]), ":")
			isFolder := protocol == "file" || protocol == "link" || protocol == "portal"
			if folder = realPath(join(dir, folder)); isFolder && isOwn && (f.isSDK(folder) || exists(folder, "package.json")) {
				add(need, folder, true)
				continue
			}
			if isOwn {
				f.direct = append(f.direct, need)
			}
			for _, installed := range nearest(dir, filepath.Join("node_modules", need)) {
				installed = realPath(installed)
				add(need, installed, !strings.Contains(installed, "node_modules"))
			}
		}
	}
	for _, path := range append(nearest(f.dir, "package.json"), f.projectFiles("package.json")...) {
		add("", filepath.Dir(path), true)
	}
	f.addLockedByNpm()
	for _, lock := range nodeLocks {
		f.addLocked(lock.file, lock.entry)
	}
}

func (f *finder) addLockedByNpm() {
	var lock struct {
		Packages map[string]map[string]any `json:"packages"`
	}
	for _, path := range nearest(f.dir, "package-lock.json") {
		f.decode("", path, &lock)
	}
	for path, entry := range lock.Packages {
		const folder = "node_modules/"
		if at := strings.LastIndex(path, folder); at >= 0 {
			f.addAbsent(path[at+len(folder):], slices.Collect(maps.Keys(dependencies(entry))))
		}
	}
}

// dependencies returns those of a package.json, of every kind.
func dependencies(manifest map[string]any) map[string]any {
	all := map[string]any{}
	for _, key := range []string{"peerDependencies", "devDependencies", "optionalDependencies", "dependencies"} {
		more, _ := manifest[key].(map[string]any) // Some old packages have an empty list.
		maps.Copy(all, more)
	}
	return all
}
