package snapshot

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

const formatVersion = 1

// printHeader names the file itself, so that a person's copy of it is not taken for a stale file.
// A manifest could tell that too, but any two branches that add modules would both change it.
func printHeader(p *printer.Printer, path string) {
	p.Line("# ", backend.Header)
	p.Line("# API snapshot version ", strconv.Itoa(formatVersion), ": ", path)
}

var header = regexp.MustCompile(`(?m)^# API snapshot version (\d+): (\S+)\s*$`)

// IsAt reports whether a file, of which head is the start, was written as the snapshot's file at path.
// The error is for one that a later sdkforge wrote.
func IsAt(head []byte, path string) (bool, error) {
	m := header.FindSubmatch(head)
	if m == nil {
		return false, nil
	}
	if version, err := strconv.Atoi(string(m[1])); err != nil || version > formatVersion {
		return false, fmt.Errorf("it has format version %s, which needs a newer sdkforge", m[1])
	}
	return string(m[2]) == path, nil
}

// GitAttributes returns the file that shows a snapshot in pull requests, keeps its line endings,
// and has git keep the lines of both sides where two branches add at the same place.
func GitAttributes() backend.File {
	return backend.Verbatim(".gitattributes", []byte("# "+backend.Header+"\n*"+Extension+" -linguist-generated -text merge=union\n"))
}
