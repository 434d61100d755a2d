// Package atomicfile writes files so that a reader, or a run that is killed, never leaves or finds a part of one.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write makes or replaces a file, and makes its folder. It writes through a symbolic link, and keeps the file's permissions.
func Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return write(name, data, 0o666, os.Rename)
}

// write writes the data under another name, and has rename put that in the file's place. mode is for a new file.
func write(name string, data []byte, mode fs.FileMode, rename func(partial, target string) error) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		info, err := os.Stat(target)
		if err != nil {
			return err
		} else if !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a regular file", name)
		}
		name, mode = target, info.Mode().Perm()
	}
	partial := fmt.Sprintf("%s.%d.partial", name, os.Getpid())
	err := os.WriteFile(partial, data, mode)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		pathErr.Path = name // The user does not know the other name.
	} else if err == nil {
		err = rename(partial, name)
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(partial))
	}
	return nil
}
