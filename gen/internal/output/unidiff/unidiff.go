// Package unidiff prints the difference between two texts as a patch that git applies.
package unidiff

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/diagnose"
)

const contextLines = 3

// noFile names the side of a patch on which the file does not exist.
const noFile = "/dev/null"

// A Patch is the change to one file.
type Patch struct {
	Text string
	// Binary is the same change in git's binary form. It is set only if Text is not safe to show.
	Binary     string
	Insertions int
	Deletions  int
}

// Modified returns the patch that turns a file's old contents into its new ones.
func Modified(path string, before, after []byte) Patch {
	return patch(path, "", quote("a/"+path), quote("b/"+path), before, after)
}

// Added returns the patch that creates a file.
func Added(path string, contents []byte) Patch {
	return patch(path, "new file mode 100644\n", noFile, quote("b/"+path), nil, contents)
}

// Removed returns the patch that deletes a file.
func Removed(path string, contents []byte) Patch {
	return patch(path, "deleted file mode 100644\n", quote("a/"+path), noFile, contents, nil)
}

// quote spells a path as git does when it has a character that would end or confuse a header, or is not safe to show.
func quote(path string) string {
	plain := diagnose.Printable(path) == path
	if plain && !strings.ContainsAny(path, " \t\"") {
		return path
	}
	quoted := []byte{'"'}
	for _, c := range []byte(path) {
		switch {
		case c == '\t':
			quoted = append(quoted, `\t`...)
		case c == '"':
			quoted = append(quoted, `\"`...)
		case !plain && (c < ' ' || c > '~' || c == '['):
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(quoted) + `"`
}

func patch(path, mode, oldName, newName string, before, after []byte) Patch {
	// Only what lies between the first and the last difference, with its context, is split into lines.
	head, tail := sharedEnds(before, after)
	d := differ{before: lines(before[head : len(before)-tail]), after: lines(after[head : len(after)-tail])}
	skipped := bytes.Count(before[:head], []byte{'\n'})
	d.compare(edit{0, len(d.before), 0, len(d.after)})

	var p Patch
	var b strings.Builder
	header := fmt.Sprintf("diff --git %s %s\n%s", quote("a/"+path), quote("b/"+path), mode)
	b.WriteString(header)
	if len(d.edits) > 0 {
		fmt.Fprintf(&b, "--- %s\n+++ %s\n", oldName, newName)
	}
	start := 0
	for i, e := range d.edits {
		p.Deletions += e.oldEnd - e.oldStart
		p.Insertions += e.newEnd - e.newStart
		if i+1 == len(d.edits) || d.edits[i+1].oldStart-e.oldEnd > 2*contextLines {
			d.printHunk(&b, d.edits[start:i+1], skipped)
			start = i + 1
		}
	}
	if p.Text = b.String(); !safeToShow(p.Text) {
		p.Binary = header + binaryPatch(blobID(oldName, string(before)), blobID(newName, string(after)), string(after))
	}
	return p
}

// sharedEnds returns how many bytes at the start and at the end of two texts are whole lines that no patch would show.
func sharedEnds(before, after []byte) (head, tail int) {
	const step = 256
	size := min(len(before), len(after))
	for head+step <= size && bytes.Equal(before[head:head+step], after[head:head+step]) {
		head += step
	}
	// Lines that an edit adds can repeat those that follow, which moves it further on: so the tail starts after the head's true end.
	for head < size && before[head] == after[head] {
		head++
	}
	for head+tail+step <= size && bytes.Equal(before[len(before)-tail-step:len(before)-tail], after[len(after)-tail-step:len(after)-tail]) {
		tail += step
	}
	for range contextLines {
		head = max(bytes.LastIndexByte(before[:head], '\n'), 0)
	}
	head = bytes.LastIndexByte(before[:head], '\n') + 1
	for range contextLines + 1 {
		_, rest, _ := bytes.Cut(before[len(before)-tail:], []byte{'\n'})
		tail = len(rest)
	}
	return head, tail
}

func lines(text []byte) []string {
	return slices.AppendSeq(make([]string, 0, bytes.Count(text, []byte{'\n'})+1), strings.Lines(string(text)))
}

// printHunk counts the lines that were skipped before the differ's first.
func (d *differ) printHunk(b *strings.Builder, edits []edit, skipped int) {
	first, last := edits[0], edits[len(edits)-1]
	lead, trail := min(first.oldStart, contextLines), min(len(d.before)-last.oldEnd, contextLines)
	fmt.Fprintf(b, "@@ -%s +%s @@\n",
		span(skipped+first.oldStart-lead, skipped+last.oldEnd+trail), span(skipped+first.newStart-lead, skipped+last.newEnd+trail))
	at := first.oldStart - lead
	for _, e := range edits {
		printLines(b, ' ', d.before[at:e.oldStart])
		printLines(b, '-', d.before[e.oldStart:e.oldEnd])
		printLines(b, '+', d.after[e.newStart:e.newEnd])
		at = e.oldEnd
	}
	printLines(b, ' ', d.before[at:at+trail])
}

func span(start, end int) string {
	if start == end {
		return fmt.Sprintf("%d,0", start)
	}
	return fmt.Sprintf("%d,%d", start+1, end-start)
}

func printLines(b *strings.Builder, mark byte, lines []string) {
	for _, line := range lines {
		b.WriteByte(mark)
		b.WriteString(line)
		if !strings.HasSuffix(line, "\n") {
			b.WriteString("\n\\ No newline at end of file\n")
		}
	}
}
