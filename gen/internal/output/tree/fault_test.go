//go:build unix

package tree

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// TestMain lets a test start this binary as a writer, to kill it or to starve it of space.
func TestMain(m *testing.M) {
	dir := os.Getenv("WRITER_DIR")
	if dir == "" {
		os.Exit(m.Run())
	}
	if os.Getenv("WRITER_UNPRIVILEGED") != "" {
		if err := writeUnprivileged(dir); err != nil {
			fmt.Println(err)
			os.Exit(2)
		}
		return
	}
	if os.Getenv("WRITER_FULL") != "" {
		// A limit on a file's size fails a write in the middle, as a full disk does.
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4096, Max: 4096}); err != nil {
			panic(err)
		}
	}
	fmt.Println("writing")
	for i := range 1000 {
		if _, _, err := Write(context.Background(), planOf(many(1+i%2)), dir, nil); err != nil {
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
			if !strings.Contains(name, staging) && contents != "<empty>" && len(contents) != 5000 {
				t.Errorf("%s is half written: %d bytes", name, len(contents))
			}
		}
		write(t, dir, many(0))
		wantTree(t, dir, many(0))
	}
}

// twoLanguages plans the same files for the folders go and other.
func twoLanguages(contents files) *plan.Plan {
	p := planOf(contents)
	other := p.SDKs[0]
	other.Language = &backend.Language{Name: "other"}
	p.SDKs = append(p.SDKs, other)
	return p
}

var (
	oldFiles = files{"edit": "1", "gone/a": "1", "sub/z": "1", "toDir": "1"}
	newFiles = files{"edit": "2", "new/deep/a": "2", "sub/z": "2", "toDir/a": "2"}
)

func TestFailedRenameUndoesEveryLanguage(t *testing.T) {
	for _, lost := range []string{"edit", "new/deep/a", "toDir/a", manifestName} {
		dir := t.TempDir()
		_, _, err := Write(t.Context(), twoLanguages(oldFiles), dir, nil)
		must(t, err)
		put(t, dir, files{"edit": "by hand"})
		before, p := read(t, dir), twoLanguages(newFiles)
		s, err := stage(t.Context(), p, dir, nil)
		must(t, err)
		must(t, os.Remove(s.onDisk(s.languages[1].staged(lost))))
		if err := s.commit(); err == nil || !strings.Contains(err.Error(), "nothing was changed") {
			t.Errorf("%s: got %v", lost, err)
		}
		must(t, clearLanguages(p, dir))
		wantTree(t, dir, before)
	}
}

// A run that is killed between two renames has put new files beside the old ones. The next run
// must know both for its own, even if it wants neither.
func TestStopWhileRenaming(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, files{"old": "1"})
	s, err := stage(t.Context(), planOf(files{"a": "2", "new/b": "2", "z": "2"}), dir, nil)
	must(t, err)
	must(t, os.Remove(s.onDisk(s.languages[0].staged("z"))))
	neverEnded, err := Begin(dir)
	must(t, err)
	defer neverEnded.root.Close()
	if err := s.languages[0].update(neverEnded); err == nil {
		t.Fatal("the update did not stop")
	}
	write(t, dir, files{"other": "3"})
	wantTree(t, dir, files{"other": "3"})
}

func TestReadOnlyFolder(t *testing.T) {
	// Files wait inside their language's folder, so that it may be a mount, or the only one that can be written.
	for readOnly, succeeds := range map[string]bool{"other": false, "other/sub": false, "other/gone": false, ".": true} {
		dir := t.TempDir()
		_, _, err := Write(t.Context(), twoLanguages(oldFiles), dir, nil)
		must(t, err)
		before := read(t, dir)
		if os.Getuid() == 0 {
			must(t, filepath.WalkDir(dir, func(name string, _ fs.DirEntry, err error) error {
				return errors.Join(err, os.Chown(name, nobody, nobody))
			}))
		}
		must(t, os.Chmod(filepath.Join(dir, readOnly), 0o555))
		out, err := writer(t, dir, "WRITER_UNPRIVILEGED=1").CombinedOutput()
		must(t, os.Chmod(filepath.Join(dir, readOnly), 0o755))
		if succeeds {
			if changes, checkErr := Check(t.Context(), twoLanguages(newFiles), dir); err != nil || checkErr != nil || len(changes) > 0 {
				t.Errorf("%s: %s, and check finds %v, %v", readOnly, out, changes, checkErr)
			}
			continue
		}
		if err == nil || !strings.Contains(string(out), "permission denied") {
			t.Errorf("%s: got %v: %s", readOnly, err, out)
		}
		wantTree(t, dir, before)
	}
}

// nobody is the user that root becomes in order to be bound by permissions.
const nobody = 65534

func writeUnprivileged(dir string) error {
	if err := os.Chdir(dir); err != nil {
		return err
	}
	if os.Getuid() == 0 {
		if err := syscall.Setuid(nobody); err != nil {
			return err
		}
	}
	_, _, err := Write(context.Background(), twoLanguages(newFiles), ".", nil)
	return err
}
