package usage

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

var (
	distribution = regexp.MustCompile(`(?m)^Name: *([\w.-]+)`)
	requiresDist = regexp.MustCompile(`(?m)^Requires-Dist: *([\w.-]+)`)
	recorded     = regexp.MustCompile(`(?m)^([^.,][^,\n]*\.pyi?),`)
	requirement  = regexp.MustCompile(`(?m)^[ \t]*(\w[\w.-]*)[ \t]*(?:[<>=!~;@#\[\r]|$)`)
	pythonLocked = regexp.MustCompile(`(?m)^\[\[package\]\]\s+name = "([^"]+)"`)
)

// pythonLibraries lists what is installed in the program's virtual environments.
func pythonLibraries(_ context.Context, f *finder) {
	for _, environment := range f.environments() {
		for _, info := range append(glob(environment, "lib/*/site-packages/*.dist-info"), glob(environment, "Lib/site-packages/*.dist-info")...) {
			headers, _, _ := strings.Cut(f.text(info, "METADATA"), "\n\n")
			l := library{name: cmp.Or(captures(distribution, headers)...), needs: captures(requiresDist, headers)}
			if folder := f.installedFrom(info); folder != "" {
				f.addOwn(l.name, folder)
				continue
			}
			for _, path := range captures(recorded, f.text(info, "RECORD")) {
				l.sources = append(l.sources, join(filepath.Dir(info), path))
			}
			f.add(l)
		}
	}
	for _, path := range nearest(f.dir, "requirements.txt") {
		f.direct = captures(requirement, f.text("", path))
	}
	f.addLocked("uv.lock", pythonLocked)
	f.addLocked("poetry.lock", pythonLocked)
}

// environments returns the folders where pip, uv and poetry may have installed the program's libraries.
func (f *finder) environments() []string {
	if named := f.options["virtualenv"]; named != "" {
		return []string{join(f.root, named)}
	}
	found := nearest(f.dir, ".venv")
	for _, config := range glob(f.root, "*/pyvenv.cfg") {
		found = append(found, filepath.Dir(config))
	}
	cache, _ := os.UserCacheDir() // Without one, nothing is found there.
	poetry := cmp.Or(os.Getenv("POETRY_VIRTUALENVS_PATH"), filepath.Join(cmp.Or(os.Getenv("POETRY_CACHE_DIR"), filepath.Join(cache, "pypoetry")), "virtualenvs"))
	for _, project := range nearest(f.dir, "pyproject.toml") {
		found = append(found, glob(poetry, "*-"+poetryHash(filepath.Dir(project))+"-py*")...)
	}
	if active := os.Getenv("VIRTUAL_ENV"); active != "" && len(found) == 0 {
		return []string{active}
	}
	return found
}

// poetryHash returns the part of an environment's name, in poetry's cache, that stands for the project's folder.
func poetryHash(dir string) string {
	if runtime.GOOS == "windows" {
		dir = strings.ToLower(dir)
	}
	hash := sha256.Sum256([]byte(dir))
	return base64.URLEncoding.EncodeToString(hash[:])[:8]
}

// installedFrom returns the folder that a library was installed from, if it is still there.
func (f *finder) installedFrom(info string) string {
	var origin struct {
		URL string `json:"url"`
	}
	f.decode(info, "direct_url.json", &origin)
	u, err := url.Parse(origin.URL)
	if err != nil || u.Scheme != "file" {
		return ""
	}
	folder := u.Path
	if filepath.VolumeName(strings.TrimPrefix(folder, "/")) != "" {
		folder = folder[1:]
	}
	if !exists(folder, "pyproject.toml") && !exists(folder, "setup.py") {
		return ""
	}
	return folder
}
