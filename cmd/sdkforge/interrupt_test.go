//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Each command is stopped where it would otherwise wait for ever, so the test depends on no timing.
func TestFirstSignalEndsACommand(t *testing.T) {
	var schema strings.Builder
	schema.WriteString("name: shed\nversion: 1.0.0\nresources:\n")
	for i := range 200 {
		fmt.Fprintf(&schema, "  shed:index:Box%d: {}\n", i)
	}
	for _, tt := range []struct {
		args string
		// waits is "input" for a schema that never ends, "output" for a reader that has stopped, and "lock" for another run.
		waits string
	}{
		{"validate -", "input"}, {"generate -", "input"}, {"check -", "input"}, {"pack -", "input"}, {"review empty.yaml -", "input"},
		{"diff empty.yaml -", "output"},
		{"generate - -o .", "lock"}, {"pack - -o .", "lock"},
	} {
		for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
			t.Run(fmt.Sprint(tt.args, " ", signal), func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
				defer cancel()
				var stderr strings.Builder
				cmd := exec.CommandContext(ctx, "sdkforge", strings.Fields(tt.args)...)
				cmd.Dir, cmd.Stderr = t.TempDir(), &stderr
				succeed(t, os.WriteFile(filepath.Join(cmd.Dir, "empty.yaml"), []byte("name: shed\nversion: 1.0.0\n"), 0o666))
				folder, err := os.Open(cmd.Dir)
				succeed(t, err)
				defer folder.Close()
				succeed(t, syscall.Flock(int(folder.Fd()), syscall.LOCK_EX))
				stdin, err := cmd.StdinPipe()
				succeed(t, err)
				stdout, err := cmd.StdoutPipe()
				succeed(t, err)
				succeed(t, cmd.Start())

				// No pipe holds this much, so the command is reading when the write returns.
				_, err = fmt.Fprint(stdin, schema.String(), strings.Repeat("\n", 1<<18))
				succeed(t, err)
				switch tt.waits {
				case "output":
					succeed(t, stdin.Close())
					_, err = stdout.Read(make([]byte, 1))
					succeed(t, err)
				case "lock":
					succeed(t, stdin.Close())
					time.Sleep(300 * time.Millisecond) // The result is the same if it has not got as far as the lock.
				}
				succeed(t, cmd.Process.Signal(signal))
				_ = cmd.Wait()
				if status := cmd.ProcessState.ExitCode(); status != exitFailure || stderr.String() != "sdkforge: interrupted: nothing was changed\n" {
					t.Errorf("got status %d and %q", status, stderr.String())
				}
				if entries, _ := os.ReadDir(cmd.Dir); len(entries) != 1 {
					t.Errorf("the folder holds %v", entries)
				}
			})
		}
	}
}

func TestSignalWaitsForAChange(t *testing.T) {
	c := &console{}
	err := c.untilSignal(func(ctx context.Context) error {
		_ = c.change(ctx, func() (string, error) { return "wrote a", nil })
		_ = c.change(ctx, func() (string, error) {
			err := syscall.Kill(os.Getpid(), syscall.SIGTERM)
			<-ctx.Done()
			time.Sleep(200 * time.Millisecond)
			return "wrote b", err
		})
		return c.change(ctx, func() (string, error) { return "wrote c", nil })
	})
	if err == nil || err.Error() != "interrupted: wrote a; wrote b" {
		t.Errorf("got %v", err)
	}
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
