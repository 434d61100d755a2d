//go:build !bare

package python_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestInstall has pip install the SDK's folder, once with each kind of manifest.
func TestInstall(t *testing.T) {
	t.Parallel()
	overlays := testkit.Path("testdata", "cases", "python-overlays")
	withSetupPy := sdktest.Case{Name: "setup.py", Schema: filepath.Join(overlays, "schema.json")}
	withSetupPy.Options.Overlays = filepath.Join(overlays, "overlays")

	site := t.TempDir()
	args := []string{"-m", "pip", "install", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir", "--use-pep517", "--target", site}
	for _, c := range []sdktest.Case{sdktest.Spotinst(), withSetupPy} {
		dir := t.TempDir()
		c.Options.Local, c.Options.Version = true, "3.128.0-alpha.7"
		c.Generate(t, "python", dir)
		args = append(args, dir)
	}
	testkit.Run(t, site, "python", args...)

	got := testkit.Run(t, site, "python", "-c", `
from importlib.metadata import metadata
import pulumi_shed, sdkforge_spotinst
for package in (pulumi_shed, sdkforge_spotinst):
    print(metadata(package.__name__)["Version"], package._utilities.get_version())
print(pulumi_shed.default_label(), pulumi_shed.store.Crate.__name__, bool(metadata("sdkforge_spotinst").get_payload()))`)
	if want := "3.128.0a7 3.128.0-alpha.7\n3.128.0a7 3.128.0-alpha.7\nfragile Crate True"; strings.TrimSpace(got) != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if markers := glob(t, site, "*", "py.typed"); len(markers) != 2 {
		t.Errorf("py.typed is installed only as %v", markers)
	}
}

// TestInstallAgain expects that nothing comes back from what the first build has left in the SDK's folder.
func TestInstallAgain(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	c := sdktest.Case{Schema: testkit.Path("testdata", "e2e", "install", "schemas", "shed.json")}
	c.Options.Local = true
	for _, resource := range []string{"Crate", "Box"} {
		c.Options.Only = []string{resource}
		sdks, err := c.Plan("python")
		if err == nil {
			_, err = sdks.Write(t.Context(), dir)
		}
		if err != nil {
			t.Fatal(err)
		}
		site := t.TempDir()
		testkit.Run(t, site, "python", "-m", "pip", "install", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir", "--target", site, filepath.Join(dir, "python"))
		if got := glob(t, site, "pulumi_shed", "[bc]*.py"); len(got) != 1 || filepath.Base(got[0]) != strings.ToLower(resource)+".py" {
			t.Errorf("the SDK with only %s is installed with %v", resource, got)
		}
	}
}

// TestAnSDKWithNoVersionTakesTheInstalledOne stamps the manifests with the commands of providers' Makefiles.
func TestAnSDKWithNoVersionTakesTheInstalledOne(t *testing.T) {
	t.Parallel()
	withSetupPy := sdktest.Case{Name: "setup.py", Schema: testkit.Path("testdata", "cases", "secret-nested", "schema.json")}
	site, plain := t.TempDir(), t.TempDir()
	args := []string{"-m", "pip", "install", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir", "--use-pep517", "--target", site}
	for _, c := range []struct {
		sdktest.Case
		manifest, edit string
	}{
		{sdktest.Spotinst(), "pyproject.toml", `s/^  version = .*/  version = "3.1.0a7+d41"/g`},
		{withSetupPy, "setup.py", `s/^VERSION = .*/VERSION = "4.5.6"/g`},
	} {
		dir := t.TempDir()
		c.Options.Version = gen.NoVersion
		c.Generate(t, "python", dir)
		c.Generate(t, "python", plain)
		testkit.Run(t, dir, "sed", "-i.bak", "-e", c.edit, c.manifest)
		args = append(args, dir)
	}
	testkit.Run(t, site, "python", args...)

	const program = `
import pulumi_shed, sdkforge_spotinst
print([package._utilities.get_resource_opts_defaults().version for package in (sdkforge_spotinst, pulumi_shed)])`
	for dir, want := range map[string]string{site: "['3.1.0-alpha.7', '4.5.6']", plain: "['', '']"} {
		if got := strings.TrimSpace(testkit.Run(t, dir, "python", "-c", program)); got != want {
			t.Errorf("the SDKs ask for the plugins %s, want %s", got, want)
		}
	}
}
