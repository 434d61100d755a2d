package python_test

import (
	"path/filepath"
	"strings"
	"testing"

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
