package tree

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// A manifest says what was written into one language's folder.
type manifest struct {
	Version int      `json:"version"`
	Files   []string `json:"files"`
	// Digests holds the digest of each file that has no header of ours to tell it by, such as package.json
	// or the copy of an overlay. It is nil in a manifest from a release that wrote none.
	Digests map[string]string `json:"digests"`

	// inConflict holds the digests on every side of a merge conflict.
	inConflict map[string][]string
}

const (
	manifestName    = backend.Manifest
	manifestVersion = 1
)

func manifestPath(language string) string { return language + "/" + manifestName }

func manifestOf(sdk plan.SDK) manifest {
	m := manifest{Version: manifestVersion, Files: make([]string, len(sdk.Files)), Digests: map[string]string{}}
	// A back end may move an overlay to another folder, but it keeps the name and the contents.
	overlays := map[string][][]byte{}
	for name, contents := range sdk.Overlays {
		overlays[path.Base(name)] = append(overlays[path.Base(name)], contents)
	}
	sources := sdk.Surface.Footprint().Sources
	var w worker
	for i, file := range sdk.Files {
		m.Files[i] = file.Path
		namesakes := overlays[path.Base(file.Path)]
		if namesakes == nil && (matches(sources, file.Path) || isShared(file.Path) || strings.HasSuffix(file.Path, sourceMapSuffix)) {
			continue
		}
		contents := w.print(file.Print)
		if slices.ContainsFunc(namesakes, func(overlay []byte) bool { return bytes.Equal(overlay, contents) }) {
			m.Digests[file.Path] = digest(contents)
		} else if generatorOf(contents) != FromSdkforge {
			m.Digests[file.Path] = digest(withoutVersions(contents))
		}
	}
	return m
}

func digest(contents []byte) string {
	sum := sha256.Sum256(withLF(contents))
	return hex.EncodeToString(sum[:8])
}

var versionNumber = regexp.MustCompile(`\d+\.\d+\.\d+[\w.+-]*`)

// withoutVersions lets a release, or a pipeline that stamps the version into package.json, leave the digests as they are.
func withoutVersions(contents []byte) []byte { return versionNumber.ReplaceAll(contents, nil) }

// vouchesFor reports whether a file is still what was written.
func (m *manifest) vouchesFor(name string, contents []byte) bool {
	return slices.ContainsFunc([]string{digest(contents), digest(withoutVersions(contents))}, func(found string) bool {
		return found == m.Digests[name] || slices.Contains(m.inConflict[name], found)
	})
}

func (m manifest) print(p *printer.Printer) {
	// Strings and numbers always encode, given that invalid UTF-8 is allowed.
	_ = json.MarshalWrite(p, m, json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	p.End()
}

func decodeManifest(data []byte) (manifest, error) {
	// Each file has a line.
	m := manifest{Files: make([]string, 0, min(bytes.Count(data, []byte("\n")), 1<<20))}
	var err error
	if data = withoutBOM(data); hasConflict(data) {
		m = bothSides(data)
	} else if err = json.Unmarshal(data, &m); err != nil {
		// A later format may differ in everything but its version.
		var header struct {
			Version int `json:"version"`
		}
		_ = json.Unmarshal(data, &header)
		m.Version = header.Version
	}
	switch {
	case m.Version > manifestVersion:
		return manifest{}, fmt.Errorf("it has format version %d, which needs a newer sdkforge", m.Version)
	case err == nil && m.Version != manifestVersion:
		err = errors.New("no format version")
	}
	for _, path := range m.Files {
		if err == nil && !fs.ValidPath(path) {
			err = fmt.Errorf("%q is outside its folder", path)
		}
	}
	if err != nil {
		return manifest{}, fmt.Errorf("it is damaged (%w); restore it, or delete it to have the generated files recognized by their headers", err)
	}
	return m, nil
}

// bothSides reads a manifest in which a merge has left conflict markers. It has one value on each
// line, so each line is read alone, and the result lists what either side lists.
func bothSides(data []byte) manifest {
	m := manifest{Version: manifestVersion, inConflict: map[string][]string{}}
	for line := range bytes.Lines(data) {
		line = bytes.TrimRight(line, ", \r\n")
		member := slices.Concat([]byte("{"), line, []byte("}"))
		var file string
		var digests map[string]string
		var part manifest
		switch {
		case json.Unmarshal(line, &file) == nil:
			m.Files = append(m.Files, file)
		case json.Unmarshal(member, &digests) == nil:
			if m.Digests == nil {
				m.Digests = map[string]string{}
			}
			for name, digest := range digests {
				m.Digests[name], m.inConflict[name] = digest, append(m.inConflict[name], digest)
			}
		case json.Unmarshal(member, &part) == nil:
			m.Version = max(m.Version, part.Version)
		}
	}
	return m
}
