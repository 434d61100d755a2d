package backend

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/output/archive"
	"github.com/sdkforge/sdkforge/schema"
)

// Pack lays out the archives of one SDK. The surface is one that the same language has built.
type Pack func(Surface, Shipment) ([]Archive, error)

// A Shipment is what goes into one language's archives.
type Shipment struct {
	// Files are the SDK's, sorted by path.
	Files []File
	// Readme and License are the texts that the user gave. Either may be nil.
	Readme, License []byte
	// Dir is the language's folder of the generated SDKs, for what a compiler has left there. It may be empty.
	Dir string
	// Problems receives what a registry or a build would refuse. With an error in it, no archive is written.
	Problems *schema.Diagnostics
}

// An Archive is a file to publish that is not written yet.
type Archive struct {
	Name   string
	Files  []File
	Format archive.Format
}

// LicenseName is a name that npm and setuptools both recognize without being told.
const LicenseName = "LICENSE"

// WithDocuments returns the files with the README and the licence, which take the place
// of any with their paths, sorted by path.
func (s Shipment) WithDocuments(files []File, readmePath string) []File {
	files = slices.Clone(files)
	for path, text := range map[string][]byte{readmePath: s.Readme, LicenseName: s.License} {
		if text != nil {
			files = slices.DeleteFunc(files, func(f File) bool { return f.Path == path })
			files = append(files, Verbatim(path, text))
		}
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return files
}

// Keep returns the files whose paths pass a test.
func Keep(files []File, wanted func(path string) bool) []File {
	return slices.DeleteFunc(slices.Clone(files), func(f File) bool { return !wanted(f.Path) })
}

// Under returns the files, moved into a folder.
func Under(folder string, files []File) []File {
	moved := make([]File, len(files))
	for i, f := range files {
		moved[i] = File{Path: folder + "/" + f.Path, Print: f.Print}
	}
	return moved
}

// ContentsOf prints one of the files. It returns nil if none has that path.
func ContentsOf(files []File, path string) []byte {
	var p printer.Printer
	if i := slices.IndexFunc(files, func(f File) bool { return f.Path == path }); i >= 0 {
		files[i].Print(&p)
	}
	return p.Bytes()
}
