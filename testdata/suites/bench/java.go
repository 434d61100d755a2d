//go:build unix

package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// javaCompiler returns a function that runs javac, with its default settings, on either generator's SDK.
func (b *bench) javaCompiler(dir string) (func() (cost, error), error) {
	jars, _ := filepath.Glob(filepath.Join(b.root, ".tools", "java", "lib", "*.jar"))
	if len(jars) == 0 {
		return nil, errors.New(`there is no runtime for Java; run "testdata/tools/java.sh"`)
	}
	var sources strings.Builder
	err := fs.WalkDir(os.DirFS(dir), "src/main/java", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".java") {
			sources.WriteString(path + "\n")
		}
		return err
	})
	return func() (cost, error) {
		out, err := os.MkdirTemp(b.work, "")
		if err != nil {
			return cost{}, err
		}
		list := filepath.Join(out, "sources.txt")
		if err := os.WriteFile(list, []byte(sources.String()), 0o666); err != nil {
			return cost{}, err
		}
		return b.measure(dir, "javac", "--release", "11", "-encoding", "UTF-8", "-proc:none", "-nowarn",
			"-cp", strings.Join(jars, string(filepath.ListSeparator)), "-d", out, "@"+list)
	}, err
}
