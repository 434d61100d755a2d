// Package dirlock makes runs of sdkforge take turns at a folder. It is shared with the commands, and is not API.
package dirlock

import (
	"context"
	"time"
)

// Lock waits until no other run is writing into dir. The system ends the lock with the
// process, so a kill leaves none behind.
func Lock(ctx context.Context, dir string) (unlock func(), err error) {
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
