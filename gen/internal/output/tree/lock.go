package tree

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/sdkforge/sdkforge/gen/dirlock"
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
	unlock, err := dirlock.Lock(ctx, dir)
	if err != nil {
		return fmt.Errorf("locking %s: %w", dir, err)
	}
	defer unlock()
	// A run that was killed leaves its folder behind.
	folder := filepath.Join(dir, staging)
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	return errors.Join(write(folder), os.RemoveAll(folder))
}
