// Package tree prints planned SDKs, and brings them together with folders and with each other.
package tree

import (
	"bytes"
	"context"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/internal/printer"
)

// Files returns the files of a plan as they stand in the output folder: under their
// language's folder, each with a manifest, and sorted by path. A nil plan has none.
func Files(p *plan.Plan) []backend.File {
	if p == nil {
		return nil
	}
	var files []backend.File
	for _, sdk := range p.SDKs {
		paths := make([]string, len(sdk.Files))
		for i, file := range sdk.Files {
			paths[i] = file.Path
			files = append(files, backend.File{Path: sdk.Language.Name + "/" + file.Path, Print: file.Print})
		}
		files = append(files, backend.File{
			Path:  manifestPath(sdk.Language.Name),
			Print: func(p *printer.Printer) { p.Append(encodeManifest(paths)) },
		})
	}
	slices.SortFunc(files, func(a, b backend.File) int { return strings.Compare(a.Path, b.Path) })
	return files
}

// A worker is the memory that one goroutine uses for file after file.
type worker struct {
	printer printer.Printer
	buffer  bytes.Buffer
}

// read returns the contents of a file on disk, which are valid until the next call.
func (w *worker) read(name string) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	w.buffer.Reset()
	_, err = w.buffer.ReadFrom(f)
	return w.buffer.Bytes(), err
}

// print returns a file's contents, which are valid until the next call.
func (w *worker) print(file backend.File) []byte {
	w.printer.Reset()
	file.Print(&w.printer)
	return w.printer.Bytes()
}

// each calls do for 0 to n-1 on every processor, and stops at the first error.
func each(ctx context.Context, n int, do func(w *worker, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range min(runtime.GOMAXPROCS(0), n) {
		group.Go(func() error {
			var w worker
			for ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= n {
					return nil
				}
				if err := do(&w, i); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
