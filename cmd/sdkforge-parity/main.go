// Command sdkforge-parity shows whether a program would notice a switch from Pulumi's SDK generator to sdkforge.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/sdkforge/sdkforge/gen/child"
)

// The exit statuses, apart from 0.
const (
	exitFinding = 1
	exitFailure = 2
)

func main() {
	// The programs that this one starts have process groups of their own, which a terminal's signals do not reach.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// Before it panics, Pulumi's Go generator prints the whole file that it could not format.
	stderr := os.Stderr
	if null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
		os.Stderr = null
	}
	changed.Store(new("the work is incomplete, and nothing but the cache was changed"))
	done := make(chan int, 1)
	go func() { done <- run(ctx, os.Args[1:], os.Stdout, stderr) }()
	select {
	case status := <-done:
		if ctx.Err() == nil {
			os.Exit(status)
		}
	case <-ctx.Done():
		stop()
		// The command only has its temporary files to delete, unless it is stuck writing to a pipe.
		select {
		case <-done:
		case <-time.After(5 * time.Second):
		}
	}
	fmt.Fprintln(stderr, "sdkforge-parity: interrupted:", *changed.Load())
	os.Exit(exitFailure)
}

// changed says what an interrupted run leaves behind.
var changed atomic.Pointer[string]

// untilInterrupted waits for work that cannot be stopped, such as Pulumi's generators or a read from standard input.
func untilInterrupted[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		time.Sleep(child.Grace)
		return none, ctx.Err()
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (status int) {
	root := compareCommand(&status)
	root.AddCommand(referenceCommand(), workerCommand())
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	if err := root.ExecuteContext(ctx); err != nil {
		if ctx.Err() == nil {
			fmt.Fprintln(stderr, "sdkforge-parity:", err)
		}
		return exitFailure
	}
	return status
}
