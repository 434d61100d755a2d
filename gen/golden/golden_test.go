package golden_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/gen/golden"
)

// The snapshot of this repository's own schema. testdata/scripts/golden.txtar uses the package as a provider's module does.
func TestGoldenAPI(t *testing.T) {
	bin := t.TempDir()
	if out, err := exec.Command("go", "build", "-C", "../..", "-o", bin, "./cmd/sdkforge").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	golden.Test(t, golden.Options{
		Dir:     "../../testdata/sdk-api",
		Args:    []string{"--language=all", "--local=false"},
		Command: []string{filepath.Join(bin, "sdkforge")},
	})
}
