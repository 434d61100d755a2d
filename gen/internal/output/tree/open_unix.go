//go:build unix

package tree

import (
	"errors"
	"io"
	"io/fs"
	"syscall"
)

// A regularFile is an open file that the runtime does not know of. For each [os.File] it makes more
// system calls and registers a finalizer, which together cost a seventh as much as comparing the file.
type regularFile struct {
	descriptor int
	name       string
}

// maxTransfer is less than any system reads or writes in one call.
const maxTransfer = 1 << 30

func open(name string, flag int) (f regularFile, err error) {
	f.name = name
	f.descriptor, err = f.retry("open", func() (int, error) { return syscall.Open(name, flag|syscall.O_CLOEXEC, 0o666) })
	return f, err
}

func (f regularFile) Read(b []byte) (int, error) {
	n, err := f.retry("read", func() (int, error) { return syscall.Read(f.descriptor, b[:min(len(b), maxTransfer)]) })
	if n == 0 && err == nil && len(b) > 0 {
		return 0, io.EOF
	}
	return n, err
}

func (f regularFile) Write(b []byte) (done int, err error) {
	for n := 0; done < len(b) && err == nil; done += n {
		n, err = f.retry("write", func() (int, error) { return syscall.Write(f.descriptor, b[done:min(len(b), done+maxTransfer)]) })
		if n == 0 && err == nil {
			err = &fs.PathError{Op: "write", Path: f.name, Err: io.ErrShortWrite}
		}
	}
	return done, err
}

// Close is not retried, since even one that is interrupted may have freed the descriptor.
func (f regularFile) Close() error {
	if err := syscall.Close(f.descriptor); err != nil {
		return &fs.PathError{Op: "close", Path: f.name, Err: err}
	}
	return nil
}

// retry makes a system call until no signal interrupts it.
func (f regularFile) retry(op string, call func() (int, error)) (int, error) {
	for {
		n, err := call()
		if err == nil {
			return n, nil
		} else if !errors.Is(err, syscall.EINTR) {
			return 0, &fs.PathError{Op: op, Path: f.name, Err: err}
		}
	}
}
