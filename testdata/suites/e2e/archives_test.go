//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"maps"
	"net/mail"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestArchivesPassTheRegistriesCheckers(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testkit.WriteFile(t, filepath.Join(dir, "README.md"), "# Spot\n\nStateful nodes.\n")
	testkit.WriteFile(t, filepath.Join(dir, "COPYING"), "A licence.\n")
	sdkforge.run(t, dir, "pack", spotinst, "--version", version, "--readme=README.md", "--license=COPYING", "-o", ".")
	tarball, wheel, sdist := only(t, dir, "*.tgz"), only(t, dir, "*.whl"), only(t, dir, "*.tar.gz")

	testkit.Run(t, dir, "sha256sum", "--check", "--strict", "SHA256SUMS")
	testkit.Run(t, dir, "publint", "run", "--strict", tarball)
	testkit.Run(t, dir, "attw", tarball, "--no-definitely-typed", "--include-entrypoints", "statefulNodeAzure", "types/input")
	testkit.Run(t, dir, "twine", "check", "--strict", wheel, sdist)
	testkit.Run(t, dir, "check-wheel-contents", wheel)
}

func TestSdistBuildsTheSameWheel(t *testing.T) {
	t.Parallel()
	for manifest, options := range map[string]string{"setup.py": `{}`, "pyproject.toml": `{"pyproject": {"enabled": true}}`} {
		t.Run(manifest, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for name, text := range map[string]string{
				"overlays/python/tools/extra.py":   "EXTRA = 1\n",
				"overlays/python/data/[sizes].csv": "small\n",
				"schema.json": `{
					"name": "shed", "description": "Sheds.", "keywords": ["a", "b"], "license": "MIT", "homepage": "https://example.com",
					"repository": "https://example.com/shed", "language": {"python": ` + options + `},
					"resources": {"shed:index:Box": {}, "shed:tools/hand:Saw": {}}
				}`,
			} {
				testkit.WriteFile(t, filepath.Join(dir, name), text)
			}
			expectSameWheel(t, dir, "schema.json", "--overlays=overlays")
		})
	}
	t.Run("spotinst", func(t *testing.T) {
		t.Parallel()
		expectSameWheel(t, t.TempDir(), spotinst)
	})
}

// expectSameWheel packs a schema, has setuptools build the sdist, and compares the two wheels.
func expectSameWheel(t *testing.T, dir string, args ...string) {
	t.Helper()
	testkit.WriteFile(t, filepath.Join(dir, "COPYING"), "A licence.\n")
	sdkforge.run(t, dir, append([]string{"pack", "--version", version, "--language=python", "--license=COPYING"}, args...)...)
	testkit.Run(t, dir, "tar", "-xzf", only(t, dir, "dist", "*.tar.gz"))
	testkit.Run(t, dir, "pyproject-build", "--wheel", "--no-isolation", "--outdir=built", filepath.Dir(only(t, dir, "*", "PKG-INFO")))

	packed := only(t, dir, "dist", "*.whl")
	ours, theirs := readWheel(t, packed), readWheel(t, filepath.Join(dir, "built", filepath.Base(packed)))
	expect(t, "the files", slices.Sorted(maps.Keys(ours)), slices.Sorted(maps.Keys(theirs)))
	for name, text := range ours {
		expect(t, name, text, theirs[name])
	}
}

// readWheel returns a wheel's files, less what differs with the tool that has built it.
func readWheel(t *testing.T, wheel string) map[string]string {
	t.Helper()
	dir := t.TempDir()
	testkit.Run(t, dir, "python", "-m", "zipfile", "--extract", wheel, ".")
	files := readTree(t, dir)
	info := filepath.Base(only(t, dir, "*.dist-info"))
	for _, name := range []string{"RECORD", "WHEEL", "top_level.txt"} {
		delete(files, info+"/"+name)
	}

	message, err := mail.ReadMessage(strings.NewReader(files[info+"/METADATA"]))
	check(t, err)
	delete(message.Header, "Dynamic")
	for i, requirement := range message.Header["Requires-Dist"] {
		// setuptools sorts a requirement's clauses.
		clauses := regexp.MustCompile(`[<>=!~]+[^,;]+|[^<>=!~,;]+`).FindAllString(requirement, -1)
		message.Header["Requires-Dist"][i] = strings.Join(slices.Sorted(slices.Values(clauses)), " ")
	}
	readme, err := io.ReadAll(message.Body)
	check(t, err)
	files[info+"/METADATA"] = fmt.Sprintf("%q\n%s", message.Header, readme)
	return files
}
