// Package input reads what users give, up to a limit. docs/limits.md lists the limits.
package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// A Limit is the most bytes that one kind of input may have.
type Limit int64

const (
	// Schema counts the bytes after unpacking. Offsets have to fit an int32.
	Schema Limit = 512 << 20
	// Patch is for one language's JSON Patch.
	Patch Limit = 64 << 20
	// Settings is for the project file, Pulumi.yaml, and a program's manifest that is to be linked.
	Settings Limit = 4 << 20
	// List is for the keep file and the accept list.
	List Limit = 32 << 20
	// Document is for a README, a licence or one overlay.
	Document Limit = 16 << 20
	// Source is for one file of a program, or of a pipeline.
	Source Limit = 64 << 20
	// Overlays is for all the overlays of one language.
	Overlays Limit = 256 << 20
	// Manifest is for the list of the files in an SDK's folder.
	Manifest Limit = 128 << 20
	// Generated is for a file of an SDK or of a snapshot.
	Generated Limit = 512 << 20
	// Folder is for all the sources of a program, and for a folder that is copied.
	Folder Limit = 2 << 30
	// State is for a stack's. One of 50,000 resources has some hundred megabytes.
	State Limit = 2 << 30
)

func (l Limit) String() string {
	if l%(1<<30) == 0 {
		return fmt.Sprintf("%d GiB", l>>30)
	}
	return fmt.Sprintf("%d MiB", l>>20)
}

// A TooLargeError refuses an input for its size.
type TooLargeError struct {
	Name  string
	Limit Limit
}

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("%s is larger than the limit of %s", e.Name, e.Limit)
}

// ErrNotRegular refuses a pipe, a socket or a device.
var ErrNotRegular = errors.New("not a regular file")

// Check returns a [TooLargeError] for a size that is past the limit.
func (l Limit) Check(name string, size int64) error {
	if size > int64(l) {
		return &TooLargeError{name, l}
	}
	return nil
}

// ReadFile is [os.ReadFile] for a file that [Limit.Stat] lets through.
func (l Limit) ReadFile(name string) ([]byte, error) {
	size, err := l.Stat(name)
	if err != nil {
		return nil, err
	}
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return l.Read(name, f, size)
}

// Stat returns a file's size. It refuses one that is too large, and one that may never end or never open: a pipe,
// a socket or a device. Those pass only under a name that no search comes upon, such as a shell gives to <(command).
func (l Limit) Stat(name string) (size int64, err error) {
	if name == os.DevNull || name == "/dev/stdin" || strings.HasPrefix(name, "/dev/fd/") || strings.HasPrefix(name, "/proc/self/fd/") {
		return 0, nil
	}
	info, err := os.Stat(name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		pathErr.Op = "open" // It is what the caller set out to do.
	}
	if err != nil {
		return 0, err
	}
	for mode, kind := range map[fs.FileMode]string{fs.ModeNamedPipe: "pipe", fs.ModeSocket: "socket", fs.ModeDevice: "device"} {
		if info.Mode()&mode != 0 {
			return 0, fmt.Errorf("%s is a %s, %w", name, kind, ErrNotRegular)
		}
	}
	return info.Size(), l.Check(name, info.Size())
}

// Read reads a stream to its end. name is for the error, and size is a hint, or 0. A stream of unknown
// size is gathered in pieces, so that one that turns out too large has not been copied on the way.
func (l Limit) Read(name string, r io.Reader, size int64) ([]byte, error) {
	if err := l.Check(name, size); err != nil {
		return nil, err
	}
	var pieces [][]byte
	for total, next := int64(0), size+bytes.MinRead; ; next = min(total, 16<<20) {
		piece := bytes.NewBuffer(make([]byte, 0, next+bytes.MinRead))
		n, err := piece.ReadFrom(io.LimitReader(r, next))
		if total += n; err == nil {
			err = l.Check(name, total)
		}
		switch pieces = append(pieces, piece.Bytes()); {
		case err != nil:
			return nil, err
		case n < next && len(pieces) == 1:
			return pieces[0], nil
		case n < next:
			return bytes.Join(pieces, nil), nil
		}
	}
}

// MaxProblems is how many faults of one file are reported. A file of another kind has one on each line.
const MaxProblems = 100
