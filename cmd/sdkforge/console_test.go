package main

import (
	"strings"
	"testing"
	"time"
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
