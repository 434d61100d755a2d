package main

import (
	"os"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// terminal gives a new pseudo-terminal each time that it is opened. On macOS that is no terminal until its other end is open.
const terminal = "/dev/ptmx"

func TestPatchDoesNotSteerATerminal(t *testing.T) {
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	os.Stdout = open(t, terminal)
	for color, want := range map[bool]string{false: "+\ufffd[2J\ufffda\n", true: "\x1b[32m+\ufffd[2J\ufffda\x1b[0m\n"} {
		var out strings.Builder
		if printPatches(&out, []gen.Change{{Patch: "+\x1b[2J\ra\r\n"}}, color); out.String() != want {
			t.Errorf("got %q", out.String())
		}
	}
}

func TestColor(t *testing.T) {
	var out strings.Builder
	(&console{out: &out, color: true}).report(schema.Diagnostics{{Message: "bad", Hint: "mend it"}})
	if want := "\x1b[31mbad\x1b[0m\n  mend it\n"; out.String() != want {
		t.Errorf("got %q", out.String())
	}

	device := open(t, terminal)
	t.Setenv("TERM", "xterm")
	for value, want := range map[string]bool{"1": false, "": true} {
		if t.Setenv("NO_COLOR", value); wantsColor(device) != want {
			t.Errorf("NO_COLOR=%q: want colour %v", value, want)
		}
	}
	if t.Setenv("NO_COLOR", ""); wantsColor(open(t, os.DevNull)) {
		t.Errorf("%s is taken for a terminal", os.DevNull)
	}
}

func open(t *testing.T, name string) *os.File {
	t.Helper()
	f, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = f.Close() })
	return f
}
