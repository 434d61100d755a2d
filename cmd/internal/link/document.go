package link

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/sdkforge/sdkforge/schema/input"
)

// A document is a manifest that is being edited. A library finds the positions in its text, and only the text between them is replaced.
type document struct {
	path   string
	before []byte
	// encoding leads from the text back to bytes, with the byte order mark that the file had.
	encoding encoding.Encoding
	text     string
}

// A span is a range of offsets in a document's text.
type span struct{ start, end int }

var byteOrderMarks = map[string]encoding.Encoding{
	"\xef\xbb\xbf": unicode.UTF8BOM,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM),
}

func open(path string) (*document, error) {
	data, err := input.Settings.ReadFile(path)
	if err != nil {
		return nil, err
	}
	d := &document{path: path, before: data, encoding: encoding.Nop}
	for mark, e := range byteOrderMarks {
		if bytes.HasPrefix(data, []byte(mark)) {
			d.encoding = e
		}
	}
	d.text, err = d.encoding.NewDecoder().String(string(data))
	if err != nil || strings.Contains(d.text, "\x00") || !bytes.Equal(d.bytes(), data) {
		return nil, fmt.Errorf("%s has to be UTF-8, or UTF-16 with a byte order mark", path)
	}
	return d, nil
}

func (d *document) bytes() []byte {
	// Encoding to Unicode cannot fail.
	data, _ := d.encoding.NewEncoder().Bytes([]byte(d.text))
	return data
}

func (d *document) dir() string { return filepath.Dir(d.path) }

// pathTo returns how the document refers to a path.
func (d *document) pathTo(path string) string { return relative(d.dir(), path) }

// leadsTo reports whether a path in the document stands for the target.
func (d *document) leadsTo(path, target string) bool { return resolve(d.dir(), path) == target }

// replace puts text in place of a span, with the document's line ends.
func (d *document) replace(s span, text string) {
	if strings.Contains(d.text, "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	d.text = d.text[:s.start] + text + d.text[s.end:]
}

func (d *document) insert(at int, text string) { d.replace(span{at, at}, text) }

// appendLines adds lines at the end of the document.
func (d *document) appendLines(lines string) {
	if d.text != "" && !strings.HasSuffix(d.text, "\n") {
		lines = "\n" + lines
	}
	d.insert(len(d.text), lines+"\n")
}

// appendParagraph adds lines at the end of the document, after a blank one.
func (d *document) appendParagraph(lines string) {
	if text := strings.ReplaceAll(d.text, "\r", ""); text != "" && !strings.HasSuffix(text, "\n\n") {
		lines = "\n" + lines
	}
	d.appendLines(lines)
}

// remove deletes a span, and its lines if nothing else is on them.
func (d *document) remove(s span) {
	if end := d.lineEnd(s.end); d.startsLine(s.start) && strings.TrimSpace(d.text[s.end:end]) == "" {
		s = span{d.lineStart(s.start), len(d.text) - len(strings.TrimPrefix(strings.TrimPrefix(d.text[end:], "\r"), "\n"))}
	}
	d.replace(s, "")
}

func (d *document) lineStart(at int) int { return strings.LastIndexAny(d.text[:at], "\r\n") + 1 }

// lineEnd returns the offset of the next line break.
func (d *document) lineEnd(at int) int { return at + strings.IndexAny(d.text[at:]+"\n", "\r\n") }

// indent returns the blanks with which the line of an offset starts.
func (d *document) indent(at int) string {
	line := d.text[d.lineStart(at):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (d *document) startsLine(at int) bool { return d.lineStart(at)+len(d.indent(at)) == at }

// errorAt returns an error about the line of an offset.
func (d *document) errorAt(at int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", d.path, 1+strings.Count(d.text[:min(at, len(d.text))], "\n"), fmt.Errorf(format, args...))
}

// byHand adds to the reason why a file cannot be edited what the user can write there instead.
func byHand(reason error, where, lines string) error {
	return fmt.Errorf("%w\n  to link the SDK, the file needs this %s:\n    %s", reason, where, strings.ReplaceAll(lines, "\n", "\n    "))
}
