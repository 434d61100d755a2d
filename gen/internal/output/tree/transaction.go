package tree

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"

	"github.com/sdkforge/sdkforge/schema/input"
)

// A Transaction renames files into place in a folder, and can undo all that it did.
// Its paths are slash-separated, and relative to that folder.
//
// What is replaced or removed waits in a spare folder on the same file system, which the caller removes afterwards.
type Transaction struct {
	// Through a root, not even a link that appears in the meantime leads out of the folder.
	root *os.Root
	undo []func() error
	// folders holds those that are known to exist.
	folders map[string]bool
}

// Begin starts a transaction in dir.
func Begin(dir string) (*Transaction, error) {
	root, err := os.OpenRoot(dir)
	return &Transaction{root: root, folders: map[string]bool{".": true}}, err
}

// End undoes the transaction if err is not nil, and returns err with what it leaves behind.
func (t *Transaction) End(err error) error {
	defer t.root.Close()
	if err == nil {
		return nil
	}
	for _, undo := range slices.Backward(t.undo) {
		// The earlier steps stay, as after a kill. Among them are the copies of the files that cannot be put back.
		if failure := undo(); failure != nil {
			return fmt.Errorf("%w\n  some files were changed and could not be put back, so run the command again: %w", err, failure)
		}
	}
	return fmt.Errorf("%w\n  nothing was changed", err)
}

// Put renames from to name. At no moment is a file that it replaces missing. spare is empty if there can be none.
func (t *Transaction) Put(from, name, spare string) error {
	if err := t.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	undo := func() error { return t.root.Rename(name, from) }
	if spare != "" {
		old, err := t.spareName(spare)
		if err != nil {
			return err
		}
		if err := t.duplicate(name, old); err == nil {
			undo = func() error { return t.root.Rename(old, name) }
		} else if !errors.Is(err, fs.ErrNotExist) {
			return failed("replace", name, err)
		}
	}
	if err := t.root.Rename(from, name); err != nil {
		return failed("write", name, err)
	}
	t.undo = append(t.undo, undo)
	return nil
}

// duplicate gives a file a second name or, on a file system that has no hard links, a copy.
func (t *Transaction) duplicate(name, second string) error {
	err := t.root.Link(name, second)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return err
	}
	f, err := t.root.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	contents, err := input.Generated.Read(name, f, 0)
	if err != nil {
		return err
	}
	return t.root.WriteFile(second, contents, 0o666)
}

func (t *Transaction) remove(name, spare string) error {
	old, err := t.spareName(spare)
	if err != nil {
		return err
	}
	if err := t.root.Rename(name, old); err != nil {
		return failed("remove", name, err)
	}
	t.undo = append(t.undo, func() error { return t.root.Rename(old, name) })
	return nil
}

func (t *Transaction) removeIfEmpty(dir string) {
	if info, err := t.root.Lstat(dir); err == nil && t.root.Remove(dir) == nil {
		delete(t.folders, dir)
		t.undo = append(t.undo, func() error { return t.root.Mkdir(dir, info.Mode().Perm()) })
	}
}

func (t *Transaction) makeFolder(dir string) error {
	if t.folders[dir] {
		return nil
	}
	if err := t.makeFolder(path.Dir(dir)); err != nil {
		return err
	}
	if err := t.root.Mkdir(dir, 0o777); err == nil {
		t.undo = append(t.undo, func() error { return t.root.Remove(dir) })
	} else if !errors.Is(err, fs.ErrExist) {
		return failed("make", dir, err)
	}
	t.folders[dir] = true
	return nil
}

// spareName returns a name in the spare folder that no step has used.
func (t *Transaction) spareName(spare string) (string, error) {
	if !t.folders[spare] {
		if err := t.root.MkdirAll(spare, 0o777); err != nil {
			return "", failed("make", spare, err)
		}
		t.folders[spare] = true
	}
	return spare + "/" + strconv.Itoa(len(t.undo)), nil
}

// failed leaves the staging folder's paths, which the user does not know, out of an error.
func failed(verb, name string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot %s %s: %w", verb, name, err)
}
