//go:build slow

package usage

import (
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/roslyn"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestJavaProgramCompiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	shed, barn := install(t, "java", dir)
	sources := shed + "/src/main/java" + string(filepath.ListSeparator) + barn + "/src/main/java"
	testkit.Run(t, dir, "javac", "-proc:none", "-cp", testkit.JavaRuntime(t), "-sourcepath", sources, "-d", "out", "Program.java")
}

func TestDotnetProgramCompiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	shed, barn := install(t, "dotnet", dir)
	program := roslyn.Program{Name: "Program", Files: map[string]string{"Program.cs": testkit.ReadFile(t, filepath.Join(dir, "Program.cs"))}}
	result := roslyn.Compile(t, roslyn.Declaration(), []roslyn.Job{{SDK: barn, Needs: []string{shed}, Programs: []roslyn.Program{program}}})[0]
	if len(result.Errors) > 0 || len(result.Programs[0].Errors) > 0 {
		t.Errorf("%+v", result)
	}
}
