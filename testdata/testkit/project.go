package testkit

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// GoModule makes dir a module with the given path. It has the dependencies of the committed SDK,
// so that Pulumi's runtime is compiled once for all tests.
func GoModule(t testing.TB, dir, modulePath string) {
	t.Helper()
	// The lines that name this repository are about the committed SDK, and the rest about Pulumi's runtime.
	requirements := regexp.MustCompile(`.*/sdkforge/sdk.*`).ReplaceAllString(ReadFile(t, Path("sdk", "go.mod")), "")
	WriteFile(t, filepath.Join(dir, "go.mod"), "module "+modulePath+"\n"+requirements)
	WriteFile(t, filepath.Join(dir, "go.sum"), ReadFile(t, Path("sdk", "go.sum")))
}

// ReadFile returns a file's contents.
func ReadFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

// WriteFile writes a file, and any folders on the way to it.
func WriteFile(t testing.TB, name, contents string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(t, os.WriteFile(name, []byte(contents), 0o666))
}

// CopyDir copies the contents of one folder into another.
func CopyDir(t testing.TB, from, to string) {
	t.Helper()
	must(t, os.CopyFS(to, os.DirFS(from)))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
