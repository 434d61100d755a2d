// Package archive writes tarballs and wheels whose bytes depend on nothing but their files.
package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/csv"
	"errors"
	"hash/crc32"
	"io"
	"iter"
	"strconv"
	"time"

	// The standard library's output may change with the version of Go. That of a module is pinned by go.mod.
	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"
)

// A Format writes files, given by path and contents, as one archive. Each file's
// contents are valid until the next is read. Nothing else may decide the result.
type Format func(w io.Writer, files iter.Seq2[string, []byte], modified time.Time) error

const (
	fileMode         = 0o644
	compressionLevel = 7
)

// Tarball writes a gzipped tar file.
func Tarball(w io.Writer, files iter.Seq2[string, []byte], modified time.Time) error {
	compressed, err := gzip.NewWriterLevel(w, compressionLevel)
	if err != nil {
		return err
	}
	compressed.ModTime = time.Unix(0, 0) // gzip's way to give no time.
	out := tar.NewWriter(compressed)
	for path, contents := range files {
		header := tar.Header{
			Typeflag: tar.TypeReg, Name: path, Size: int64(len(contents)), Mode: fileMode,
			ModTime: modified.Truncate(time.Second), Format: tar.FormatPAX,
		}
		if err := out.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := out.Write(contents); err != nil {
			return err
		}
	}
	return errors.Join(out.Close(), compressed.Close())
}

// Wheel writes a zip file that ends with the list of its own files, under the path record.
func Wheel(record string) Format {
	return func(w io.Writer, files iter.Seq2[string, []byte], modified time.Time) error {
		out, err := newZipWriter(w, modified)
		if err != nil {
			return err
		}
		var rows [][]string
		for path, contents := range files {
			sum := sha256.Sum256(contents)
			rows = append(rows, []string{path, "sha256=" + base64.RawURLEncoding.EncodeToString(sum[:]), strconv.Itoa(len(contents))})
			if err := out.add(path, contents); err != nil {
				return err
			}
		}
		var list bytes.Buffer
		if err := csv.NewWriter(&list).WriteAll(append(rows, []string{record, "", ""})); err != nil {
			return err
		}
		return errors.Join(out.add(record, list.Bytes()), out.Close())
	}
}

// A zipWriter compresses each file before it writes its header. Package zip alone
// would put the sizes after the data, which PyPI and streaming installers distrust.
type zipWriter struct {
	*zip.Writer
	date, clock uint16
	compressor  *flate.Writer
	compressed  bytes.Buffer
}

func newZipWriter(w io.Writer, modified time.Time) (*zipWriter, error) {
	// A zip file's dates run from 1980 to 2107, in steps of two seconds.
	first, last := time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC), time.Date(2107, 12, 31, 23, 59, 58, 0, time.UTC)
	t := time.Unix(min(max(modified.Unix(), first.Unix()), last.Unix()), 0).UTC()
	compressor, err := flate.NewWriter(nil, compressionLevel)
	return &zipWriter{
		Writer:     zip.NewWriter(w),
		date:       uint16((t.Year()-1980)<<9 | int(t.Month())<<5 | t.Day()),
		clock:      uint16(t.Hour()<<11 | t.Minute()<<5 | t.Second()/2),
		compressor: compressor,
	}, err
}

func (z *zipWriter) add(path string, contents []byte) error {
	const deflateVersion, utf8Names = 20, 1 << 11
	z.compressed.Reset()
	z.compressor.Reset(&z.compressed)
	_, err := z.compressor.Write(contents)
	if err := errors.Join(err, z.compressor.Close()); err != nil {
		return err
	}
	header := zip.FileHeader{
		Name: path, Method: zip.Deflate, CreatorVersion: deflateVersion, ReaderVersion: deflateVersion, Flags: utf8Names,
		ModifiedDate: z.date, ModifiedTime: z.clock, CRC32: crc32.ChecksumIEEE(contents),
		CompressedSize64: uint64(z.compressed.Len()), UncompressedSize64: uint64(len(contents)),
	}
	header.SetMode(fileMode)
	w, err := z.CreateRaw(&header)
	if err == nil {
		_, err = z.compressed.WriteTo(w)
	}
	return err
}
