package java

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
)

// appendJavadoc turns Markdown into lines of HTML that can stand in a doc comment. It knows paragraphs,
// headings, lists, fenced code, inline code, bold text and links. Anything else stays as text.
func appendJavadoc(html []byte, markdown string) []byte {
	d := htmlDoc{html: html, start: len(html)}
	for line := range strings.Lines(strings.TrimSpace(markdown)) {
		d.add(strings.TrimRight(line, " \t\r\n"))
	}
	d.enter(noBlock)
	return d.html
}

// A block is the kind of element that the lines of an htmlDoc are in.
type block uint8

const (
	noBlock block = iota
	paragraphBlock
	listBlock
	codeBlock
)

// An htmlDoc collects the result of [appendJavadoc], in html from start on.
type htmlDoc struct {
	html  []byte
	start int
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
			d.escaped("", line, "\n")
		}
	case text == "":
	case strings.HasPrefix(text, "```") && !strings.Contains(strings.TrimLeft(text, "`"), "`"):
		d.enter(noBlock)
		d.fence = text[:len(text)-len(strings.TrimLeft(text, "`"))]
	case text[0] == '#' && strings.HasPrefix(strings.TrimLeft(text, "#"), " "):
		// Which levels of heading javadoc accepts depends on its version, so a heading is a bold paragraph.
		d.startParagraph()
		d.escaped("<b>", strings.TrimLeft(text, "# "), "</b>\n")
		d.enter(noBlock)
	case strings.HasPrefix(text, "- ") || strings.HasPrefix(text, "* "):
		d.enter(listBlock)
		d.inline("<li>", text[2:], "\n")
	default:
		if d.block == noBlock || spaced {
			d.startParagraph()
		}
		d.inline("", text, "\n")
	}
}

func (d *htmlDoc) startParagraph() {
	if d.enter(paragraphBlock); len(d.html) > d.start {
		d.html = append(d.html, "\n<p>"...)
	}
}

var blockTags = [...]struct{ open, close string }{listBlock: {"<ul>\n", "</ul>\n"}, codeBlock: {"<pre>\n", "</pre>\n"}}

// enter closes the open block and opens one of another kind.
func (d *htmlDoc) enter(next block) {
	if next != d.block {
		d.html, d.block = append(append(d.html, blockTags[d.block].close...), blockTags[next].open...), next
	}
}

// linkPattern takes only addresses that javadoc's own check of URIs accepts.
var linkPattern = regexp.MustCompile(`^\[([^\[\]]*[^\[\]\s])\]\((https?://[\w.-]+(?:[/?](?:[\w./?=&:,+~-]|%[0-9A-Fa-f]{2})*)?(?:#[\w./=:~-]*)?)\)`)

var startsElement = byteset.Of(func(c byte) bool { return c == '`' || c == '*' || c == '[' })

// inline converts the markup inside one line, and puts it between two pieces of HTML.
func (d *htmlDoc) inline(open, text, end string) {
	d.html = append(d.html, open...)
	done := 0
	for i := startsElement.Next(text, 0); i < len(text); i = startsElement.Next(text, max(i+1, done)) {
		if size := d.element(text[done:i], text[i:]); size > 0 {
			done = i + size
		}
	}
	d.escaped("", text[done:], end)
}

// element converts the element at the start of text, after the plain text before it. It returns the
// element's size in text. If there is none, it adds nothing and returns 0.
func (d *htmlDoc) element(before, text string) (size int) {
	switch {
	case text[0] == '`':
		if code, _, closed := strings.Cut(text[1:], "`"); closed && strings.TrimSpace(code) != "" {
			d.escaped("", before, "")
			d.escaped("<code>", code, "</code>")
			return len(code) + 2
		}
	case strings.HasPrefix(text, "**"):
		if bold, _, closed := strings.Cut(text[2:], "**"); closed && bold != "" && bold == strings.TrimSpace(bold) && bold[0] != '/' {
			d.escaped("", before, "")
			d.inline("<b>", bold, "</b>")
			return len(bold) + 4
		}
	case text[0] == '[' && strings.HasPrefix(text[strings.IndexAny(text[1:], "[]")+1:], "](http"):
		if link := linkPattern.FindStringSubmatch(text); link != nil {
			d.escaped("", before, "")
			d.escaped(`<a href="`, link[2], `">`)
			d.inline("", link[1], "</a>")
			return len(link[0])
		}
	}
	return 0
}

// escaped puts plain text between two pieces of HTML.
func (d *htmlDoc) escaped(open, text, end string) {
	d.html = append(appendEscaped(append(d.html, open...), text), end...)
}

var mayNeedEntity = byteset.Of(func(c byte) bool { return c < ' ' || c == 0x7f || strings.IndexByte(`&<>@/\`, c) >= 0 })

// appendEscaped makes text mean nothing to HTML, to javadoc or to javac.
func appendEscaped(html []byte, text string) []byte {
	done := 0
	for i := mayNeedEntity.Next(text, 0); i < len(text); i = mayNeedEntity.Next(text, i+1) {
		entity := ""
		switch c := text[i]; {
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
		html, done = append(append(html, text[done:i]...), entity...), i+1
	}
	return append(html, text[done:]...)
}

// summary returns the first paragraph of a doc.
func summary(html []byte) []byte {
	end := 0
	for line := range bytes.Lines(html) {
		if s := string(line); s == "\n" || s == blockTags[listBlock].open || s == blockTags[codeBlock].open {
			break
		}
		end += len(line)
	}
	return html[:end]
}
