package usage

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

// goLibraries lists what go.mod requires, which includes the indirect dependencies.
func goLibraries(ctx context.Context, f *finder) {
	paths := nearest(f.dir, "go.mod")
	if len(paths) == 0 {
		return
	}
	dir := filepath.Dir(paths[0])
	file, err := modfile.Parse(paths[0], []byte(f.text(dir, "go.mod")), nil)
	if err != nil {
		f.err = cmp.Or(f.err, err)
		return
	}
	cache := moduleCache(ctx)
	for _, required := range file.Require {
		l, source := library{name: required.Mod.Path}, required.Mod
		for _, r := range file.Replace {
			if r.Old.Path == l.name && (r.Old.Version == "" || r.Old.Version == required.Mod.Version) {
				source = r.New
			}
		}
		if !required.Indirect {
			f.direct = append(f.direct, l.name)
		}
		// What cannot be escaped cannot have been downloaded.
		path, _ := module.EscapePath(source.Path)
		version, _ := module.EscapeVersion(source.Version)
		manifest := f.text(cache, "cache/download/"+path+"/@v/"+version+".mod")
		l.needs = strings.Fields(manifest)
		switch vendored, downloaded := join(dir, "vendor/"+l.name), join(cache, path+"@"+version); {
		case source.Version == "":
			f.addOwn(l.name, join(dir, source.Path))
			continue
		case exists(downloaded):
			l.needs, l.sources = strings.Fields(cmp.Or(manifest, f.text(downloaded, "go.mod"))), []string{downloaded}
		case exists(vendored):
			l.needsAnything, l.sources = manifest == "", []string{vendored}
		case manifest != "":
			l.unread = notInstalled
		default:
			continue
		}
		f.add(l)
	}
}

// moduleCache asks Go where it keeps modules. Without Go, none has been downloaded.
func moduleCache(ctx context.Context) string {
	cmd := exec.CommandContext(ctx, "go", "env", "GOMODCACHE")
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=local") // Otherwise a go.mod can make it download a newer Go.
	out, _ := cmd.Output()
	return cmp.Or(strings.TrimSpace(string(out)), os.Getenv("GOMODCACHE"))
}
