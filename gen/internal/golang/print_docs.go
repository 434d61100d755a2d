package golang

import (
	"go/doc/comment"
	"iter"
	"strings"
	"unicode"

	"github.com/sdkforge/sdkforge/gen/internal/byteset"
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
	i := notInLine.Next(text, 0)
	if i == len(text) {
		return defuse(text)
	}
	for i < len(text) && (text[i] == '\n' || text[i] == '\t') {
		i = notInLine.Next(text, i+1)
	}
	if i < len(text) {
		text = withoutControls(text)
	}
	return tidyLines(text)
}

var notInLine = byteset.Of(func(c byte) bool { return c < ' ' || c == byteOrderMark[0] })

const byteOrderMark = "\ufeff"

func withoutControls(text string) string {
	clean := []byte(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), byteOrderMark, " "))
	for i, c := range clean {
		if c == '\r' {
			clean[i] = '\n'
		} else if c < ' ' && c != '\n' && c != '\t' {
			clean[i] = ' '
		}
	}
	return strings.TrimSpace(string(clean))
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

// docText returns the result of [commentText] as gofmt wants it above a top-level declaration.
func docText(text string) string {
	text = fromMarkdown(text)
	// gofmt can change its own output, so only a text that it leaves alone will do.
	for attempt := 0; ; attempt++ {
		var parser comment.Parser
		formatted := tidyLines(string(new(comment.Printer).Comment(parser.Parse(text))))
		if formatted == text {
			return text
		}
		if text = formatted; attempt == maxReformats {
			text = strings.Join(strings.Fields(text), " ")
		}
	}
}

// maxReformats is when docText gives up on a text's layout. One line settles at once.
const maxReformats = 8

// isProse reports whether a text can skip docText, being paragraphs in which gofmt sees nothing to
// rewrite: no code, list, heading, link definition or doubled quotation mark.
func isProse(text string) bool {
	if !mayBeRewritten.In(text) {
		return text != "" && !opensBlock(text)
	}
	if strings.Contains(text, "``") || strings.Contains(text, "''") {
		return false
	}
	for first := true; ; first = false {
		paragraph, rest, more := strings.Cut(text, "\n\n")
		if paragraph == "" || opensBlock(paragraph) {
			return false
		}
		if strings.IndexByte(paragraph, '\n') >= 0 {
			if strings.Contains(paragraph, "\n ") || strings.Contains(paragraph, "\n\t") {
				return false
			}
		} else if !first && more && strings.IndexByte(".:", paragraph[len(paragraph)-1]) < 0 {
			return false
		}
		if !more {
			return true
		}
		text = rest
	}
}

var mayBeRewritten = byteset.Of(func(c byte) bool { return c == '`' || c == '\'' || c == '\n' })

func opensBlock(paragraph string) bool { return strings.IndexByte("\n \t[#", paragraph[0]) >= 0 }

// fromMarkdown gives fenced code and headings the form that they have in a doc comment.
func fromMarkdown(text string) string {
	if !strings.Contains(text, "```") && !strings.Contains(text, "## ") {
		return text
	}
	var b strings.Builder
	b.Grow(len(text) + len(text)/8)
	fence := ""
	for line := range strings.Lines(text) {
		words := strings.TrimSpace(line)
		info := strings.TrimLeft(words, "`")
		ticks := words[:len(words)-len(info)]
		switch {
		case fence == "" && len(ticks) >= len("```") && isWord(info):
			fence = ticks
			b.WriteByte('\n')
		case fence != "" && len(ticks) >= len(fence) && info == "":
			fence = ""
			b.WriteByte('\n')
		case fence != "" && words != "":
			b.WriteByte('\t')
			b.WriteString(line)
		case strings.HasPrefix(line, "##") && strings.HasPrefix(strings.TrimLeft(words, "#"), " "):
			b.WriteString("\n#" + strings.TrimLeft(words, "#") + "\n\n")
		default:
			b.WriteString(line)
		}
	}
	return b.String()
}
