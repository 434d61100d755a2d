// Package sdktest helps tests to generate SDKs, and to compile and run them with the real tools.
package sdktest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Path returns a path inside the repository.
func Path(parts ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{filepath.Dir(file), "..", "..", "..", ".."}, parts...)...)
}

// Command returns a command that runs in dir, with the tools of "make tools" first on its PATH.
// The test fails if the program is missing.
func Command(t testing.TB, dir, program string, args ...string) *exec.Cmd {
	t.Helper()
	folders := []string{Path(".tools", "bin"), Path(".tools", "venv", "bin"), Path(".tools", "node_modules", ".bin")}
	resolved, err := exec.LookPath(program)
	for _, folder := range folders {
		if found, lookErr := exec.LookPath(filepath.Join(folder, program)); lookErr == nil {
			resolved, err = found, nil
			break
		}
	}
	if err != nil {
		t.Fatalf("%v; run \"make tools\"", err)
	}
	cmd := exec.CommandContext(t.Context(), resolved, args...)
	cmd.Dir = dir
	path := strings.Join(append(folders, os.Getenv("PATH")), string(filepath.ListSeparator))
	cmd.Env = append(cmd.Environ(), "PATH="+path, "NO_COLOR=1", "GOWORK=off")
	return cmd
}

// Run runs a program as [Command] does, and returns all its output. The test fails if the program does.
func Run(t testing.TB, dir, program string, args ...string) string {
	t.Helper()
	out, err := Command(t, dir, program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, out)
	}
	return string(out)
}

// RunFailing is [Run] for a program that has to fail.
func RunFailing(t testing.TB, dir, program string, args ...string) string {
	t.Helper()
	out, err := Command(t, dir, program, args...).CombinedOutput()
	if err == nil {
		t.Fatalf("%s %s should have failed\n%s", program, strings.Join(args, " "), out)
	}
	return string(out)
}
