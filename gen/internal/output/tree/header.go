package tree

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
)

// pulumiHeader is the part of Pulumi's header that is the same in every language, and from every
// tool that runs its generators.
const pulumiHeader = "Do not edit by hand unless you"

// headSize is how much of a file is read to find its header. It leaves room for a licence above that.
const headSize = 2048

var commentMarks = []string{"//", "#", "/*", "*", "<!--"}

// generatorOf returns whose header a file has, or [ByHand] for none.
//
// A header is a comment of its own among those that open the file. A file that only quotes one,
// in a sentence or further down, is somebody's own.
func generatorOf(contents []byte) Origin {
	number := 0
	for line := range strings.Lines(string(withoutBOM(contents[:min(len(contents), headSize)]))) {
		line, number = strings.TrimSpace(line), number+1
		mark := slices.IndexFunc(commentMarks, func(mark string) bool { return strings.HasPrefix(line, mark) })
		if mark < 0 {
			// The first line may be one that has to come first, such as "use strict" or an XML declaration.
			if line != "" && (number > 1 || isConflictMarker(line)) {
				break
			}
			continue
		}
		switch text := strings.TrimSpace(line[len(commentMarks[mark]):]); {
		case strings.TrimRight(text, " ->*/") == backend.Header:
			return FromSdkforge
		case strings.HasPrefix(text, "***") && strings.Contains(text, pulumiHeader):
			return FromPulumi
		}
	}
	return ByHand
}

func withoutBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\ufeff")) }

func isConflictMarker(line string) bool {
	return slices.ContainsFunc([]string{"<<<<<<<", "|||||||", "=======", ">>>>>>>"}, func(marker string) bool {
		return strings.HasPrefix(line, marker)
	})
}

// hasConflict reports whether git has left an unresolved merge in a file, or a person a part of one.
func hasConflict(text []byte) bool {
	for line := range bytes.Lines(text) {
		if isConflictMarker(string(line[:min(len(line), len("<<<<<<<"))])) {
			return true
		}
	}
	return false
}

// isSourceMap reports a file that can have no header, and belongs to the one whose name it extends.
func isSourceMap(name string, contents []byte) bool {
	// A source map is one line, so a merge conflict takes in all of it.
	if bytes.HasPrefix(contents, []byte("<<<<<<<")) {
		_, contents, _ = bytes.Cut(contents, []byte("\n"))
	}
	return strings.HasSuffix(name, sourceMapSuffix) && bytes.HasPrefix(contents, []byte(`{"version":3,`))
}

const sourceMapSuffix = ".map"

// leadsToSchema matches the start of a source map as we write it, which no compiler's does.
var leadsToSchema = regexp.MustCompile(`(?m)^\{"version":3,"file":"[^"]*","sources":\["[^"]*\.(json|yaml|yml|gz)"\],"names":\[\],`)

// withLF undoes what git does to a text file's line endings on Windows. As for git, a file with a NUL is not text.
func withLF(contents []byte) []byte {
	if bytes.IndexByte(contents, '\r') < 0 || bytes.IndexByte(contents, 0) >= 0 {
		return contents
	}
	return bytes.ReplaceAll(contents, []byte("\r\n"), []byte("\n"))
}

// sameText reports whether two files differ in nothing but their line endings.
func sameText(a, b []byte) bool { return bytes.Equal(a, b) || bytes.Equal(withLF(a), withLF(b)) }
