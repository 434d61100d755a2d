package schema

import (
	"bytes"
	"encoding/binary"
	"io"
	"path/filepath"
	"strings"
	"unsafe"

	"github.com/klauspost/compress/gzip"

	"github.com/sdkforge/sdkforge/schema/input"
)

// MaxSize is the largest schema, in bytes, after unpacking.
const MaxSize = int(input.Schema)

// readSource reads a schema as people save it, and makes UTF-8 JSON of it. size is a hint, or 0.
func readSource(name string, r io.Reader, size int64) (*source, error) {
	data, err := input.Schema.Read("it", r, size)
	if err == nil && bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		data, err = unzip(data)
	}
	if err != nil {
		return nil, unreadable(name, err)
	}
	// Nothing else holds data, and the model's strings point into it instead of being copied.
	src := &source{name: name, text: input.Decode(unsafe.String(unsafe.SliceData(data), len(data)))}
	start := strings.TrimLeft(src.text, " \t\r\n")
	switch {
	case start == "":
		return nil, fileError(name, "the file is empty", "")
	case strings.Contains(start[:min(len(start), 4)], "\x00"):
		return nil, fileError(name, "the file has NUL bytes, as UTF-32 has, or UTF-16 without a byte order mark", "save it as UTF-8")
	case strings.HasPrefix(start, "version https://git-lfs."):
		return nil, fileError(name, "the file is a Git LFS pointer, not the schema itself", `run "git lfs pull" to fetch it`)
	case isYAML(name, start):
		return src, src.convertYAML()
	}
	src.json = src.text
	return src, nil
}

// unzip takes the size that ends the file as a hint. A small file can stand for any amount of text, and can lie about it.
func unzip(zipped []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		return nil, err
	}
	// Deflate packs no more than 1,032 bytes into one, so a larger hint comes from a file that is cut short.
	return input.Schema.Read("it", r, min(int64(binary.LittleEndian.Uint32(zipped[len(zipped)-4:])), 1032*int64(len(zipped)), int64(MaxSize)))
}

// isYAML goes by the file's extension, and without one by how the text starts.
func isYAML(name, start string) bool {
	switch strings.ToLower(filepath.Ext(strings.TrimSuffix(name, ".gz"))) {
	case ".yaml", ".yml":
		return true
	case ".json":
		return false
	}
	return !strings.ContainsAny(start[:1], "{[/")
}
