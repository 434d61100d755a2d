package java

import (
	"regexp"
	"strings"
)

// javadoc turns Markdown into lines of HTML that can stand in a doc comment. It knows paragraphs,
// headings, lists, fenced code, inline code, bold text and links. Anything else stays as text.
func javadoc(markdown string) []string {
	markdown = strings.TrimSpace(markdown)
	if markdown == "" {
		return nil
	}
	var d htmlDoc
	for line := range strings.Lines(markdown) {
		d.add(strings.TrimRight(line, " \t\r\n"))
	}
	d.enter(noBlock)
	return d.lines
}

// A block is the kind of element that the lines of an htmlDoc are in.
type block uint8

const (
	noBlock block = iota
	paragraphBlock
	listBlock
	codeBlock
)

// An htmlDoc collects the result of [javadoc].
type htmlDoc struct {
	lines []string
	block block
	// fence is what ends the open block of code.
	fence string
	// spaced says that the last line was blank.
	spaced bool
}

func (d *htmlDoc) add(line string) {
	text, spaced := strings.TrimLeft(line, " \t"), d.spaced
	d.spaced = text == ""
	switch {
	case d.fence != "" && strings.HasPrefix(text, d.fence) && strings.Trim(text, "`") == "":
		d.fence = ""
		d.enter(noBlock)
	case d.fence != "":
		// The element opens at its first line of code, because javadoc warns about an empty one.
		if d.block == codeBlock || text != "" {
			d.enter(codeBlock)
			d.lines = append(d.lines, escapeHTML(line))
		}
	case text == "":
	case strings.HasPrefix(text, "```") && !strings.Contains(strings.TrimLeft(text, "`"), "`"):
		d.enter(noBlock)
		d.fence = text[:len(text)-len(strings.TrimLeft(text, "`"))]
	case text[0] == '#' && strings.HasPrefix(strings.TrimLeft(text, "#"), " "):
		// Which levels of heading javadoc accepts depends on its version, so a heading is a bold paragraph.
		d.paragraph("<b>" + escapeHTML(strings.TrimLeft(text, "# ")) + "</b>")
		d.enter(noBlock)
	case strings.HasPrefix(text, "- ") || strings.HasPrefix(text, "* "):
		d.enter(listBlock)
		d.lines = append(d.lines, "<li>"+inlineHTML(text[2:]))
	case d.block == noBlock || spaced:
		d.paragraph(inlineHTML(text))
	default:
		d.lines = append(d.lines, inlineHTML(text))
	}
}

func (d *htmlDoc) paragraph(html string) {
	d.enter(paragraphBlock)
	if len(d.lines) > 0 {
		d.lines, html = append(d.lines, ""), "<p>"+html
	}
	d.lines = append(d.lines, html)
}

var blockTags = [...]struct{ open, close string }{listBlock: {"<ul>", "</ul>"}, codeBlock: {"<pre>", "</pre>"}}

// enter closes the open block and opens one of another kind.
func (d *htmlDoc) enter(next block) {
	if next == d.block {
		return
	}
	for _, tag := range [...]string{blockTags[d.block].close, blockTags[next].open} {
		if tag != "" {
			d.lines = append(d.lines, tag)
		}
	}
	d.block = next
}

// linkPattern takes only addresses that javadoc's own check of URIs accepts.
var linkPattern = regexp.MustCompile(`^\[([^\[\]]*[^\[\]\s])\]\((https?://[\w.-]+(?:[/?](?:[\w./?=&:,+~-]|%[0-9A-Fa-f]{2})*)?(?:#[\w./=:~-]*)?)\)`)

// inlineHTML converts the markup inside one line.
func inlineHTML(text string) string {
	var html strings.Builder
	done := 0
	for i := 0; i < len(text); i++ {
		if c := text[i]; c != '`' && c != '*' && c != '[' {
			continue
		}
		if element, size := inlineElement(text[i:]); size > 0 {
			html.Grow(len(text) - done + len(element))
			html.WriteString(escapeHTML(text[done:i]))
			html.WriteString(element)
			i, done = i+size-1, i+size
		}
	}
	if done == 0 {
		return escapeHTML(text)
	}
	html.WriteString(escapeHTML(text[done:]))
	return html.String()
}

// inlineElement converts the element at the start of text, and returns its size there, or 0 if there is none.
func inlineElement(text string) (html string, size int) {
	switch {
	case text[0] == '`':
		if code, _, closed := strings.Cut(text[1:], "`"); closed && strings.TrimSpace(code) != "" {
			return "<code>" + escapeHTML(code) + "</code>", len(code) + 2
		}
	case strings.HasPrefix(text, "**"):
		if bold, _, closed := strings.Cut(text[2:], "**"); closed && bold != "" && bold == strings.TrimSpace(bold) && bold[0] != '/' {
			return "<b>" + inlineHTML(bold) + "</b>", len(bold) + 4
		}
	case text[0] == '[' && strings.HasPrefix(text[strings.IndexAny(text[1:], "[]")+1:], "](http"):
		if link := linkPattern.FindStringSubmatch(text); link != nil {
			return `<a href="` + escapeHTML(link[2]) + `">` + inlineHTML(link[1]) + "</a>", len(link[0])
		}
	}
	return "", 0
}

// escapeHTML makes text mean nothing to HTML, to javadoc or to javac.
func escapeHTML(text string) string {
	var escaped []byte
	done := 0
	for i := range len(text) {
		entity := ""
		switch c := text[i]; {
		case 'a' <= c && c <= 'z' || c == ' ':
			continue
		case c == '&':
			entity = "&amp;"
		case c == '<':
			entity = "&lt;"
		case c == '>':
			entity = "&gt;"
		case c == '@':
			entity = "&#64;"
		case c == '/' && i > 0 && text[i-1] == '*':
			entity = "&#47;"
		case c == '\\' && i+1 < len(text) && (text[i+1] == 'u' || text[i+1] > '~'):
			// javac reads \u in a comment too, and a character outside ASCII is about to become one.
			entity = "&#92;"
		case c < ' ' && c != '\t' || c == 0x7f:
			entity = "\ufffd"
		default:
			continue
		}
		escaped, done = append(append(escaped, text[done:i]...), entity...), i+1
	}
	if done == 0 {
		return text
	}
	return string(append(escaped, text[done:]...))
}

// summary returns the first paragraph of a doc.
func summary(doc []string) []string {
	for i, line := range doc {
		if line == "" || line == blockTags[listBlock].open || line == blockTags[codeBlock].open {
			return doc[:i:i]
		}
	}
	return doc
}
