//go:build unix

package tree

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// TestMain lets a test start this binary as a writer, to kill it or to starve it of space.
func TestMain(m *testing.M) {
	dir := os.Getenv("WRITER_DIR")
	if dir == "" {
		os.Exit(m.Run())
	}
	if os.Getenv("WRITER_FULL") != "" {
		// A limit on a file's size fails a write in the middle, as a full disk does.
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4096, Max: 4096}); err != nil {
			panic(err)
		}
	}
	fmt.Println("writing")
	for i := range 1000 {
		if _, err := Write(context.Background(), planOf(many(1+i%2)), dir, nil); err != nil {
			fmt.Println(err)
			os.Exit(2)
		}
	}
}

func writer(t *testing.T, dir string, env ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(append(os.Environ(), "WRITER_DIR="+dir), env...)
	return cmd
}

func TestFullDisk(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, many(0))
	if out, err := writer(t, dir, "WRITER_FULL=1").Output(); err == nil || !strings.Contains(string(out), "file too large") {
		t.Errorf("got %v: %s", err, out)
	}
	wantTree(t, dir, many(0))
}

func TestKill(t *testing.T) {
	dir := t.TempDir()
	for delay := range 20 {
		cmd := writer(t, dir)
		stdout, err := cmd.StdoutPipe()
		must(t, errors.Join(err, cmd.Start()))
		_, err = bufio.NewReader(stdout).ReadString('\n')
		time.Sleep(time.Duration(delay) * 3 * time.Millisecond)
		must(t, errors.Join(err, cmd.Process.Kill()))
		_ = cmd.Wait()

		for name, contents := range read(t, dir) {
			if !strings.HasPrefix(name, staging) && contents != "<empty>" && len(contents) != 5000 {
				t.Errorf("%s is half written: %d bytes", name, len(contents))
			}
		}
		write(t, dir, many(0))
		wantTree(t, dir, many(0))
	}
}

// A run that stops between two renames has put new files beside the old ones. The next run
// must know both for its own, even if it wants neither.
func TestStopWhileRenaming(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, files{"old": "1"})
	p := planOf(files{"a": "2", "new/b": "2", "z": "2"})
	s, err := takeSurvey(dir, p)
	must(t, err)
	staged, err := s.stage(t.Context(), nil)
	must(t, errors.Join(err, os.Remove(filepath.Join(dir, staging, "go", "z"))))
	if err := s.commit(p, staged, s.stale()); err == nil {
		t.Fatal("the commit did not stop")
	}
	write(t, dir, files{"other": "3"})
	wantTree(t, dir, files{"other": "3"})
}
