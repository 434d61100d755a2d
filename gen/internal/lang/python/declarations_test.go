//go:build !bare

package python_test

import (
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/lang/python"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func viewExports(t *testing.T, cases []sdktest.Case) (exports [][]sdktest.Export) {
	t.Helper()
	args := []string{"-B", program("exports.py")}
	for _, c := range cases {
		dir := t.TempDir()
		args = append(args, dir+":"+generate(t, c, dir))
	}
	if err := json.Unmarshal([]byte(testkit.Run(t, t.TempDir(), "python", args...)), &exports); err != nil {
		t.Fatal(err)
	}
	return exports
}

func TestDeclarationsAreWhatTheInterpreterSees(t *testing.T) {
	t.Parallel()
	sdktest.CheckDeclarations(t, "python", sdktest.DeclarationCases(t, "python"), viewExports)
}

func TestTheReviewReportsWhatAnOptionLoses(t *testing.T) {
	t.Parallel()
	sdktest.CheckOptions(t, "python", python.OptionsType, viewExports)
}

func TestTheReviewReportsWhatRandomEditsLose(t *testing.T) {
	t.Parallel()
	sdktest.CheckEdits(t, "python", viewExports)
}
