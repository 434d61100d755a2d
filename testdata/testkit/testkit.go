// Package testkit gives tests the repository's files, and the compilers and runtimes that "make tools" installs.
//
// With the build tag "bare" it has only what needs nothing but Go and git. So a test that uses
// another tool does not compile with that tag, until its file says "//go:build !bare".
package testkit

import (
	"os/exec"
	"path/filepath"
	"runtime"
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

// GoCommand returns a go command that runs in dir.
func GoCommand(t testing.TB, dir string, args ...string) *exec.Cmd {
	return command(t, dir, "go", args)
}

// Go runs the go command in dir, and returns all its output. The test fails if the command does.
func Go(t testing.TB, dir string, args ...string) string {
	t.Helper()
	return output(t, GoCommand(t, dir, args...))
}

// Git is [Go] for git.
func Git(t testing.TB, dir string, args ...string) string {
	t.Helper()
	return output(t, command(t, dir, "git", args))
}

func command(t testing.TB, dir, program string, args []string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "NO_COLOR=1", "GOWORK=off", "GOFLAGS="+GoFlags)
	return cmd
}

func output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}
