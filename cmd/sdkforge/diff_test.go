package main

import (
	"os"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
)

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
