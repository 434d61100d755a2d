package diagnose_test

import (
	"testing"

	"github.com/sdkforge/sdkforge/schema/diagnose"
)

func TestPrintable(t *testing.T) {
	for line, want := range map[string]string{
		"a\tb :: é": "a\tb :: é", "\x1b[2J\u009b\r": "\ufffd[2J\ufffd\ufffd", "a\u202eb": "a\ufffdb", "a ##[error]": `a ##\[error]`, " ::error::a": ` \::error::a`,
	} {
		if got := diagnose.Printable(line); got != want {
			t.Errorf("%q: got %q", line, got)
		}
	}
}
