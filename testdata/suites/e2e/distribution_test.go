//go:build e2e

package e2e

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

const (
	modulePath = "github.com/sdkforge/sdkforge"
	// toolVersion tags the scratch copy of this repository.
	toolVersion = "0.9.1"
)

func TestPipelinesPassTheirLinters(t *testing.T) {
	t.Parallel()
	for program, patterns := range map[string][]string{
		"actionlint": {".github/workflows/*.yml", "docs/examples/*.yml"},
		"shellcheck": {".github/action/*.sh", "testdata/tools/*.sh", "testdata/e2e/github/gh"},
	} {
		var files []string
		for _, pattern := range patterns {
			found, err := fs.Glob(os.DirFS(testkit.Path()), pattern)
			if err != nil || len(found) == 0 {
				t.Fatalf("nothing matches %s: %v", pattern, err)
			}
			files = append(files, found...)
		}
		testkit.Run(t, testkit.Path(), program, files...)
	}
	testkit.Run(t, testkit.Path(), "goreleaser", "check")
}

// TestInstalledOutsideTheCheckout installs sdkforge in both ways that users have, from a tagged copy of the working tree.
func TestInstalledOutsideTheCheckout(t *testing.T) {
	t.Parallel()
	// The paths stay the same from run to run, because Go's build cache knows a package by its folder.
	repository, modules := testkit.Path(".tools", "e2e", "repository"), testkit.Path(".tools", "e2e", "modules")
	check(t, os.RemoveAll(repository))
	for name := range strings.SplitSeq(git(t, testkit.Path(), "ls-files", "-z", "--cached", "--others", "--exclude-standard"), "\x00") {
		if info, err := os.Stat(testkit.Path(name)); err == nil && !info.IsDir() {
			testkit.WriteFile(t, filepath.Join(repository, name), testkit.ReadFile(t, testkit.Path(name)))
		}
	}
	git(t, repository, "init")
	git(t, repository, "add", "--all")
	git(t, repository, "commit", "--message=Release")
	git(t, repository, "tag", "v"+toolVersion)
	git(t, repository, "remote", "add", "origin", "https://"+modulePath)

	programs := map[string]string{"from an archive": installArchive(t, repository), "by go install": goInstall(t, repository, modules)}
	check(t, os.RemoveAll(repository))
	removeOwnModule(t, modules)

	want := t.TempDir()
	sdkforge.run(t, want, "generate", spotinst)
	sdkforge.run(t, want, "pack", spotinst)
	for how, program := range programs {
		dir, bare := t.TempDir(), []string{"PATH="}
		expect(t, "the version "+how, run(t, dir, bare, program, "version"), "sdkforge "+toolVersion)
		run(t, dir, bare, program, "generate", spotinst)
		run(t, dir, bare, program, "pack", spotinst)
		expect(t, "whether sdkforge "+how+" writes the same files", maps.Equal(readTree(t, dir), readTree(t, want)), true)
	}
}

// installArchive has GoReleaser build the archives for this system and for Windows, and unpacks the first.
func installArchive(t *testing.T, repository string) string {
	t.Helper()
	var config map[string]any
	check(t, yaml.Unmarshal([]byte(testkit.ReadFile(t, testkit.Path(".goreleaser.yaml"))), &config))
	build, host := config["builds"].([]any)[0].(map[string]any), runtime.GOOS+"_"+runtime.GOARCH
	if !slices.Contains(build["targets"].([]any), any(host)) {
		t.Fatalf("no archive is built for %s", host)
	}
	// With the release's compiler flags, nothing in Go's build cache would serve.
	build["targets"], build["flags"] = []string{host, "windows_amd64"}, nil
	dir := t.TempDir()
	config["dist"] = filepath.Join(dir, "dist")
	text, err := yaml.Marshal(config)
	check(t, err)
	testkit.WriteFile(t, filepath.Join(dir, "config.yaml"), string(text))

	run(t, repository, gitEnv, "goreleaser", "release", "--skip=publish,announce", "--config", filepath.Join(dir, "config.yaml"))
	testkit.Run(t, filepath.Join(dir, "dist"), "sha256sum", "--check", "--strict", "SHA256SUMS")
	windows := testkit.Run(t, dir, "python", "-m", "zipfile", "--list", "dist/sdkforge_"+toolVersion+"_windows_amd64.zip")
	expectText(t, windows, "sdkforge.exe", true)
	testkit.Run(t, dir, "tar", "-xzf", "dist/sdkforge_"+toolVersion+"_"+host+".tar.gz")
	return filepath.Join(dir, "sdkforge")
}

// goInstall fetches the module from the repository's folder, and its dependencies from the machine's module cache.
// It has a cache of its own, so that no made-up version of sdkforge stays in that one.
func goInstall(t *testing.T, repository, modules string) string {
	t.Helper()
	removeOwnModule(t, modules)
	testkit.Run(t, testkit.Path(), "go", "mod", "download")
	dir := t.TempDir()
	run(t, dir, append([]string{
		"GOBIN=" + dir, "GOMODCACHE=" + modules, "GOPRIVATE=" + modulePath, "GOSUMDB=off",
		"GODEBUG=goindex=0", // Go's index of a module takes it that a version's files never change.
		"GOPROXY=file://" + filepath.Join(run(t, dir, nil, "go", "env", "GOMODCACHE"), "cache", "download"),
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + repository + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + modulePath,
	}, gitEnv...), "go", "install", "-modcacherw", modulePath+"/cmd/sdkforge@v"+toolVersion)
	return filepath.Join(dir, "sdkforge")
}

func removeOwnModule(t *testing.T, modules string) {
	t.Helper()
	for _, folder := range []string{modulePath + "@v" + toolVersion, "cache/download/" + modulePath, "cache/vcs"} {
		check(t, os.RemoveAll(filepath.Join(modules, folder)))
	}
}
