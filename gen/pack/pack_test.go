package pack_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/pack"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestArchivesHoldTheGeneratedFiles(t *testing.T) {
	pkg := shed(t)
	dir := packed(t, pkg, pack.Options{})
	npm, built, sources := unpack(t, dir, tarball), unpack(t, dir, wheel), unpack(t, dir, sdist)
	sdks, err := gen.Generate(pkg, gen.Options{Languages: []string{"nodejs", "python"}})
	check(t, err)
	for path, contents := range sdks.Files() {
		expect := func(archive map[string]member, name string, wanted bool) {
			if m, found := archive[name]; found != wanted || found && m.text != string(contents) {
				t.Errorf("%s as %s: found is %v, want %v with the same contents", path, name, found, wanted)
			}
		}
		language, name, _ := strings.Cut(path, "/")
		if language == "nodejs" {
			expect(npm, "package/"+name, name[0] != '.' && name != "_build.js")
		} else {
			expect(sources, "pulumi_shed-1.2.3/"+name, name[0] != '.')
			expect(built, name, strings.HasPrefix(name, "pulumi_shed/"))
		}
	}
}

func TestChecksums(t *testing.T) {
	dir := t.TempDir()
	release, err := pack.Write(t.Context(), shed(t), dir, pack.Options{})
	check(t, err)
	files, sums := listing(t, dir), ""
	var want []pack.Archive
	for _, name := range []string{tarball, wheel, sdist} {
		sum := fmt.Sprintf("%x", sha256.Sum256([]byte(files[name])))
		sums += sum + "  " + name + "\n"
		want = append(want, pack.Archive{Name: name, Size: int64(len(files[name])), SHA256: sum})
	}
	if len(files) != 4 || files["SHA256SUMS"] != sums || !slices.Equal(release.Archives, want) {
		t.Errorf("got %v and %v with\n%swant %v", slices.Collect(maps.Keys(files)), release.Archives, files["SHA256SUMS"], want)
	}
}

func TestSameBytesOnAnyMachine(t *testing.T) {
	date := time.Date(2024, 5, 6, 7, 8, 9, 0, time.UTC)
	first := packed(t, shed(t), pack.Options{ModTime: date, Options: gen.Options{Readme: tempFile(t, "# Shed\n\nTools.\n"), License: tempFile(t, "Mine.\n")}})

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	second := packed(t, shed(t), pack.Options{
		ModTime: date.Add(time.Millisecond).In(time.FixedZone("far", 13*3600)),
		Options: gen.Options{Readme: tempFile(t, "\uFEFF# Shed\r\n\r\nTools.\r\n"), License: tempFile(t, "Mine.\r\n")},
	})
	if a, b := listing(t, first), listing(t, second); !maps.Equal(a, b) {
		t.Errorf("the archives differ:\n%s\n%s", a["SHA256SUMS"], b["SHA256SUMS"])
	}
}

func TestDatesAndModes(t *testing.T) {
	for _, c := range []struct {
		given        time.Time
		inTar, inZip string
	}{
		{time.Time{}, "1985-10-26 08:15:00", "1985-10-26 08:15:00"},
		{time.Unix(1767140135, 0), "2025-12-31 00:15:35", "2025-12-31 00:15:34"},
		{time.Unix(0, 0), "1970-01-01 00:00:00", "1980-01-01 00:00:00"},
		{time.Date(2200, 1, 1, 0, 0, 0, 0, time.UTC), "2200-01-01 00:00:00", "2107-12-31 23:59:58"},
	} {
		dir := packed(t, shed(t), pack.Options{ModTime: c.given})
		for name, want := range map[string]string{tarball: c.inTar, sdist: c.inTar, wheel: c.inZip} {
			for path, m := range unpack(t, dir, name) {
				if got := m.modified.UTC().Format(time.DateTime); got != want || m.mode != 0o644 {
					t.Fatalf("%s in %s: %s %v, want %s -rw-r--r--", path, name, got, m.mode, want)
				}
			}
		}
	}
}

func TestReadmeAndLicense(t *testing.T) {
	const readme, license = "# Shed\n\nGrüße.\n", "Mine.\n"
	dir := packed(t, shed(t, `"description": "From the schema."`), pack.Options{Options: gen.Options{Readme: tempFile(t, readme), License: tempFile(t, license)}})
	for _, c := range []struct{ archive, path, suffix string }{
		{tarball, "package/README.md", readme},
		{tarball, "package/LICENSE", license},
		{sdist, "pulumi_shed-1.2.3/README.md", readme},
		{sdist, "pulumi_shed-1.2.3/LICENSE", license},
		{sdist, "pulumi_shed-1.2.3/PKG-INFO", "\n\n" + readme},
		{wheel, "pulumi_shed-1.2.3.dist-info/METADATA", "\n\n" + readme},
		{wheel, "pulumi_shed-1.2.3.dist-info/licenses/LICENSE", license},
	} {
		if got := unpack(t, dir, c.archive)[c.path].text; !strings.HasSuffix(got, c.suffix) {
			t.Errorf("%s is %q, want it to end with %q", c.path, got, c.suffix)
		}
	}
}

func TestFailureChangesNothing(t *testing.T) {
	dir := packed(t, shed(t), pack.Options{})
	testkit.WriteFile(t, filepath.Join(dir, "notes.txt"), "mine")
	before := listing(t, dir)
	later := pack.Options{ModTime: time.Unix(1767140134, 0)}

	interrupt := func(dir string) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		opts := later
		opts.Progress = func(done, total int) {
			if done == total/2 {
				cancel()
			}
		}
		if _, err := pack.Write(ctx, shed(t), dir, opts); !errors.Is(err, context.Canceled) {
			t.Errorf("an interrupted run gave %v", err)
		}
	}
	interrupt(dir)
	interrupt(filepath.Join(dir, "new"))
	if !maps.Equal(listing(t, dir), before) {
		t.Error("an interrupted run changed the folder")
	}

	check(t, os.Remove(filepath.Join(dir, sdist)))
	check(t, os.Mkdir(filepath.Join(dir, sdist), 0o777))
	before[sdist] = ""
	if _, err := pack.Write(t.Context(), shed(t), dir, later); err == nil || !strings.Contains(err.Error(), "is in the way") {
		t.Errorf("a folder with an archive's name gave %v", err)
	}
	if !maps.Equal(listing(t, dir), before) {
		t.Error("a refused run changed the folder")
	}

	check(t, os.Remove(filepath.Join(dir, sdist)))
	_, err := pack.Write(t.Context(), shed(t), dir, later)
	check(t, err)
	if after := listing(t, dir); len(after) != 5 || after["notes.txt"] != "mine" || after[tarball] == before[tarball] {
		t.Errorf("the next run left %v", slices.Sorted(maps.Keys(after)))
	}
}

func TestArchiveStaysInItsFolder(t *testing.T) {
	pkg := shed(t, `"language": {"nodejs": {"packageName": "..\\shed"}}`)
	dir := t.TempDir()
	if _, err := pack.Write(t.Context(), pkg, filepath.Join(dir, "dist"), pack.Options{}); err == nil || len(listing(t, dir)) > 0 {
		t.Errorf("got %v, and %d files", err, len(listing(t, dir)))
	}
}
