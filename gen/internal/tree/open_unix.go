//go:build unix

package tree

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// open is os.OpenFile for a regular file. That spends five more system calls on each
// file to find that the runtime's poller cannot watch it.
func open(name string, flag int) (*os.File, error) {
	for {
		fd, err := syscall.Open(name, flag|syscall.O_CLOEXEC, 0o666)
		if err == nil {
			return os.NewFile(uintptr(fd), name), nil
		} else if !errors.Is(err, syscall.EINTR) {
			return nil, &fs.PathError{Op: "open", Path: name, Err: err}
		}
	}
}
