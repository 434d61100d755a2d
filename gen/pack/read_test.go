package pack_test

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sdkforge/sdkforge/gen/pack"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

const (
	tarball = "pulumi-shed-1.2.3.tgz"
	wheel   = "pulumi_shed-1.2.3-py3-none-any.whl"
	sdist   = "pulumi_shed-1.2.3.tar.gz"
)

// shed returns a small package. Each of fields is a member of the schema's top level.
func shed(t *testing.T, fields ...string) *schema.Package {
	t.Helper()
	fields = append(fields, `"name": "shed", "version": "1.2.3", "resources": {"shed:index:Box": {}, "shed:tools:Saw": {}}`)
	pkg, err := schema.Parse("shed.json", []byte("{"+strings.Join(fields, ",")+"}"), schema.Options{})
	check(t, err)
	return pkg
}

// packed returns a new folder with the package's archives.
func packed(t *testing.T, pkg *schema.Package, opts pack.Options) string {
	t.Helper()
	dir := t.TempDir()
	_, err := pack.Write(t.Context(), pkg, dir, opts)
	check(t, err)
	return dir
}

func tempFile(t *testing.T, contents string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "file")
	testkit.WriteFile(t, name, contents)
	return name
}

// listing returns what a folder holds, by name. A folder in it has no contents.
func listing(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	check(t, err)
	files := map[string]string{}
	for _, e := range entries {
		if files[e.Name()] = ""; !e.IsDir() {
			files[e.Name()] = testkit.ReadFile(t, filepath.Join(dir, e.Name()))
		}
	}
	return files
}

type member struct {
	text     string
	mode     fs.FileMode
	modified time.Time
}

// unpack reads an archive with the standard library, whose decompressor is not the one that wrote it.
func unpack(t *testing.T, dir, name string) map[string]member {
	t.Helper()
	data := strings.NewReader(testkit.ReadFile(t, filepath.Join(dir, name)))
	members := map[string]member{}
	add := func(path string, info fs.FileInfo, contents io.Reader) {
		text, err := io.ReadAll(contents)
		check(t, err)
		if _, twice := members[path]; twice {
			t.Errorf("%s has %s twice", name, path)
		}
		members[path] = member{string(text), info.Mode(), info.ModTime()}
	}
	if filepath.Ext(name) == ".whl" {
		archive, err := zip.NewReader(data, data.Size())
		check(t, err)
		for _, file := range archive.File {
			if file.Flags&0x8 != 0 {
				t.Errorf("%s has a data descriptor", file.Name)
			}
			contents, err := file.Open()
			check(t, err)
			add(file.Name, file.FileInfo(), contents)
		}
		return members
	}
	plain, err := gzip.NewReader(data)
	check(t, err)
	for archive := tar.NewReader(plain); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return members
		}
		check(t, err)
		add(header.Name, header.FileInfo(), archive)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
