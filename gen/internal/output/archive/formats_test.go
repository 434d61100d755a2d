package archive

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"
)

// These sums hold on every system and with every version of Go. An upgrade of the
// compressor that changes them changes the checksums of every user's next release.
func TestFormatsDependOnNothingElse(t *testing.T) {
	files := func(yield func(string, []byte) bool) {
		var text []byte
		for i := range 20000 {
			text = fmt.Appendf(text, "line %d is %x\n", i%97, i*i)
		}
		_ = yield("a/empty", nil) && yield("a/ü", text)
	}
	for want, write := range map[string]Format{
		"b1d8732845637e541fb42c92c5fc17a84c3f640fe6bbd55857a93988d8f3ba7e": Tarball,
		"117ee4c2877a87f60ddc7b86fd413d86aac98ecc06698b0c5d8e9dcc75491c3e": Wheel("a/RECORD"),
	} {
		sum := sha256.New()
		if err := write(sum, files, time.Unix(1767140134, 0)); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
