//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/sync/errgroup"
)

// measureFloor times a process that does only what no generator can avoid, for the SDKs in dir.
func (b *bench) measureFloor(schema, dir string) (cost, error) {
	file, err := b.plain(schema)
	if err != nil {
		return cost{}, err
	}
	var list bytes.Buffer
	if _, err := walkSizes(dir, func(name string, size int64) { fmt.Fprintln(&list, size, name) }); err != nil {
		return cost{}, err
	}
	listing := filepath.Join(b.work, "listing")
	if err := os.WriteFile(listing, list.Bytes(), 0o666); err != nil {
		return cost{}, err
	}
	c, _, err := b.intoEmpty(b.self, "floor", file, listing)
	return c, err
}

// walkSizes calls visit, if it is not nil, for each file in dir, and returns their total size.
func walkSizes(dir string, visit func(name string, size int64)) (total int64, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if total += info.Size(); visit != nil {
			visit(name, info.Size())
		}
		return nil
	})
	return total, err
}

// floor reads through a schema's JSON, keeping nothing, and then writes blank files
// of the listed names and sizes on every processor.
func floor(schema, listing, out string) error {
	data, readErr := os.ReadFile(schema)
	list, listErr := os.ReadFile(listing)
	if err := errors.Join(readErr, listErr); err != nil {
		return err
	}
	if filepath.Ext(schema) == ".json" && !jsontext.Value(data).IsValid() {
		return errors.New(schema + " is not plain JSON")
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var blank []byte
	folder := ""
	for line := range strings.Lines(string(list)) {
		sizeText, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		size, err := strconv.Atoi(sizeText)
		if name = filepath.Join(out, name); err == nil && filepath.Dir(name) != folder {
			folder = filepath.Dir(name)
			err = os.MkdirAll(folder, 0o777)
		}
		if err != nil {
			return err
		}
		if size > len(blank) {
			blank = bytes.Repeat([]byte{' '}, 2*size)
		}
		contents := blank[:size]
		group.Go(func() error { return os.WriteFile(name, contents, 0o666) })
	}
	return group.Wait()
}
