package tree

import (
	"context"
	"time"
)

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
