package unidiff

import (
	"bytes"
	"crypto/sha1"
	"encoding/ascii85"
	"fmt"
	"slices"
	"strings"

	"github.com/klauspost/compress/zlib"

	"github.com/sdkforge/sdkforge/schema/diagnose"
)

func safeToShow(text string) bool {
	for line := range strings.Lines(text) {
		if line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r"); diagnose.Printable(line) != line {
			return false
		}
	}
	return true
}

// blobID returns git's id of one side of a patch.
func blobID(name, contents string) string {
	if name == noFile {
		return strings.Repeat("0", 2*sha1.Size)
	}
	return fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(contents), contents)))
}

// digits are those of git's base 85. With no ":" and no "[" among them, they cannot spell a runner's command.
const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~"

// binaryPatch returns what follows the header in the output of "git diff --binary": the new contents, compressed,
// in lines of up to 52 bytes. Each line starts with a letter that gives its length.
func binaryPatch(oldID, newID, contents string) string {
	var compressed bytes.Buffer
	w := zlib.NewWriter(&compressed)
	_, _ = w.Write([]byte(contents)) // A buffer cannot fail.
	_ = w.Close()

	var b strings.Builder
	fmt.Fprintf(&b, "index %s..%s\nGIT binary patch\nliteral %d\n", oldID, newID, len(contents))
	for line := range slices.Chunk(compressed.Bytes(), 52) {
		b.WriteByte(digits[len("0123456789")+len(line)-1])
		for group := range slices.Chunk(line, 4) {
			// Git's encoding is Ascii85 with other digits, and with no short form for a group of zeros.
			var word [4]byte
			var encoded [5]byte
			copy(word[:], group)
			if ascii85.Encode(encoded[:], word[:]) == 1 {
				copy(encoded[:], "!!!!!")
			}
			for _, c := range encoded {
				b.WriteByte(digits[c-'!'])
			}
		}
		b.WriteByte('\n')
	}
	return b.String() + "\n"
}
