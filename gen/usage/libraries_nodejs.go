package usage

import (
	"context"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// nodeLocks holds what starts an entry in each package manager's lock file.
var nodeLocks = []struct {
	file  string
	entry *regexp.Regexp
}{
	{"package-lock.json", regexp.MustCompile(`"(?:[^"\n]*/)?node_modules/([^"]+)": ?\{`)},
	{"yarn.lock", regexp.MustCompile(`(?m)^"?(@?[\w./-]+)@`)},
	{"pnpm-lock.yaml", regexp.MustCompile(`(?m)^  '?/?(@?[\w./-]+)@`)},
	{"bun.lock", regexp.MustCompile(`(?m)^    "[^"]+": \["(@?[\w./-]+)@`)},
}

// nodeLibraries follows dependencies as Node.js resolves them, which suits every layout of node_modules.
func nodeLibraries(_ context.Context, f *finder) {
	seen := map[string]bool{}
	var add func(name, dir string, isOwn bool)
	add = func(name, dir string, isOwn bool) {
		var manifest struct {
			Dependencies map[string]string `json:"dependencies"`
			Peer         map[string]string `json:"peerDependencies"`
			Optional     map[string]string `json:"optionalDependencies"`
			Dev          map[string]string `json:"devDependencies"`
		}
		if seen[dir] || f.isTool(name) || f.isSDK(dir) || !f.decode(dir, "package.json", &manifest) {
			return
		}
		seen[dir] = true
		needs := map[string]string{}
		if isOwn {
			maps.Copy(needs, manifest.Dev)
		}
		for _, more := range []map[string]string{manifest.Peer, manifest.Optional, manifest.Dependencies} {
			maps.Copy(needs, more)
		}
		names := slices.Sorted(maps.Keys(needs))
		if isOwn {
			f.found, f.own = append(f.found, library{name: name}), append(f.own, dir)
		} else {
			f.found = append(f.found, library{name: name, needs: names, sources: []string{dir}})
		}
		for _, need := range names {
			folder, isFolder := folderOf(needs[need], "file:", "link:", "portal:")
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
	for _, lock := range nodeLocks {
		f.addLocked(lock.file, lock.entry)
	}
}
