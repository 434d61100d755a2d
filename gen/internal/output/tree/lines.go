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

// mergeLines is [withLines] for an SDK's file, where the lines that Pulumi's generator wrote are dropped.
func (f *file) mergeLines(existing, ours []byte) []byte {
	return withLines(existing, ours, func(have, generated []string) (added, dropped []string) {
		pulumis := f.language.footprint.Lines[f.name()]
		if slices.ContainsFunc(pulumis, func(line string) bool { return !slices.Contains(have, line) }) {
			return nil, nil
		} else if f.name() == ".gitignore" {
			added = f.language.keepIgnored(pulumis, generated)
		}
		return added, pulumis
	})
}

// withLines returns what a shared file is to hold: our lines, and then all that a person added. Git lets the later of two lines win.
// takeOver, if not nil, is asked about a file without our header. Below that, a line like another generator's was put there by a person.
//
// A file that has all of our lines is left as it is.
func withLines(existing, ours []byte, takeOver func(have, generated []string) (added, dropped []string)) []byte {
	merged, have, generated := slices.Clone(ours), splitLines(withoutBOM(existing)), splitLines(ours)
	lacks := func(line string) bool { return !slices.Contains(have, line) }
	if !slices.ContainsFunc(generated, lacks) && !hasConflict(existing) {
		return existing
	}
	if header := "# " + backend.Header; !lacks(header) {
		generated = append(generated, header)
	} else if takeOver != nil {
		added, dropped := takeOver(have, generated)
		have, generated = append(added, have...), append(generated, dropped...)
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
