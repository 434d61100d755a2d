//go:build !bare

package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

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
	cmd := command(t, dir, resolved, args)
	path := strings.Join(append(folders, os.Getenv("PATH")), string(filepath.ListSeparator))
	cmd.Env = append(cmd.Env, "PATH="+path)
	return cmd
}

// Run runs a program as [Command] does, and returns all its output. The test fails if the program does.
func Run(t testing.TB, dir, program string, args ...string) string {
	t.Helper()
	return output(t, Command(t, dir, program, args...))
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

// NodeProject returns a new folder in and below which the pinned npm packages resolve.
// To install an SDK, put it in the node_modules of a folder inside it.
func NodeProject(t testing.TB) string {
	t.Helper()
	dir, modules := t.TempDir(), Path(".tools", "node_modules")
	if _, err := os.Stat(modules); err != nil {
		t.Fatalf("%v; run \"make tools\"", err)
	}
	must(t, os.Symlink(modules, filepath.Join(dir, "node_modules")))
	return dir
}
