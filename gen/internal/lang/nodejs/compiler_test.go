//go:build !bare

package nodejs_test

import (
	"path/filepath"
	"strconv"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/lang/nodejs"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func viewExports(t *testing.T, cases []sdktest.Case) (exports [][]sdktest.Export) {
	t.Helper()
	root := testkit.NodeProject(t)
	testkit.WriteFile(t, filepath.Join(root, "exports.cjs"), testkit.ReadFile(t, testkit.Path("testdata", "programs", "nodejs", "exports.cjs")))
	args := []string{"exports.cjs"}
	for i, c := range cases {
		dir := filepath.Join(root, strconv.Itoa(i))
		c.Generate(t, "nodejs", dir)
		args = append(args, dir)
	}
	if err := json.Unmarshal([]byte(testkit.Run(t, root, "node", args...)), &exports); err != nil {
		t.Fatal(err)
	}
	return exports
}

func TestDeclarationsAreWhatTheCompilerSees(t *testing.T) {
	sdktest.CheckDeclarations(t, "nodejs", sdktest.DeclarationCases(t, "nodejs"), viewExports)
}

func TestTheReviewReportsWhatAnOptionLoses(t *testing.T) {
	sdktest.CheckOptions(t, "nodejs", nodejs.OptionsType, viewExports)
}

func TestTheReviewReportsWhatRandomEditsLose(t *testing.T) {
	sdktest.CheckEdits(t, "nodejs", viewExports)
}
