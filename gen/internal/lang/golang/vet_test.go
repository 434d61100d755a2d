package golang_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// The example lies beside the committed SDK, where "make test" vets and runs it as it is.
func TestVetRefusesMistakesInTheExample(t *testing.T) {
	example := testkit.ReadFile(t, testkit.Path("sdk", "example", "go", "main.go"))
	for _, mistake := range []struct{ right, wrong, want string }{
		{"DrainingTimeout:", "DrainTimeout:", "unknown field DrainTimeout"},
		{"pulumi.Int(0)", `pulumi.String("0")`, "does not implement pulumi.IntPtrInput"},
		{"Login.UserName()", "Login.Username()", "has no field or method Username"},
	} {
		dir := t.TempDir()
		file := filepath.Join(dir, "main.go")
		testkit.WriteFile(t, file, strings.Replace(example, mistake.right, mistake.wrong, 1))
		if out, err := testkit.GoCommand(t, testkit.Path("sdk"), "vet", file).CombinedOutput(); err == nil || !strings.Contains(string(out), mistake.want) {
			t.Errorf("with %s, vet said:\n%s", mistake.wrong, out)
		}
	}
}
