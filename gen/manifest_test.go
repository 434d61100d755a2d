package gen_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// writeSchema generates a schema into dir, and returns the files that the run names.
func writeSchema(t *testing.T, file, dir string, opts gen.Options) []gen.Entry {
	t.Helper()
	pkg, err := schema.Load(file, schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	sdks, err := gen.Generate(pkg, opts)
	if err != nil {
		t.Fatal(err)
	}
	summary, err := sdks.Write(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	if changes, err := sdks.Check(t.Context(), dir); err != nil || len(changes) > 0 {
		t.Errorf("after writing, check finds %d changes, %v", len(changes), err)
	}
	return summary.Noted
}

// The sample is a folder as the first release wrote it, with --language go --local.
func TestManifestOfTheFirstRelease(t *testing.T) {
	sample, dir := testkit.Path("testdata", "formats", "manifest-1"), t.TempDir()
	testkit.CopyDir(t, filepath.Join(sample, "sdk"), dir)
	testkit.WriteFile(t, filepath.Join(dir, "go/shed/mine.go"), "package shed\n")
	writeSchema(t, filepath.Join(sample, "schema.yaml"), dir, gen.Options{Languages: []string{"go"}, Only: []string{"Box"}, Version: "1.1.0"})

	// Only the manifest shows that go.mod and pulumi-plugin.json, which have no header, were generated.
	for name, want := range map[string]bool{"go.mod": false, "shed/store": false, ".sdkforge-saved": false, "shed/box.go": true, "shed/mine.go": true} {
		if _, err := os.Stat(filepath.Join(dir, "go", name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// Each language's footprint has to account for every file that it generates.
func TestEveryFileIsRecognized(t *testing.T) {
	dir, file := t.TempDir(), sdktest.Spotinst().Schema
	opts := gen.Options{Languages: []string{"all"}, Local: true, SourceMaps: true, Version: "1.0.0-alpha.0+dev"}
	writeSchema(t, file, dir, opts)
	manifests := func() (texts []string) {
		names, _ := filepath.Glob(filepath.Join(dir, "*", ".sdkforge.json"))
		for _, name := range names {
			texts = append(texts, testkit.ReadFile(t, name))
		}
		return texts
	}
	before := manifests()
	opts.Version = "1.22.3"
	if noted := writeSchema(t, file, dir, opts); len(noted) > 0 {
		t.Errorf("a new version names %v", noted)
	}
	if len(before) != len(gen.Languages()) || !slices.Equal(manifests(), before) {
		t.Error("a new version changes the manifests, which pipelines do not expect")
	}

	other := filepath.Join(t.TempDir(), "other.json")
	testkit.WriteFile(t, other, `{"name": "other", "version": "2.0.0"}`)
	if noted := writeSchema(t, other, dir, gen.Options{Languages: opts.Languages}); len(noted) > 0 {
		t.Errorf("another package names %v", noted)
	}

	// Without the manifests, headers alone have to find the files of a resource that is gone.
	want := filesIn(t, dir)
	testkit.WriteFile(t, other, `{"name": "other", "version": "2.0.0", "resources": {"other:yard:Gate": {}}}`)
	writeSchema(t, other, dir, gen.Options{Languages: opts.Languages, SourceMaps: true})
	for _, language := range gen.Languages() {
		if err := os.Remove(filepath.Join(dir, language.Name, ".sdkforge.json")); err != nil {
			t.Fatal(err)
		}
	}
	testkit.WriteFile(t, other, `{"name": "other", "version": "2.1.0"}`)
	writeSchema(t, other, dir, gen.Options{Languages: opts.Languages})
	if got := filesIn(t, dir); !slices.Equal(got, want) {
		t.Errorf("the folder holds %v\nwant %v", got, want)
	}
}

// filesIn leaves out the saved copies.
func filesIn(t *testing.T, dir string) (names []string) {
	if err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if !strings.Contains(name, ".sdkforge-saved") {
			names = append(names, name)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return names
}
