package gen_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func planText(t *testing.T, text string, languages ...string) *gen.SDKs {
	t.Helper()
	pkg, err := schema.Parse("schema.yaml", []byte(text), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	sdks, err := gen.Generate(pkg, gen.Options{Languages: languages})
	if err != nil {
		t.Fatal(err)
	}
	return sdks
}

func TestASnapshotIsAQuarterOfTheSDKsAtMost(t *testing.T) {
	sdks, err := sdktest.Spotinst().Plan()
	if err != nil {
		t.Fatal(err)
	}
	whole, api := 0, 0
	for _, contents := range sdks.Files() {
		whole += len(contents)
	}
	for _, contents := range sdks.Snapshot().Files() {
		api += len(contents)
	}
	if api == 0 || 4*api > whole {
		t.Errorf("the snapshot has %d bytes, and the SDKs %d", api, whole)
	}
}

// Were two lines the same, one could go without a change to the file's set of lines.
func TestEachLineOfASnapshotIsOneFact(t *testing.T) {
	for _, language := range gen.Languages() {
		for _, c := range sdktest.Cases(t, language.Name) {
			sdks, err := c.Plan(language.Name)
			if err != nil {
				t.Fatal(err)
			}
			// For Kubernetes in .NET, a resource and the type of its token share a class.
			pkg := sdks.Package()
			mayRepeat := slices.ContainsFunc(pkg.Resources, func(r *schema.Resource) bool { return pkg.Object(r.Token) != nil })
			for path, contents := range sdks.Snapshot().Files() {
				seen := map[string]bool{}
				for line := range strings.Lines(string(contents)) {
					line = strings.TrimSuffix(line, "\n")
					if seen[line] && !mayRepeat || !strings.Contains(line, " ") || strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsPrint(r) }) {
						t.Errorf("%s: %s has the line %q", c.Name, path, line)
					}
					seen[line] = true
				}
			}
		}
	}
}

func TestASnapshotKeepsASchemasTextOnItsLine(t *testing.T) {
	sdks := planText(t, `
name: shed
resources:
  shed:Aux:Box: {inputProperties: {"lid": {type: string, default: "a\r\nb\u202e", defaultInfo: {environment: ["A\eB"]}}}}
  shed:store/v1:Crate: {}
`, "nodejs")
	files := map[string]string{}
	for path, contents := range sdks.Snapshot().Files() {
		files[path] = string(contents)
	}
	const want = `property aux.BoxArgs.lid?: pulumi.Input<string | undefined> [default $A\x1bB, default "a\r\nb\u202e"]` + "\n"
	if !strings.Contains(files["nodejs/_aux.txt"], want) || files["nodejs/store.v1.txt"] == "" {
		t.Errorf("got %v, want the line %s", files, want)
	}
}

// The sample is as the release that introduced the snapshot wrote it.
func TestSnapshotVersion1IsRecognized(t *testing.T) {
	dir := t.TempDir()
	testkit.CopyDir(t, testkit.Path("testdata", "formats", "snapshot-1", "sdk-api"), dir)
	snapshot := planText(t, "name: barn", "go").Snapshot()
	snapshot.Whole = true
	if _, err := snapshot.Write(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	left, err := fs.Glob(os.DirFS(dir), "*/*")
	if want := []string{"go/.gitattributes", "go/index.txt", "go/package.txt"}; err != nil || !slices.Equal(left, want) {
		t.Errorf("the folder has %v, %v, want %v", left, err, want)
	}
	if text := testkit.ReadFile(t, filepath.Join(dir, "go", "package.txt")); !strings.Contains(text, "plugin barn\n") {
		t.Errorf("package.txt was not replaced:\n%s", text)
	}
}
