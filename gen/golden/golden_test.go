package golden_test

import (
	"testing"

	"github.com/sdkforge/sdkforge/gen/golden"
)

// The snapshot of this repository's own schema. provider_test.go, in the folder above, tries the package as a provider's module does.
func TestGoldenAPI(t *testing.T) {
	golden.Test(t, golden.Options{
		Dir:     "../../testdata/sdk-api",
		Args:    []string{"--language=all", "--local=false"},
		Command: []string{"../../bin/sdkforge"},
	})
}
