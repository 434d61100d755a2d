//go:build unix

package tree

import (
	"errors"
	"os"
	"syscall"
)

// tryLock returns neither a function nor an error while another run holds the lock.
func tryLock(dir string) (unlock func(), err error) {
	f, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	if errors.Is(syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		return nil, f.Close()
	}
	// Any other failure means a file system without locks, such as NFS. Writing has to work there too.
	return func() { _ = f.Close() }, nil
}
