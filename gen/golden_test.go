package gen_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestGolden holds the committed SDKs to a fresh run, with the code behind "sdkforge check".
// A case has a snapshot if it has a folder of its name in testdata/golden.
func TestGolden(t *testing.T) {
	own := sdktest.Spotinst()
	own.Options.Local = true // As in sdkforge.yaml.
	cases := map[string]sdktest.Case{testkit.Path("sdk"): own}
	for _, c := range sdktest.AllCases(t, "cases") {
		cases[testkit.Path("testdata", "golden", c.Name)] = c
	}
	snapshots, err := filepath.Glob(testkit.Path("testdata", "golden", "*"))
	if err != nil {
		t.Fatal(err)
	}
	for _, dir := range append(snapshots, testkit.Path("sdk")) {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			c, ok := cases[dir]
			if !ok {
				t.Fatal("the snapshot has no case")
			}
			sdks, err := c.Plan()
			if err == nil && os.Getenv("UPDATE_GOLDEN") != "" {
				_, err = sdks.Write(t.Context(), dir)
			}
			if err != nil {
				t.Fatal(err)
			}
			changes, err := sdks.Check(t.Context(), dir)
			if err != nil {
				t.Fatal(err)
			}
			for _, change := range changes {
				t.Errorf("%s is %s; if that is right, run \"make golden\"\n%s", change.Path, change.Kind, change.Patch)
			}
		})
	}
}
