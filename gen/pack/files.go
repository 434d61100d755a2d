package pack

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/gen/internal/printer"
)

func sorted(files []backend.File) []backend.File {
	slices.SortFunc(files, func(a, b backend.File) int { return strings.Compare(a.Path, b.Path) })
	return files
}

// keep returns the files whose paths pass a test.
func keep(files []backend.File, wanted func(path string) bool) []backend.File {
	return slices.DeleteFunc(slices.Clone(files), func(f backend.File) bool { return !wanted(f.Path) })
}

// under returns the files, moved into a folder.
func under(folder string, files []backend.File) []backend.File {
	moved := make([]backend.File, len(files))
	for i, f := range files {
		moved[i] = backend.File{Path: folder + "/" + f.Path, Print: f.Print}
	}
	return moved
}

// contentsOf prints one of the files. It returns nil if none has that path.
func contentsOf(files []backend.File, path string) []byte {
	var p printer.Printer
	if i := slices.IndexFunc(files, func(f backend.File) bool { return f.Path == path }); i >= 0 {
		files[i].Print(&p)
	}
	return p.Bytes()
}
