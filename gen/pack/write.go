package pack

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/output/tree"
)

const checksumsName = "SHA256SUMS"

// writeBundles writes the archives side by side into a hidden folder in dir, and then renames them into place.
func writeBundles(ctx context.Context, bundles []backend.Archive, dir string, modified time.Time, progress func(done, total int)) ([]Archive, error) {
	slices.SortFunc(bundles, func(a, b backend.Archive) int { return strings.Compare(a.Name, b.Name) })
	var names []string
	for _, b := range bundles {
		names = append(names, b.Name)
	}
	names = append(names, checksumsName)
	if err := checkNames(dir, names); err != nil {
		return nil, err
	}
	var archives []Archive
	err := tree.InTurn(ctx, dir, func(staging string) (err error) {
		if err := os.Mkdir(staging, 0o777); err != nil {
			return err
		}
		if archives, err = stage(ctx, bundles, staging, modified, progress); err != nil {
			return err
		}
		t, err := tree.Begin(dir)
		if err != nil {
			return err
		}
		for _, name := range names {
			if err := t.Put(filepath.Base(staging)+"/"+name, name, filepath.Base(staging)+"/old"); err != nil {
				return t.End(fmt.Errorf("writing %s: %w", dir, err))
			}
		}
		return t.End(nil)
	})
	return archives, err
}

// stage writes the archives and their checksums into a folder inside the output folder.
func stage(ctx context.Context, bundles []backend.Archive, staging string, modified time.Time, progress func(done, total int)) ([]Archive, error) {
	total := 0
	for _, b := range bundles {
		total += len(b.Files)
	}
	var done atomic.Int64
	packed := func() {
		if progress != nil {
			progress(int(done.Add(1)), total)
		}
	}
	archives := make([]Archive, len(bundles))
	group, groupCtx := errgroup.WithContext(ctx)
	for i, b := range bundles {
		group.Go(func() (err error) {
			if archives[i], err = writeBundle(b, staging, printed(groupCtx, b.Files, packed), modified); err != nil {
				return fmt.Errorf("writing %s: %w", filepath.Join(filepath.Dir(staging), b.Name), err)
			}
			return groupCtx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return archives, os.WriteFile(filepath.Join(staging, checksumsName), checksums(archives), 0o666)
}

// checkNames finds what would stop the renaming half way. The names come from the schema.
func checkNames(dir string, names []string) error {
	for _, name := range names {
		if !filepath.IsLocal(name) || strings.ContainsAny(name, "/\\:\r\n") {
			return fmt.Errorf("%q cannot be the name of an archive: change the package's name", name)
		}
		if info, err := os.Lstat(filepath.Join(dir, name)); err == nil && info.IsDir() {
			return fmt.Errorf("%s is a folder, and is in the way", filepath.Join(dir, name))
		}
	}
	return nil
}

// printed prints one file after another into the same memory. It stops short when ctx ends.
func printed(ctx context.Context, files []backend.File, packed func()) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		var p printer.Printer
		for _, file := range files {
			p.Reset()
			file.Print(&p)
			if ctx.Err() != nil || !yield(file.Path, p.Bytes()) {
				return
			}
			packed()
		}
	}
}

func writeBundle(b backend.Archive, dir string, files iter.Seq2[string, []byte], modified time.Time) (Archive, error) {
	f, err := os.Create(filepath.Join(dir, b.Name))
	if err != nil {
		return Archive{}, err
	}
	hash := sha256.New()
	w := bufio.NewWriterSize(io.MultiWriter(f, hash), 1<<16)
	if err = b.Format(w, files, modified); err == nil {
		err = w.Flush()
	}
	size, seekErr := f.Seek(0, io.SeekCurrent)
	return Archive{Name: b.Name, Size: size, SHA256: hex.EncodeToString(hash.Sum(nil))}, errors.Join(err, seekErr, f.Close())
}

// checksums returns the list that "sha256sum --check" reads.
func checksums(archives []Archive) []byte {
	var text []byte
	for _, a := range archives {
		text = fmt.Appendf(text, "%s  %s\n", a.SHA256, a.Name)
	}
	return text
}
