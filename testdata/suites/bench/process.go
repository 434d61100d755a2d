//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A cost is what one process took, with its children.
type cost struct {
	wall, cpu float64 // in seconds
	peak      float64 // resident megabytes. Linux counts no less than this program's own, so keep that small
	output    string
}

// A head keeps the first megabyte of a program's output. A patch can have hundreds.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), 1<<20-len(*h))]...)
	return len(p), nil
}

// measure runs a program in dir. One that is in bin/ or .tools/ is taken from there.
// Exit status 1 is fine for sdkforge alone, where it stands for a finding.
func (b *bench) measure(dir, program string, args ...string) (cost, error) {
	folders := []string{filepath.Join(b.root, "bin"), filepath.Join(b.root, ".tools", "bin"), filepath.Join(b.root, ".tools", "venv", "bin")}
	path := program
	for _, folder := range folders {
		if found, err := exec.LookPath(filepath.Join(folder, program)); err == nil {
			path = found
		}
	}
	cmd := exec.Command(path, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "PATH="+strings.Join(append(folders, os.Getenv("PATH")), ":"), "PYTHONDONTWRITEBYTECODE=")
	var out head
	cmd.Stdout, cmd.Stderr = &out, &out
	start := time.Now()
	err := cmd.Run()
	wall := time.Since(start)
	if err != nil && (filepath.Base(program) != "sdkforge" || cmd.ProcessState.ExitCode() != 1) {
		return cost{}, fmt.Errorf("%s %s: %w\n%s", program, strings.Join(args, " "), err, out)
	}
	state := cmd.ProcessState
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / (1 << 10)
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		peak /= 1 << 10
	}
	return cost{wall.Seconds(), (state.UserTime() + state.SystemTime()).Seconds(), peak, string(out)}, nil
}

// median repeats a measurement, and returns the one in the middle by wall time.
func (b *bench) median(once func() (cost, error)) (cost, error) {
	costs := make([]cost, max(b.runs, 1))
	for i := range costs {
		var err error
		if costs[i], err = once(); err != nil {
			return cost{}, err
		}
	}
	return middle(costs, byWall), nil
}

func byWall(a, b cost) int { return cmp.Compare(a.wall, b.wall) }

func middle[T any](values []T, compare func(a, b T) int) T {
	return slices.SortedFunc(slices.Values(values), compare)[len(values)/2]
}

// intoEmpty returns the median cost of a program that takes an empty folder as its last
// argument, and the folder of one run.
func (b *bench) intoEmpty(program string, args ...string) (c cost, dir string, err error) {
	c, err = b.median(func() (cost, error) {
		// Earlier folders stay: deleting them would leave the file system busy.
		if dir, err = b.folder(); err != nil {
			return cost{}, err
		}
		syscall.Sync()
		return b.measure("", program, append(slices.Clip(args), dir)...)
	})
	return c, dir, err
}
