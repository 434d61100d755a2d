// Package tree prints planned SDKs, and brings them together with folders and with each other.
package tree

import (
	"bytes"
	"context"
	"errors"
	"io"
	"iter"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"

	"golang.org/x/sync/errgroup"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema/input"
)

// Files returns the files of a plan as they stand in the output folder: under their
// language's folder, each with a manifest, and sorted by path. A nil plan has none.
func Files(p *plan.Plan) []backend.File {
	if p == nil {
		return nil
	}
	var files []backend.File
	for _, sdk := range p.SDKs {
		files = slices.AppendSeq(files, filesOf(sdk))
	}
	slices.SortFunc(files, func(a, b backend.File) int { return strings.Compare(a.Path, b.Path) })
	return files
}

func filesOf(sdk plan.SDK) iter.Seq[backend.File] {
	return func(yield func(backend.File) bool) {
		for _, file := range sdk.Files {
			if !yield(backend.File{Path: sdk.Folder() + "/" + file.Path, Print: file.Print}) {
				return
			}
		}
		yield(backend.File{Path: manifestPath(sdk.Folder()), Print: func(p *printer.Printer) { manifestOf(sdk).print(p) }})
	}
}

// A worker is the memory that one goroutine uses for file after file.
type worker struct {
	printer printer.Printer
	buffer  bytes.Buffer
	window  []byte
}

// open is [os.Open] for a regular file, to which O_NONBLOCK makes no difference. Without the flag,
// package os spends four system calls on setting and clearing it, and an SDK has tens of thousands of files.
func open(name string) (*os.File, error) { return os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0) }

// holds reports whether a file on disk has exactly these contents. It reads through a window that stays
// in the processor's cache, since most files are right and some are tens of megabytes.
func (w *worker) holds(name string, contents []byte) (bool, error) {
	f, err := open(name)
	if err != nil {
		return false, err
	}
	defer f.Close()
	if w.window == nil {
		w.window = make([]byte, 128<<10)
	}
	for {
		n, err := f.Read(w.window)
		if errors.Is(err, io.EOF) {
			return len(contents) == 0, nil
		} else if err != nil || !bytes.HasPrefix(contents, w.window[:n]) {
			return false, err
		}
		contents = contents[n:]
	}
}

// How much of a file [worker.read] returns.
const headOnly, wholeFile = false, true

// read returns a regular file or, unless isWhole, its first [headSize] bytes. They are valid until the next call.
// After a checkout on Windows it reads every file, so it uses one buffer for all.
func (w *worker) read(name string, isWhole bool) ([]byte, error) {
	f, err := open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	limit := input.Limit(headSize)
	if isWhole {
		limit = input.Generated
		info, err := f.Stat()
		if err == nil {
			err = limit.Check(name, info.Size())
		}
		if err != nil {
			return nil, err
		}
	}
	w.buffer.Reset()
	_, err = w.buffer.ReadFrom(io.LimitReader(f, int64(limit)))
	return w.buffer.Bytes(), err
}

// print returns a file's contents, which are valid until the next call.
func (w *worker) print(file func(*printer.Printer)) []byte {
	w.printer.Reset()
	file(&w.printer)
	return w.printer.Bytes()
}

// A worker's buffer starts with roomPerFile for each file of the run, since a larger SDK has larger files, and with at most
// largeFile, which holds all but the very largest. One that has to grow to that size leaves four times as much garbage.
const roomPerFile, largeFile = 4 << 10, 8 << 20

// each calls do for 0 to n-1 on every processor, and stops at the first error.
//
// A worker takes a run of numbers at a time. Files that follow each other are in one folder,
// where the kernel makes one at a time, and are printed from the same part of the schema.
func each(ctx context.Context, n int, do func(w *worker, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	// A processor beyond the cores gets no worker: the command keeps one idle on purpose.
	workers := min(runtime.GOMAXPROCS(0), runtime.NumCPU(), n)
	var taken atomic.Int64
	for range workers {
		group.Go(func() error {
			w := worker{printer: printer.WithRoom(min(n*roomPerFile, largeFile))}
			for i, end := 0, 0; ctx.Err() == nil; i++ {
				if i == end {
					// The runs get shorter, so that the workers end together.
					run := max((n-int(taken.Load()))/(8*workers), 1)
					end = int(taken.Add(int64(run)))
					i = end - run
				}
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
