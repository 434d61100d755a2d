package schema

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"
)

// maxSize is the largest schema, in bytes, after unpacking. Offsets have to fit an int32.
const maxSize = 512 << 20

var errTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", maxSize>>20)

// readSource reads a schema as people save it, and makes UTF-8 JSON of it. size is a hint, or 0.
func readSource(name string, r io.Reader, size int64) (*source, error) {
	data, err := readAll(r, size)
	if err == nil && bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		var unzipped io.Reader
		if unzipped, err = gzip.NewReader(bytes.NewReader(data)); err == nil {
			data, err = readAll(unzipped, 0)
		}
	}
	if err == nil {
		data, err = toUTF8(data)
	}
	if err != nil {
		return nil, unreadable(name, err)
	}

	// Nothing else holds data, and the model's strings point into it instead of being copied.
	src := &source{name: name, text: unsafe.String(unsafe.SliceData(data), len(data))}
	start := strings.TrimLeft(src.text, " \t\r\n")
	switch {
	case start == "":
		return nil, fileError(name, "the file is empty", "")
	case strings.HasPrefix(start, "version https://git-lfs."):
		return nil, fileError(name, "the file is a Git LFS pointer, not the schema itself", `run "git lfs pull" to fetch it`)
	case isYAML(name, start):
		return src, src.convertYAML()
	}
	src.json = src.text
	return src, nil
}

func readAll(r io.Reader, size int64) ([]byte, error) {
	if size > maxSize {
		return nil, errTooLarge
	}
	var data []byte
	var err error
	if r = io.LimitReader(r, maxSize+1); size == 0 {
		data, err = io.ReadAll(r)
	} else {
		buf := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		_, err = buf.ReadFrom(r)
		data = buf.Bytes()
	}
	if len(data) > maxSize {
		return nil, errTooLarge
	}
	return data, err
}

// toUTF8 drops a byte order mark and decodes UTF-16, which is what PowerShell's ">" writes.
func toUTF8(data []byte) ([]byte, error) {
	var order binary.ByteOrder
	switch {
	case len(data) < 2:
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return nil, errors.New("it is saved as UTF-32; save it as UTF-8")
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		order = binary.BigEndian
	}
	if order != nil {
		if len(data)%2 != 0 {
			return nil, errors.New("it is UTF-16 and cut off in the middle of a character")
		}
		decoded := make([]byte, 0, len(data)/2)
		for i := 0; i < len(data); i += 2 {
			r := rune(order.Uint16(data[i:]))
			if utf16.IsSurrogate(r) && i+2 < len(data) {
				i += 2
				r = utf16.DecodeRune(r, rune(order.Uint16(data[i:])))
			}
			decoded = utf8.AppendRune(decoded, r)
		}
		data = decoded
	}
	return bytes.TrimPrefix(data, []byte("\ufeff")), nil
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
