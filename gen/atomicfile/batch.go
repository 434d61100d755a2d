package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// A Batch changes several files, all or none. What it replaces or removes waits under another name
// until [Batch.Commit], so undoing it needs no room on the disk. The zero value is ready to use.
type Batch struct {
	undo   []func() error
	spares []string
}

// Write is [Write] as a step of the batch. A new file gets the given permissions.
func (b *Batch) Write(name string, data []byte, mode fs.FileMode) error {
	if err := b.makeFolder(filepath.Dir(name)); err != nil {
		return err
	}
	return write(name, data, mode, func(partial, target string) error {
		if err := b.Remove(target); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := os.Rename(partial, target); err != nil {
			return err
		}
		b.undo = append(b.undo, func() error { return os.Remove(target) })
		return nil
	})
}

// Remove takes a file away from its name.
func (b *Batch) Remove(name string) error { return b.RemoveBelow(filepath.Dir(name), name) }

// RemoveBelow is [Batch.Remove] for a file somewhere below a folder. It also removes the folders in between that it leaves empty.
func (b *Batch) RemoveBelow(top, name string) error {
	spare := filepath.Join(top, fmt.Sprintf("%s.%d-%d.old", filepath.Base(name), os.Getpid(), len(b.spares)))
	if err := os.Rename(name, spare); err != nil {
		return err
	}
	b.undo, b.spares = append(b.undo, func() error { return os.Rename(spare, name) }), append(b.spares, spare)
	for dir := filepath.Dir(name); dir != filepath.Clean(top) && b.removeIfEmpty(dir); {
		dir = filepath.Dir(dir)
	}
	return nil
}

func (b *Batch) removeIfEmpty(dir string) bool {
	info, err := os.Lstat(dir)
	if err != nil || !info.IsDir() || os.Remove(dir) != nil {
		return false
	}
	b.undo = append(b.undo, func() error { return os.Mkdir(dir, info.Mode().Perm()) })
	return true
}

func (b *Batch) makeFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := b.makeFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	b.undo = append(b.undo, func() error { return os.Remove(dir) })
	return nil
}

// Undo puts every file back as it was. A file that it cannot put back stays under the name in the error.
func (b *Batch) Undo() (err error) {
	for _, undo := range slices.Backward(b.undo) {
		err = errors.Join(err, undo())
	}
	return err
}

// Commit makes the changes final.
func (b *Batch) Commit() (err error) {
	for _, spare := range b.spares {
		err = errors.Join(err, os.Remove(spare))
	}
	return err
}
