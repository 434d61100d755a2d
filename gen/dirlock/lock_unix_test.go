//go:build unix

package dirlock

import (
	"syscall"
	"testing"
)

func TestOnlyAFileSystemWithoutLocksIsWrittenUnlocked(t *testing.T) {
	for err, want := range map[syscall.Errno]bool{
		syscall.ENOTSUP: true, syscall.ENOSYS: true, syscall.EBADF: true, syscall.ENOLCK: true,
		syscall.EIO: false, syscall.EINVAL: false, syscall.EACCES: false, syscall.EWOULDBLOCK: false,
	} {
		if hasNoLocks(err) != want {
			t.Errorf("%v: want %t", err, want)
		}
	}
}
