//go:build unix

package dirlock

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
	switch err := syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); {
	case err == nil || hasNoLocks(err):
		return func() { _ = f.Close() }, nil
	case errors.Is(err, syscall.EWOULDBLOCK) || errors.Is(err, syscall.EINTR):
		return nil, f.Close()
	default:
		return nil, errors.Join(err, f.Close())
	}
}

// hasNoLocks reports the errors of a file system that cannot lock a folder, where writing has to work all the same.
// NFS gives EBADF, since it locks only what is open for writing, or ENOLCK if its server has no lock manager.
func hasNoLocks(err error) bool {
	return errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EBADF) || errors.Is(err, syscall.ENOLCK)
}
