package main

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// These commands let a script do without sh and its tools, so that it runs on every system.

// expectStatus is "status N ARGS...", which runs sdkforge and expects that exit status.
func expectStatus(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) == 0 {
		ts.Fatalf("usage: status N ARGS...")
	}
	got, err := 0, ts.Exec("sdkforge", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// appendText is "append FILE TEXT". The text has the escapes of a Go string, and the file need not exist.
func appendText(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: append FILE TEXT")
	}
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	f, err := os.OpenFile(ts.MkAbs(args[0]), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	ts.Check(err)
	_, err = f.WriteString(text)
	ts.Check(errors.Join(err, f.Close()))
}

// replaceText is "replace FILE OLD NEW".
func replaceText(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 3 || !strings.Contains(ts.ReadFile(args[0]), args[1]) {
		ts.Fatalf("usage: replace FILE OLD NEW, where the file has OLD")
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(ts.ReadFile(args[0]), args[1], args[2])), 0o666))
}

// dumpFolder is "dump FOLDER", which prints each path in the folder, and what the files hold.
func dumpFolder(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		ts.Fatalf("usage: dump FOLDER")
	}
	folder := os.DirFS(ts.MkAbs(args[0]))
	ts.Check(fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		var contents []byte
		if err == nil && !entry.IsDir() {
			contents, err = fs.ReadFile(folder, name)
		}
		fmt.Fprintf(ts.Stdout(), "%s\n%s", name, contents)
		return err
	}))
}

// dumpTarball is "untar FILE [MEMBER]", which prints the date and the name of each member, or what one holds.
func dumpTarball(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) == 0 {
		ts.Fatalf("usage: untar FILE [MEMBER]")
	}
	unzipped, err := gzip.NewReader(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	for archive := tar.NewReader(unzipped); ; {
		member, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return
		}
		ts.Check(err)
		if len(args) == 1 {
			fmt.Fprintln(ts.Stdout(), member.ModTime.UTC().Format(time.DateOnly), member.Name)
		} else if member.Name == args[1] {
			_, err = io.Copy(ts.Stdout(), archive)
			ts.Check(err)
		}
	}
}
