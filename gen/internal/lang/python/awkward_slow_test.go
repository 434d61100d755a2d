//go:build slow

package python_test

import (
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
)

func TestManyAwkwardSchemas(t *testing.T) {
	t.Parallel()
	checkAwkward(t, 100, 120)
}

func TestAwkwardSchemasPassMypy(t *testing.T) {
	t.Parallel()
	var cases []sdktest.Case
	for _, a := range sdktest.AwkwardCases(t, "python", 0, 40) {
		cases = append(cases, a.Case)
	}
	newCheckerProject(t, cases).check(t, "mypy", "--strict")
}
