//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestLocalWithOverlays installs each SDK from its folder, and calls an overlay through the package's root.
// It then does the same with the archive.
func TestLocalWithOverlays(t *testing.T) {
	t.Parallel()
	forge := func(t *testing.T, dir, command, language string) string {
		t.Helper()
		return sdkforge.run(t, dir, command, spotinst, "--local", "--language", language, "--overlays", testkit.Path("testdata", "e2e", "overlays"))
	}
	expectOverlay := func(t *testing.T, dir string, command ...string) {
		t.Helper()
		expect(t, "the overlay's result", run(t, dir, []string{"NODE_SIZE=large"}, command...), "large")
	}

	t.Run("nodejs", func(t *testing.T) {
		t.Parallel()
		dir := newProject(t, "nodejs")
		forge(t, dir, "generate", "nodejs")
		npmInstall(t, dir, "./sdk/nodejs")
		expectOverlay(t, dir, "node", "use.mjs")

		// Installing has compiled the overlay, and left the SDK as check wants it.
		forge(t, dir, "check", "nodejs")
		tarball := forge(t, dir, "pack", "nodejs")
		check(t, os.RemoveAll(filepath.Join(dir, "sdk")))
		npmInstall(t, dir, "--ignore-scripts", "./"+tarball)
		expectOverlay(t, dir, "node", "use.mjs")
	})

	t.Run("nodejs without TypeScript", func(t *testing.T) {
		t.Parallel()
		dir := newProject(t, "nodejs")
		sdkforge.run(t, dir, "generate", spotinst, "--local", "--language=nodejs")
		npmInstall(t, dir, "--ignore-scripts", "./sdk/nodejs")
		loaded := run(t, dir, nil, "node", "-p", `require("@sdkforge/spotinst").StatefulNodeAzure.name`)
		expect(t, "the class", loaded, "StatefulNodeAzure")
	})

	t.Run("python", func(t *testing.T) {
		t.Parallel()
		dir := newProject(t, "python")
		forge(t, dir, "generate", "python")
		expectOverlay(t, dir, pipInstall(t, dir, "./sdk/python"), "use.py")

		forge(t, dir, "check", "python")
		forge(t, dir, "pack", "python")
		expectOverlay(t, dir, pipInstall(t, dir, "--force-reinstall", "--no-deps", only(t, dir, "dist", "*.whl")), "use.py")
	})

	t.Run("go", func(t *testing.T) {
		t.Parallel()
		dir := newProject(t, "go")
		forge(t, dir, "generate", "go")
		expectOverlay(t, dir, goBuild(t, dir, "use"))
	})
}
