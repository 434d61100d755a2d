package tree

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/output/snapshot"
)

// A manifest that can be read names nothing outside its folder, and says the same once it is written again.
func FuzzManifest(f *testing.F) {
	f.Add([]byte(`{"version": 1, "files": ["a/b.ts", "package.json"], "digests": {"package.json": "00"}}`))
	f.Add([]byte("{\n\"version\": 1,\n\"files\": [\n<<<<<<< ours\n\"a\",\n=======\n\"b\",\n>>>>>>> theirs\n],\n\"digests\": {\n\"a\": \"00\"\n}}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := decodeManifest(data)
		if err != nil {
			return
		}
		if slices.ContainsFunc(m.Files, func(name string) bool { return !fs.ValidPath(name) }) {
			t.Errorf("it lists %q", m.Files)
		}
		again, err := decodeManifest(new(worker).print(m.print))
		if err != nil || !slices.Equal(again.Files, m.Files) || !maps.Equal(again.Digests, m.Digests) {
			t.Errorf("%+v became %+v, %v", m, again, err)
		}
	})
}

// A checkout on Windows changes neither whose a snapshot's file is, nor its facts.
func FuzzSnapshotFile(f *testing.F) {
	f.Add([]byte("# " + backend.Header + "\n# API snapshot version 1: nodejs/index.txt\nclass Box\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		const name = "nodejs/index" + snapshot.Extension
		data = bytes.ReplaceAll(data, []byte("\r"), nil)
		windows := bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
		isOurs, _ := snapshot.IsAt(data, name)
		if stillOurs, _ := snapshot.IsAt(windows, name); stillOurs != isOurs || !sameFacts(data, windows) {
			t.Error("CRLF makes a difference")
		}
		if fact := []byte("\none more fact"); !bytes.Contains(data, fact[1:]) && sameFacts(data, slices.Concat(data, fact)) {
			t.Error("a new fact makes no difference")
		}
	})
}
