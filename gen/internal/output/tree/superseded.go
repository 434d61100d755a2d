package tree

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// markSuperseded finds the files of Pulumi's that go only because ours have other names.
// Any other that goes held something that the SDK will lack.
func (l *language) markSuperseded() {
	theirs := map[string][]*file{}
	for _, f := range l.files {
		if f.Origin == FromPulumi && f.Action == Remove {
			f.renamed = l.footprint.Merged != nil && l.footprint.Merged(f.name())
			f.Superseded = f.renamed || matches(l.footprint.Support, f.Path)
		}
		if f.Origin == FromPulumi {
			key := anySpelling(l.ourName(f))
			theirs[key] = append(theirs[key], f)
		}
	}
	if len(theirs) == 0 {
		return
	}
	for _, ours := range l.files {
		if !ours.Wanted {
			continue
		}
		// Of box.ts and box_.ts, only the first became box.js.
		alike := theirs[anySpelling(ours.Path)]
		hasExact := slices.ContainsFunc(alike, func(f *file) bool { return l.ourName(f) == ours.Path })
		for _, f := range alike {
			if f.Action == Remove && (l.ourName(f) == ours.Path || !hasExact) {
				f.Superseded, f.renamed = true, f.renamed || ours.getsHeader
			}
		}
	}
}

// ourName returns the path of a file of Pulumi's with the extension that ours has.
func (l *language) ourName(f *file) string {
	extension := path.Ext(f.Path)
	return strings.TrimSuffix(f.Path, extension) + cmp.Or(l.footprint.Extensions[extension], extension)
}

// anySpelling returns a path without what spellings of one file's name differ in. That includes the case
// of its folders, since git keeps the old one when a folder is renamed on macOS.
func anySpelling(name string) string {
	dir, base := path.Split(name)
	return strings.ToLower(dir + separators.Replace(base))
}

var separators = strings.NewReplacer("_", "", "-", "")
