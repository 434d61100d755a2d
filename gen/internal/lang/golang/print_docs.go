package golang

import (
	"iter"
	"strings"
	"unicode"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
)

// commentLines yields each line of a comment's text, with the mark that goes before it.
func commentLines(text string) iter.Seq2[string, string] {
	return func(yield func(mark, line string) bool) {
		for line := range strings.Lines(text) {
			mark := "// "
			if line[0] == '\n' || line[0] == '\t' {
				mark = "//"
			}
			if !yield(mark, strings.TrimSuffix(line, "\n")) {
				return
			}
		}
	}
}

// commentText makes any text fit for line comments, with its words intact. It removes what Go
// source may not hold, the white space that gofmt would, and the start of a build constraint.
func commentText(text string) string {
	text = strings.TrimSpace(text)
	if !notInLine.In(text) {
		return defuse(text)
	}
	return tidyLines(strings.TrimSpace(strings.Map(withoutControls, strings.ReplaceAll(text, "\r\n", "\n"))))
}

// notInLine holds the control characters, and the start of a byte order mark.
var notInLine = byteset.Of(func(c byte) bool { return c < ' ' || c == "\ufeff"[0] })

func withoutControls(r rune) rune {
	switch {
	case r == '\r':
		return '\n'
	case r < ' ' && r != '\n' && r != '\t', r == '\ufeff':
		return ' '
	}
	return r
}

// tidyLines defuses each line and trims its end. The result does not end in a newline.
func tidyLines(text string) string {
	text = strings.TrimSuffix(text, "\n")
	var b strings.Builder
	done, end := 0, -1
	for line := range strings.SplitSeq(text, "\n") {
		start := end + 1
		end = start + len(line)
		if tidy := defuse(strings.TrimRightFunc(line, unicode.IsSpace)); tidy != line {
			b.Grow(len(text) - done + 1)
			b.WriteString(text[done:start])
			b.WriteString(tidy)
			done = end
		}
	}
	if done == 0 {
		return text
	}
	b.WriteString(text[done:])
	return b.String()
}

// defuse escapes a line that gofmt or vet would take for a build constraint, as Markdown escapes.
func defuse(line string) string {
	words := strings.TrimLeftFunc(line, unicode.IsSpace)
	if strings.HasPrefix(words, "+build") || strings.HasPrefix(words, "go:build") {
		return line[:len(line)-len(words)] + `\` + words
	}
	return line
}
