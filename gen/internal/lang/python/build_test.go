//go:build !bare

package python_test

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/lang/python"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// buildWheel has setuptools build the SDK's folder, as a provider's pipeline does.
func buildWheel(t *testing.T, pyproject bool, req backend.Request) fs.FS {
	t.Helper()
	text := fmt.Sprintf(`{"name": "shed", "resources": {"shed:index:Box": {}}, "language": {"python": {"pyproject": {"enabled": %v}}}}`, pyproject)
	pkg, err := schema.Parse("schema.json", []byte(text), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	req.Package, req.Facts, req.Version = pkg, reach.NewFacts(pkg), "1.0.0"
	surface, problems := python.Build(req)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	dir, files := t.TempDir(), surface.Files()
	for _, file := range files {
		testkit.WriteFile(t, filepath.Join(dir, file.Path), string(backend.ContentsOf(files, file.Path)))
	}
	testkit.Run(t, dir, "python", "-c", `from setuptools import build_meta; build_meta.build_wheel("dist")`)
	wheel, err := zip.OpenReader(glob(t, dir, "dist", "*.whl")[0])
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { wheel.Close() })
	return wheel
}

func TestBuildWithDocumentsAndPrivateOverlays(t *testing.T) {
	t.Parallel()
	for _, pyproject := range []bool{false, true} {
		wheel := buildWheel(t, pyproject, backend.Request{
			Readme: []byte("Read me."), License: []byte("Use it."),
			Overlays: map[string][]byte{"hidden.py": []byte("A = 1"), "lib/deep.py": []byte("B = 2")},
			Private:  map[string]bool{"hidden.py": true, "lib/deep.py": true},
		})
		for path, want := range map[string]string{
			"pulumi_shed-1.0.0.dist-info/METADATA": "Read me.", "pulumi_shed-1.0.0.dist-info/licenses/LICENSE": "Use it.",
			"pulumi_shed/hidden.py": "A = 1", "pulumi_shed/lib/deep.py": "B = 2",
		} {
			if got, err := fs.ReadFile(wheel, path); !strings.Contains(string(got), want) {
				t.Errorf("%s should hold %q (%v):\n%s", path, want, err, got)
			}
		}
		if index, _ := fs.ReadFile(wheel, "pulumi_shed/__init__.py"); strings.Contains(string(index), "hidden") || strings.Contains(string(index), "lib") {
			t.Errorf("a private overlay is exported:\n%s", index)
		}
	}
}

func TestBuildWithoutReadme(t *testing.T) {
	t.Parallel()
	if _, err := fs.Stat(buildWheel(t, true, backend.Request{}), "pulumi_shed/box.py"); err != nil {
		t.Error(err)
	}
}
