//go:build !bare

package nodejs_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/lang/nodejs"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// writeSDK writes an SDK with the list of its files, as the command does.
func writeSDK(t *testing.T, surface *nodejs.Surface) string {
	t.Helper()
	dir := filepath.Join(testkit.NodeProject(t), "nodejs")
	var paths []string
	for _, file := range surface.Files() {
		testkit.WriteFile(t, filepath.Join(dir, file.Path), printed(file))
		paths = append(paths, file.Path)
	}
	testkit.WriteFile(t, filepath.Join(dir, ".sdkforge.json"), `{"version": 1, "files": ["`+strings.Join(paths, `", "`)+`"]}`)
	return dir
}

func TestBuildFillsBinWithWhatPackPublishes(t *testing.T) {
	t.Parallel()
	req := backend.Request{
		Overlays: map[string][]byte{
			"store/sizes.ts": []byte(`export { size } from "../lib/hidden";`), "lib/hidden.ts": []byte("export const size = 3, other = 4;"),
		},
		Private: map[string]bool{"lib/hidden.ts": true}, Readme: []byte("Read me."), License: []byte("Use it."),
	}
	surface, problems := build(t, "", boxAndLid, req)
	dir := writeSDK(t, surface)
	for _, stranger := range []string{"go.mod", "tests/index.js", "bin/stale.js"} {
		testkit.WriteFile(t, filepath.Join(dir, stranger), "")
	}
	testkit.Run(t, dir, "npm", "run", "--offline", "--no-update-notifier", "tsc")

	archives, err := nodejs.Language().Pack(surface, backend.Shipment{Files: surface.Files(), Dir: dir, Problems: &problems})
	must(t, err)
	var got, want []string
	for _, file := range archives[0].Files {
		want = append(want, strings.TrimPrefix(file.Path, "package/"))
	}
	must(t, fs.WalkDir(os.DirFS(filepath.Join(dir, "bin")), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			got = append(got, path)
		}
		return err
	}))
	if slices.Sort(got); !slices.Equal(got, want) || !slices.Contains(got, "LICENSE") {
		t.Errorf("bin holds\n%q\nand the archive\n%q", got, want)
	}
	out := testkit.Run(t, dir, "node", "-p", `const shed = require("./bin"); [shed.store.size, "lib" in shed, fs.readFileSync("bin/README.md")].join()`)
	if want := "3,false,Read me.\n"; out != want {
		t.Errorf("got %q, want %q", out, want)
	}
}

func TestBuildFailsWithTheCompiler(t *testing.T) {
	t.Parallel()
	surface, _ := build(t, "", boxAndLid, backend.Request{Overlays: map[string][]byte{"a.ts": []byte(`export const a: number = "";`)}})
	dir := writeSDK(t, surface)
	if out := testkit.RunFailing(t, dir, "node", "_build.js"); !strings.Contains(out, "a.ts(1,14): error") {
		t.Errorf("the compiler's error is missing:\n%s", out)
	}
	if _, err := os.Stat(filepath.Join(dir, "bin")); err == nil {
		t.Error("a failed build has left a package to publish")
	}
}
