package nodejs

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
)

// doc prints a description and a deprecation message as one comment, if there is either.
func (f *filePrinter) doc(description, deprecation string) { f.notedDoc(description, "", deprecation) }

// notedDoc is [filePrinter.doc] with a paragraph of our own after the description.
func (f *filePrinter) notedDoc(description, note, deprecation string) {
	text := f.docText(description)
	if note != "" {
		text = strings.TrimSpace(text + "\n\n" + f.docText(note))
	}
	if deprecation != "" {
		text = strings.TrimSpace(text + "\n\n@deprecated " + f.docText(deprecation))
	}
	if text == "" {
		return
	}
	// The compiler obeys a directive such as @ts-expect-error on a comment's last line.
	if strings.IndexByte(text, '\n') < 0 && !strings.HasPrefix(text, "@ts-") {
		f.Line("/** ", text, " */")
		return
	}
	f.Line("/**")
	for line := range strings.SplitSeq(text, "\n") {
		if line == "" {
			f.Line(" *")
		} else {
			f.Line(" * ", line)
		}
	}
	f.Line(" */")
}

var mayBreakComment = byteset.Of(func(c byte) bool { return c == '*' || c == '\r' || c == 0 })

// docText returns Markdown that cannot end the comment that it is put in.
func (f *filePrinter) docText(text string) string {
	if text == "" {
		return ""
	}
	text = strings.TrimSpace(f.s.docs.Text(text))
	if !mayBreakComment.In(text) {
		return text
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	// A NUL would make git and editors take the file for a binary one.
	return strings.ReplaceAll(strings.ReplaceAll(text, "*/", `*\/`), "\x00", `\0`)
}
