package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/sdkforge/sdkforge/gen/plugin"
)

var errInterrupted = errors.New("interrupted")

// changes is what a command has done to files, which the user has to hear if a signal ends it.
type changes struct {
	mu sync.Mutex
	// underWay counts the changes that have begun and not ended.
	underWay int
	// done describes each change that is made.
	done []string
}

// change runs do, which changes files and says in a clause what it changed, or returns "".
// A signal waits for do to return, so do has to stop soon once ctx ends.
func (c *console) change(ctx context.Context, do func() (changed string, err error)) error {
	c.changes.record(1, "")
	// After a signal, nobody may be waiting for this change any more.
	changed, err := "", ctx.Err()
	if err == nil {
		changed, err = do()
	}
	c.changes.record(-1, changed)
	return err
}

func (c *changes) record(begun int, changed string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.underWay += begun; changed != "" {
		c.done = append(c.done, changed)
	}
}

// settled waits for the changes that are under way, and describes all that were made.
func (c *changes) settled() string {
	for ; ; time.Sleep(5 * time.Millisecond) {
		c.mu.Lock()
		underWay, done := c.underWay, strings.Join(c.done, "; ")
		c.mu.Unlock()
		if underWay == 0 {
			return cmp.Or(done, "nothing was changed")
		}
	}
}

// untilSignal runs a command, and returns its error or, at the first SIGINT or SIGTERM, one that says what it
// had changed. Loading, planning and printing watch no context, so it may return while they go on.
func (c *console) untilSignal(command func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After stop, a second signal ends the process at once.
	defer stop()
	result := make(chan error, 1)
	go func() { result <- command(ctx) }()

	select {
	case err := <-result:
		if ctx.Err() == nil {
			return err
		}
	case <-ctx.Done():
		stop()
		plugin.Wait()
		// This is time for the command to end the programs that it started.
		select {
		case <-result:
		case <-time.After(100 * time.Millisecond):
		}
	}
	return fmt.Errorf("%w: %s", errInterrupted, c.changes.settled())
}
