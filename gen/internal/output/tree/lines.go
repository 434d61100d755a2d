package tree

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
)

// isShared reports the files to which people add lines of their own.
func isShared(name string) bool {
	base := path.Base(name)
	return base == ".gitattributes" || base == ".gitignore"
}

// mergeLines returns what a shared file is to hold: our lines, and then all that a person added.
// Git lets the later of two lines win. The lines that Pulumi's generator wrote there are dropped.
//
// A file that has all of our lines is left as it is.
func (f *file) mergeLines(existing, ours []byte) []byte {
	merged, pulumis := slices.Clone(ours), f.language.footprint.Lines[f.name()]
	have, generated := splitLines(withoutBOM(existing)), splitLines(ours)
	lacks := func(line string) bool { return !slices.Contains(have, line) }
	if !slices.ContainsFunc(generated, lacks) && !hasConflict(existing) {
		return existing
	}
	// Below our header, a line like one of Pulumi's was put there by a person.
	if header := "# " + backend.Header; !lacks(header) {
		generated = append(generated, header)
	} else if !slices.ContainsFunc(pulumis, lacks) {
		if f.name() == ".gitignore" {
			have = append(f.language.keepIgnored(pulumis, generated), have...)
		}
		generated = append(generated, pulumis...)
	}
	for _, line := range have {
		if line == "" || !slices.Contains(generated, line) && !isConflictMarker(line) {
			merged = append(merged, line+"\n"...)
		}
	}
	return merged
}

func splitLines(text []byte) []string {
	var lines []string
	for line := range strings.Lines(string(text)) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines
}
