package dotnet

import (
	"strings"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/schema"
)

// doc prints a description as an XML comment.
func (f *filePrinter) doc(description string) { f.summary(f.s.docs.Text(description), "", "") }

// propertyDoc prints the description of a property with its deprecation message. Pulumi's SDK puts
// the attribute Obsolete only on some inputs, and one more would fail a build that allows no warnings.
func (f *filePrinter) propertyDoc(p *schema.Property) {
	f.summary(f.s.docs.Text(p.Description), f.s.docs.Text(p.Deprecation), "")
}

// summary prints a comment. The deprecation message and the note may be empty.
func (f *filePrinter) summary(markdown, deprecation, note string) {
	markdown = strings.TrimSpace(markdown)
	if deprecation != "" {
		markdown = strings.TrimSpace(markdown + "\n\nDeprecated: " + deprecation)
	}
	if note != "" {
		markdown = strings.TrimSpace(markdown + "\n\n" + note)
	}
	if markdown == "" {
		return
	}
	if !strings.Contains(markdown, "\n") {
		f.Start("/// <summary>")
		f.xmlText(markdown)
		f.End("</summary>")
		return
	}
	f.Line("/// <summary>")
	// Editors run the lines of a comment together, except in <code> and around <para/>.
	fence, afterText, afterBlank := "", false, false
	for line := range strings.Lines(markdown) {
		line = strings.TrimRight(line, " \t\r\n")
		switch ticks := leadingTicks(line); {
		case fence == "" && ticks != "":
			f.Line("/// <code>")
			fence = ticks
		case fence != "" && strings.HasPrefix(ticks, fence) && ticks == strings.TrimSpace(line):
			f.Line("/// </code>")
			fence, afterText, afterBlank = "", false, false
		case fence == "" && line == "":
			afterBlank = true
		default:
			if fence == "" && afterText && afterBlank {
				f.Line("/// <para/>")
			}
			f.Start(choose(line == "", "///", "/// "))
			f.xmlText(line)
			f.End()
			afterText, afterBlank = true, false
		}
	}
	if fence != "" {
		f.Line("/// </code>")
	}
	f.Line("/// </summary>")
}

// leadingTicks returns the backticks with which a line opens or closes a block of code, or "".
func leadingTicks(line string) string {
	line = strings.TrimLeft(line, " \t")
	rest := strings.TrimLeft(line, "`")
	if len(line)-len(rest) < len("```") || strings.Contains(rest, "`") {
		return ""
	}
	return line[:len(line)-len(rest)]
}

var mayNeedEntity = byteset.Of(func(c byte) bool { return c < ' ' || c >= utf8.RuneSelf || c == '&' || c == '<' || c == '>' })

// xmlText prints text on the current line of a comment.
func (f *filePrinter) xmlText(text string) {
	start := 0
	for i := mayNeedEntity.Next(text, 0); i < len(text); i = mayNeedEntity.Next(text, i) {
		r, size := utf8.DecodeRuneInString(text[i:])
		if escaped := xmlEscape(r); escaped != "" {
			f.Text(text[start:i], escaped)
			start = i + size
		}
		i += size
	}
	f.Text(text[start:])
}

// xmlEscape returns what stands for a character in XML, or "" if it stands for itself.
func xmlEscape(r rune) string {
	switch {
	case r == '&':
		return "&amp;"
	case r == '<':
		return "&lt;"
	case r == '>':
		return "&gt;"
	case r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029':
		// Each of these ends a comment in C#.
		return " "
	case r < ' ' && r != '\t' && r != '\n' || r >= utf8.RuneError && r <= basicPlane:
		// XML has no way to write these.
		return string(utf8.RuneError)
	default:
		return ""
	}
}
