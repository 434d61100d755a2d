package tiny_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// The command is built with Tiny added to the list of languages, and with no other change.
func TestALanguageNeedsOnlyItsFolderAndTheList(t *testing.T) {
	dir, list := t.TempDir(), testkit.Path("gen", "internal", "lang", "lang.go")
	testkit.WriteFile(t, filepath.Join(dir, "lang.go"), strings.NewReplacer(
		"\n)\n", "\n\t\"github.com/sdkforge/sdkforge/gen/internal/harness/tiny\"\n)\n",
		"\n}\n", "\n\ttiny.Language(),\n}\n",
	).Replace(testkit.ReadFile(t, list)))
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{list: filepath.Join(dir, "lang.go")}})
	if err != nil {
		t.Fatal(err)
	}
	testkit.WriteFile(t, filepath.Join(dir, "overlay.json"), string(overlay))
	testkit.Go(t, testkit.Path(), "build", "-overlay", filepath.Join(dir, "overlay.json"), "-o", dir, "./cmd/sdkforge")

	testscript.Run(t, testscript.Params{
		Files: []string{testkit.Path("testdata", "tiny.txtar")},
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
			return nil
		},
	})
}
