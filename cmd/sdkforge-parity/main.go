// Command sdkforge-parity shows whether a program would notice a switch from Pulumi's SDK generator to sdkforge.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// The exit statuses, apart from 0.
const (
	exitFinding = 1
	exitFailure = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The generator in "reference" cannot be interrupted, so tidying up gets only so long.
	context.AfterFunc(ctx, func() {
		stop()
		time.Sleep(5 * time.Second)
		os.Exit(exitFailure)
	})
	// Before it panics, Pulumi's Go generator prints the whole file that it could not format.
	stderr := os.Stderr
	if null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
		os.Stderr = null
	}
	os.Exit(run(ctx, os.Args[1:], os.Stdout, stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (status int) {
	root := compareCommand(&status)
	root.AddCommand(referenceCommand(), workerCommand())
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	if err := root.ExecuteContext(ctx); err != nil {
		fmt.Fprintln(stderr, "sdkforge-parity:", err)
		return exitFailure
	}
	return status
}
