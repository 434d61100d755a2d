package main

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/sdkforge/sdkforge/schema"
)

func TestProgressShowsOnlyInALongRunOnATerminal(t *testing.T) {
	const summary = "done\n"
	for name, tt := range map[string]struct {
		console *console
		want    string
	}{
		"long":  {&console{terminal: true}, "\r\x1b[Kwriting 1 of 2 files\r\x1b[K" + summary},
		"short": {&console{terminal: true, nextProgress: time.Now().Add(time.Hour)}, summary},
		"piped": {&console{}, summary},
		"quiet": {&console{terminal: true, quiet: true}, ""},
	} {
		var out strings.Builder
		tt.console.out = &out
		tt.console.progress(1, 2)
		if tt.console.summarize("done"); out.String() != tt.want {
			t.Errorf("%s: got %q", name, out.String())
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

// terminal gives a new pseudo-terminal each time that it is opened.
const terminal = "/dev/ptmx"

func open(t *testing.T, name string) *os.File {
	t.Helper()
	f, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = f.Close() })
	return f
}
