package schema

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unsafe"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the largest schema, in bytes, after unpacking. Offsets have to fit an int32.
const MaxSize = 512 << 20

var errTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", MaxSize>>20)

// readSource reads a schema as people save it, and makes UTF-8 JSON of it. size is a hint, or 0.
func readSource(name string, r io.Reader, size int64) (*source, error) {
	data, err := readAll(r, size)
	if err == nil && bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		data, err = unzip(data)
	}
	if err != nil {
		return nil, unreadable(name, err)
	}
	// Nothing else holds data, and the model's strings point into it instead of being copied.
	// A byte order mark says how it is encoded. PowerShell's ">" writes UTF-16.
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), unsafe.String(unsafe.SliceData(data), len(data)))
	if err != nil {
		return nil, unreadable(name, err)
	}

	src := &source{name: name, text: text}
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

// readAll reads up to the limit. A stream of unknown size is gathered in pieces, so that
// one that turns out too large has not been copied on the way.
func readAll(r io.Reader, size int64) ([]byte, error) {
	if size > MaxSize {
		return nil, errTooLarge
	}
	var pieces [][]byte
	for total, next := 0, int(size)+bytes.MinRead; total <= MaxSize; next = min(total, 16<<20) {
		piece := bytes.NewBuffer(make([]byte, 0, next+bytes.MinRead))
		if _, err := piece.ReadFrom(io.LimitReader(r, int64(next))); err != nil {
			return nil, err
		}
		pieces, total = append(pieces, piece.Bytes()), total+piece.Len()
		if atEnd := piece.Len() < next; atEnd && len(pieces) == 1 && total <= MaxSize {
			return pieces[0], nil
		} else if atEnd && total <= MaxSize {
			return bytes.Join(pieces, nil), nil
		}
	}
	return nil, errTooLarge
}

// unzip takes the size that ends the file as a hint. A small file can stand for any amount of text, and can lie about it.
func unzip(zipped []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		return nil, err
	}
	// Deflate packs no more than 1,032 bytes into one, so a larger hint comes from a file that is cut short.
	return readAll(r, min(int64(binary.LittleEndian.Uint32(zipped[len(zipped)-4:])), 1032*int64(len(zipped)), MaxSize))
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
