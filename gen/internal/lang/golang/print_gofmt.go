package golang

import (
	"go/doc/comment"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
)

// docText returns the result of [commentText] as gofmt wants it above a top-level declaration.
func docText(text string) string {
	text = fromMarkdown(text)
	if formatted, ok := formatSimply(text); ok {
		return formatted
	}
	return formatFully(text)
}

func formatFully(text string) string {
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

// maxReformats is when formatFully gives up on a text's layout. One line settles at once.
const maxReformats = 8

// formatSimply does the same as [formatFully], many times faster, for a text that has only paragraphs,
// headings and code with blank lines between them. gofmt keeps one of those lines, and outside
// code makes a quotation mark of two backticks.
func formatSimply(text string) (formatted string, ok bool) {
	var b strings.Builder
	b.Grow(len(text))
	previous, blanks := "", 0
	for line := range strings.SplitSeq(text, "\n") {
		if line == "" {
			blanks++
			continue
		}
		isCode, afterCode := line[0] == '\t', strings.HasPrefix(previous, "\t")
		switch {
		case isCode && afterCode:
		case isCode:
			if previous == "" || blanks == 0 || !startsCode(line[1:]) {
				return "", false
			}
			blanks = 1
		case afterCode && blanks == 0, !isPlainLine(line), previous != "" && blanks > 0 && mayBeHeading(line):
			return "", false
		default:
			line, blanks = strings.ReplaceAll(line, "``", "“"), min(blanks, 1)
		}
		if previous != "" {
			b.WriteString(strings.Repeat("\n", 1+blanks))
		}
		b.WriteString(line)
		previous, blanks = line, 0
	}
	return tidyLines(b.String()), true
}

// startsCode reports whether an indented line opens a block of code that keeps its margin, and not a list.
func startsCode(line string) bool {
	return line != "" && line[0] > ' ' && line[0] < utf8.RuneSelf && strings.IndexByte("*+-0123456789", line[0]) < 0
}

// isPlainLine reports a line that is not indented, defines no link, and has nothing else that gofmt spells anew.
func isPlainLine(line string) bool {
	if title, isHeading := strings.CutPrefix(line, "#"); isHeading && (title != " "+strings.TrimSpace(title) || strings.Contains(title, "``")) {
		return false
	}
	return line[0] != ' ' && (line[0] != '[' || !strings.Contains(line, "]:")) && !strings.Contains(line, "```") && !strings.Contains(line, "''")
}

// mayBeHeading reports whether gofmt could take a line that stands alone for a heading without a "#".
func mayBeHeading(line string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(line))
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(line))
	return unicode.IsUpper(first) && (unicode.IsLetter(last) || unicode.IsDigit(last)) && !strings.ContainsAny(line, ":/")
}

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
