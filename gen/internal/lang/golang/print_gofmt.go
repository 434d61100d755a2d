package golang

import (
	"go/doc/comment"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
)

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
