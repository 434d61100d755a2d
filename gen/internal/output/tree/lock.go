package tree

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// staging is the name of the folders where files wait until all are complete.
const staging = ".sdkforge-staging"

// InTurn calls write while no other run is writing into dir, which it makes if need be. write is given the
// name of a folder in dir to prepare files in. That folder is not made yet, and does not outlast the call.
func InTurn(ctx context.Context, dir string, write func(staging string) error) (err error) {
	if _, statErr := os.Lstat(dir); errors.Is(statErr, fs.ErrNotExist) {
		defer func() {
			if err != nil {
				_ = os.Remove(dir) // It goes only if it is still empty.
			}
		}()
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	unlock, err := lock(ctx, dir)
	if err != nil {
		return fmt.Errorf("locking %s: %w", dir, err)
	}
	defer unlock()
	if err := clearStaging(dir); err != nil {
		return err
	}
	err = write(filepath.Join(dir, staging))
	return errors.Join(err, clearStaging(dir))
}

// clearStaging removes the staging folders in dir, which a run that was killed leaves behind.
func clearStaging(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		// Earlier releases of pack put a number after the name.
		if entry.Name() == staging || strings.HasPrefix(entry.Name(), staging+"-") {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

// lock waits until no other run is writing into dir. The system ends the lock with the
// process, so a kill leaves none behind.
func lock(ctx context.Context, dir string) (unlock func(), err error) {
	for {
		if unlock, err = tryLock(dir); unlock != nil || err != nil {
			return unlock, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(20 * time.Millisecond):
		}
	}
}
