package tree

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// files holds contents by path, inside one language's folder.
type files = map[string]string

// surface is a language in which only .go files have a header.
type surface struct{ backend.Surface }

func (surface) Publication() backend.Publication { return backend.Publication{} }

func (surface) Footprint() backend.Footprint {
	return backend.Footprint{
		Sources:    []string{"*.go"},
		Headerless: []string{"README.md", "config.json", "pkg/doc.go", "pkg/plugin.json"},
		Lines:      map[string][]string{".gitignore": {"bin/", "cache/"}},
		Support:    []string{"types*.go"},
		Plugin:     "pkg/plugin.json",
		Projects:   []string{"go.mod"},
		Built:      []string{"bin", "compiled.go"},
		Installed:  []string{"vendor"},
	}
}

func planOf(contents files) *plan.Plan {
	sdk := plan.SDK{Language: &backend.Language{Name: "go"}, Surface: surface{}}
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		sdk.Files = append(sdk.Files, backend.Verbatim(name, []byte(contents[name])))
	}
	return &plan.Plan{SDKs: []plan.SDK{sdk}}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, dir string, contents files) Summary {
	t.Helper()
	summary, _, err := Write(t.Context(), planOf(contents), dir, nil)
	must(t, err)
	return summary
}

// put writes files by hand.
func put(t *testing.T, dir string, contents files) {
	t.Helper()
	for name, text := range contents {
		must(t, writeFile(filepath.Join(dir, "go", name), []byte(text)))
	}
}

// read returns what is in the output folder, without the manifest. Empty folders and links show too.
func read(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		key := strings.TrimPrefix(name, "go/")
		switch {
		case err != nil || key == manifestName || name == ".":
		case entry.IsDir():
			if entries, _ := os.ReadDir(filepath.Join(dir, name)); len(entries) == 0 {
				found[key] = "<empty>"
			}
		case !entry.Type().IsRegular():
			found[key] = "<link>"
		default:
			data, err := os.ReadFile(filepath.Join(dir, name))
			found[key] = string(data)
			return err
		}
		return err
	}))
	return found
}

func wantTree(t *testing.T, dir string, parts ...files) {
	t.Helper()
	want := files{}
	for _, part := range parts {
		maps.Copy(want, part)
	}
	if got := read(t, dir); !maps.Equal(got, want) {
		t.Errorf("the folder holds\n%.2000v\nwant\n%.2000v", fmt.Sprint(got), fmt.Sprint(want))
	}
}

func wantRefusal(t *testing.T, dir string, contents files, message string) {
	t.Helper()
	before := read(t, dir)
	if _, _, err := Write(t.Context(), planOf(contents), dir, nil); err == nil || !strings.Contains(err.Error(), message) {
		t.Errorf("got %v, want an error with %q", err, message)
	}
	wantTree(t, dir, before)
}

func TestSecondRun(t *testing.T) {
	dir, long := t.TempDir(), time.Now().Add(-time.Hour).Truncate(time.Second)
	write(t, dir, files{"same": "1", "edit": "1", "gone/deep/a": "1", "mixed/a": "1", "Case": "1", "toDir": "1", "toFile/a": "1"})
	byHand := files{"mine": "x", "mixed/mine": "x", "node_modules/a": "x"}
	put(t, dir, byHand)
	must(t, os.Chtimes(filepath.Join(dir, "go/same"), long, long))

	next := files{"same": "1", "edit": "2", "new/a": "2", "case": "2", "toDir/a": "2", "toFile": "2"}
	changes, err := Check(t.Context(), planOf(next), dir)
	must(t, err)
	var got []string
	for _, c := range changes {
		got = append(got, c.Kind[:1]+" "+c.Path[len("go/"):])
	}
	if want := "m .sdkforge.json,r Case,a case,m edit,r gone/deep/a,r mixed/a,a new/a,r toDir,a toDir/a,a toFile,r toFile/a"; strings.Join(got, ",") != want {
		t.Errorf("check found %q", got)
	}

	if got := write(t, dir, next); got != (Summary{Written: 6, Unchanged: 1, Removed: 5}) {
		t.Errorf("summary: %+v", got)
	}
	wantTree(t, dir, next, byHand)
	if info, err := os.Stat(filepath.Join(dir, "go/same")); err != nil || !info.ModTime().Equal(long) {
		t.Errorf("an unchanged file was touched: %v", err)
	}
	if changes, err := Check(t.Context(), planOf(next), dir); err != nil || len(changes) > 0 {
		t.Errorf("after writing, check found %v, %v", changes, err)
	}
}

func TestHandWrittenFileInTheWay(t *testing.T) {
	for _, mine := range []string{"pkg/b", "pkg/B", "pkg/b/inside", "pkg", "PKG/c"} {
		dir := t.TempDir()
		write(t, dir, files{"a": "1", "stale": "1"})
		put(t, dir, files{mine: "mine"})
		wantRefusal(t, dir, files{"a": "2", "pkg/b": "2"}, "is in the way, and sdkforge did not write it")
	}
}

func TestSymbolicLinks(t *testing.T) {
	for _, link := range []string{"go", "go/pkg", "go/pkg/a"} {
		dir, outside := t.TempDir(), t.TempDir()
		write(t, dir, files{"pkg/a": "1"})
		put(t, outside, files{"a": "precious"})
		must(t, os.RemoveAll(filepath.Join(dir, link)))
		must(t, os.Symlink(filepath.Join(outside, "go"), filepath.Join(dir, link)))
		wantRefusal(t, dir, files{"pkg/a": "2"}, "is a symbolic link")
		if link != "go" {
			write(t, dir, files{"b": "2"}) // The manifest lists pkg/a, which now leads outside.
		}
		wantTree(t, outside, files{"a": "precious"})
	}
}

// many returns a tree that shares half of its paths with the one for the next number.
func many(number int) files {
	contents := files{}
	for i := range 100 {
		contents[fmt.Sprintf("m%d/f%d", i%7, i+50*number)] = strings.Repeat(fmt.Sprint(number), 5000)
	}
	return contents
}

func TestRunsAtOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "sdk")
	var wg sync.WaitGroup
	for i := range 6 {
		wg.Go(func() {
			if _, _, err := Write(t.Context(), planOf(many(i%2)), dir, nil); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if got := read(t, dir); !maps.Equal(got, many(0)) && !maps.Equal(got, many(1)) {
		t.Errorf("the folder holds a mixture, of %d files", len(got))
	}
}

func TestCancelLeavesNothing(t *testing.T) {
	parent := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	_, _, err := Write(ctx, planOf(many(0)), filepath.Join(parent, "sdk"), func(int, int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantTree(t, parent)
}

func TestCheckComparesEveryByte(t *testing.T) {
	dir, text := t.TempDir(), strings.Repeat("a", 300<<10)
	for _, onDisk := range []string{text + "a", text[1:], text[1:] + "b", ""} {
		write(t, dir, files{"a": onDisk})
		changes, err := Check(t.Context(), planOf(files{"a": text}), dir)
		if err != nil || !slices.ContainsFunc(changes, func(c Change) bool { return c.Path == "go/a" }) {
			t.Errorf("a file of %d bytes passes: %v", len(onDisk), err)
		}
	}
}
