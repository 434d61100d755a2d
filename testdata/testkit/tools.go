// Package testkit gives tests the repository's files, and the compilers and runtimes that "make tools" installs.
package testkit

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
	return filepath.Join(append([]string{filepath.Dir(file), "..", ".."}, parts...)...)
}

// GoFlags are the GOFLAGS of what a test builds. Without -trimpath, a package in a new temporary folder
// is a new entry in Go's build cache, and each run of the tests would add gigabytes to it.
const GoFlags = "-trimpath -buildvcs=false"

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
	cmd.Env = append(cmd.Environ(), "PATH="+path, "NO_COLOR=1", "GOWORK=off", "GOFLAGS="+GoFlags)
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

// JavaFlags make a short run of a JVM cheaper. The optimizing compiler costs it more than it gives back.
var JavaFlags = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmn256m"}

// JavaRuntime returns the class path of Pulumi's runtime and of all that it needs.
func JavaRuntime(t testing.TB) string {
	t.Helper()
	jars, _ := filepath.Glob(Path(".tools", "java", "lib", "*.jar"))
	if len(jars) == 0 {
		t.Fatal(`Pulumi's runtime for Java is not installed; run "testdata/tools/java.sh"`)
	}
	return strings.Join(jars, string(filepath.ListSeparator))
}
