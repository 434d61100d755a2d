//go:build unix && !bare

package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/sdkforge/sdkforge/gen"
)

// interrupt starts the command, sends it one signal when ready returns, and waits for its end.
func interrupt(t *testing.T, signal syscall.Signal, ready func(stdin io.Writer), args ...string) (r result, temp string) {
	t.Helper()
	var out bytes.Buffer
	temp = t.TempDir()
	cmd := exec.CommandContext(t.Context(), filepath.Join(scratch, "sdkforge-parity"), append(args, "--cache", filepath.Join(scratch, "cache"))...)
	cmd.Stdout, cmd.Stderr, cmd.Env = &out, &out, append(os.Environ(), "SDKFORGE_RUNTIMES="+runtimes, "TMPDIR="+temp)
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	ready(stdin)
	if err := cmd.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
	// Each run that is interrupted here would otherwise never end.
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	_ = cmd.Wait() // The status tells.
	return result{cmd.ProcessState.ExitCode(), out.String(), ""}, temp
}

func TestASignalEndsTheCommandAndAllThatItStarted(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		// The interpreter forks for each SDK. This one holds a pipe open for as long as that process lives.
		pipe := filepath.Join(t.TempDir(), "alive")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		sdk := generate(t, shed, gen.Options{Languages: []string{"python"}})
		write(t, filepath.Join(sdk, "python", "pulumi_shed", "__init__.py"), "import time\nheld = open('"+pipe+"', 'w')\ntime.sleep(300)\nheld.write('survived')\nheld.flush()")
		var alive *os.File
		r, temp := interrupt(t, signal, func(io.Writer) {
			var err error
			if alive, err = os.Open(pipe); err != nil {
				t.Fatal(err)
			}
		}, shed, "--language", "python", "--sdk", sdk)
		r.expect(t, exitFailure, "interrupted: the work is incomplete")
		if text, err := io.ReadAll(alive); err != nil || len(text) > 0 {
			t.Errorf("%v: the interpreter's child: %s %v", signal, text, err)
		}
		alive.Close()
		if left, _ := os.ReadDir(temp); len(left) > 0 {
			t.Errorf("%v: %s was left behind", signal, left[0].Name())
		}
	}
}

func TestASignalEndsAReadFromStandardInput(t *testing.T) {
	t.Parallel()
	// More than a pipe holds can be written only once the command is reading.
	r, _ := interrupt(t, syscall.SIGINT, func(stdin io.Writer) { _, _ = stdin.Write(make([]byte, 1<<21)) }, "-")
	r.expect(t, exitFailure, "interrupted")
}
