//go:build !bare

package usage

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestNodeProgramCompiles(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(testkit.NodeProject(t), "program")
	install(t, "nodejs", dir)
	testkit.CopyDir(t, filepath.Join(dir, "sdks"), filepath.Join(dir, "node_modules", "@pulumi"))
	testkit.Run(t, dir, "tsc", "--noEmit", "--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext", "--types", "node", "program.ts")
}

func TestPythonProgramTypeChecks(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	shed, barn := install(t, "python", dir)
	cmd := testkit.Command(t, dir, "mypy", "--strict", "--cache-dir", os.DevNull, "program.py")
	cmd.Env = append(cmd.Env, "MYPYPATH="+shed+string(filepath.ListSeparator)+barn)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
