package schema_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

// Each schema in testdata/invalid has to give exactly the diagnostics in the .txt file beside it.
func TestInvalidGolden(t *testing.T) {
	t.Chdir("../testdata/invalid")
	files, _ := filepath.Glob("*.[jy]*")
	if len(files) == 0 {
		t.Fatal("no schemas")
	}
	for _, file := range files {
		t.Run(file, func(t *testing.T) {
			_, err := schema.Load(file, schema.Options{Refs: "refs"})
			if err == nil {
				t.Fatal("the schema was accepted")
			}
			got, golden := strings.ReplaceAll(err.Error(), filepath.FromSlash("refs/"), "refs/")+"\n", strings.TrimSuffix(file, filepath.Ext(file))+".txt"
			if os.Getenv("UPDATE_GOLDEN") != "" {
				if err := os.WriteFile(golden, []byte(got), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if want, err := os.ReadFile(golden); err != nil || got != string(want) {
				t.Errorf("not what %s holds (%v); got:\n%s", golden, err, got)
			}
		})
	}
}
