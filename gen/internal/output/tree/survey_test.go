package tree

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSurvey(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, files{
		"README.md": "theirs", "config.json": "theirs", ".gitignore": "mine\n", "notes.txt": "mine", "compiled.go": pulumisHeader,
		"pkg/box.go": pulumisHeader, "pkg/my_rack.go": pulumisHeader, "pkg/types1.go": pulumisHeader, "pkg/yaml.go": pulumisHeader,
		"pkg/lost.go": ourHeader, "pkg/lost.go.map": `{"version":3,`, "pkg/only.go.map": `{"version":3,"file":"only.go","sources":["s.json"],"names":[],`, "pkg/own.go.map": `{"version":3,`,
		"pkg/mine.go": "mine", "pkg/same.txt": "1",
		"bin/box.go": pulumisHeader, "pkg/vendor/box.go": ourHeader, "example/go.mod": "", "example/box.go": ourHeader,
	})
	must(t, os.Symlink("box.go", filepath.Join(dir, "go/pkg/link.go")))
	before := read(t, dir)
	entries, err := Survey(t.Context(), planOf(files{
		"README.md": "1", ".gitignore": "1\n", "pkg/box.go": ourHeader, "pkg/myRack.go": ourHeader, "pkg/mine.go": ourHeader, "pkg/link.go": ourHeader, "pkg/same.txt": "1",
	}), dir)
	must(t, err)
	var got strings.Builder
	for _, e := range entries {
		fmt.Fprintln(&got, e.Path, e.Origin, e.Action, e.Superseded, e.Note != "")
	}
	const want = `go/.gitignore sdkforge merge false false
go/README.md pulumi-path replace false true
go/bin/ built keep false false
go/compiled.go built keep false false
go/config.json pulumi-path remove false true
go/example/ other-project keep false false
go/notes.txt hand-written keep false false
go/pkg/box.go pulumi replace false false
go/pkg/link.go hand-written refuse false false
go/pkg/lost.go sdkforge remove false true
go/pkg/lost.go.map sdkforge remove false true
go/pkg/mine.go hand-written refuse false false
go/pkg/my_rack.go pulumi remove true true
go/pkg/only.go.map sdkforge remove false true
go/pkg/own.go.map hand-written keep false false
go/pkg/same.txt sdkforge keep false false
go/pkg/types1.go pulumi remove true true
go/pkg/vendor/ built keep false false
go/pkg/yaml.go pulumi remove false true
`
	if got.String() != want {
		t.Errorf("got\n%s", got.String())
	}
	wantTree(t, dir, before)
}

func TestPulumisPathAloneIsHandWritten(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, files{"README.md": "mine", "bin/box.go": pulumisHeader})
	wantRefusal(t, dir, files{"README.md": "1"}, "README.md is in the way")
}

func TestUnusableManifest(t *testing.T) {
	for text, message := range map[string]string{
		`{"version": 1, "files": ["../../x"]}`:                              "is outside its folder",
		`{"version": 2, "files": {}}`:                                       "needs a newer sdkforge",
		`{"version": 1, "files": [`:                                         "it is damaged",
		"<<<<<<< a\n\"../x\",\n=======\n>>>>>>> b\n":                        "is outside its folder",
		"<<<<<<< a\n\"version\": 2,\n=======\n\"version\": 1,\n>>>>>>> b\n": "needs a newer sdkforge",
	} {
		dir := t.TempDir()
		put(t, dir, files{manifestName: text})
		wantRefusal(t, dir, files{"a": "3"}, message)
	}
}

// A manifest without digests cannot tell a copy of an overlay from the only one, nor whether a file was edited.
func TestManifestWithoutDigests(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, files{manifestName: `{"version": 1, "files": ["a.json", "b.json", "mine.go"]}`, "a.json": "1", "b.json": "1", "mine.go": "mine"})
	write(t, dir, files{"a.json": "2"})
	wantTree(t, dir, files{"a.json": "2", "mine.go": "mine"},
		files{saved + "/.gitignore": "*\n", saved + "/a.json." + digest([]byte("1")): "1", saved + "/b.json." + digest([]byte("1")): "1"})
}
