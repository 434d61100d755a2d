package java

import (
	"bytes"
	"slices"
)

// A doc is a doc comment, as lines of HTML that each end in a newline. It lasts until its file is printed.
type doc struct {
	text []byte
	// deprecation makes the declaration deprecated, unless it is empty.
	deprecation []byte
}

func (f *filePrinter) docOf(description, deprecation string) doc {
	d := doc{text: f.javadoc(description)}
	if deprecation != "" {
		if d.deprecation = f.javadoc(deprecation); len(d.deprecation) == 0 {
			d.deprecation = []byte("The schema gives no reason.\n")
		}
	}
	return d
}

func (f *filePrinter) javadoc(markdown string) []byte {
	start := len(f.html)
	f.html = appendJavadoc(f.html, f.s.docs.Text(markdown))
	return f.html[start:]
}

// noted returns a doc that only mentions the deprecation. Where Pulumi's SDKs have no annotation,
// one would fail the builds that take warnings for errors.
func (d doc) noted() doc {
	if len(d.deprecation) == 0 {
		return d
	}
	label := "<b>Deprecated.</b>\n"
	if len(d.text) > 0 {
		label = "\n<p>" + label
	}
	return doc{text: slices.Concat(d.text, []byte(label), d.deprecation)}
}

// endingWith adds a paragraph of Markdown, which may be empty, to the text of a doc.
func (f *filePrinter) endingWith(d doc, markdown string) doc {
	if markdown == "" {
		return d
	}
	if len(d.text) > 0 {
		d.text = slices.Concat(d.text, []byte("\n<p>"))
	}
	d.text = slices.Concat(d.text, f.javadoc(markdown))
	return d
}

// doc prints a doc comment, and the annotation of a deprecated declaration.
func (f *filePrinter) doc(d doc) {
	isDeprecated := len(d.deprecation) > 0
	if line, rest, _ := bytes.Cut(d.text, []byte("\n")); !isDeprecated && len(rest) == 0 {
		if len(line) > 0 {
			f.Start("/** ")
			f.Append(line)
			f.End(" */")
		}
		return
	}
	f.Line("/**")
	f.docLines(" * ", d.text)
	if isDeprecated && len(d.text) > 0 {
		f.Line(" *")
	}
	f.docLines(" * @deprecated ", d.deprecation)
	f.Line(" */")
	if isDeprecated {
		f.Line("@", f.name(deprecatedClass))
	}
}

// docLines prints lines of a doc comment, the first of them after a mark of its own.
func (f *filePrinter) docLines(mark string, html []byte) {
	for line := range bytes.Lines(html) {
		if line[0] == '\n' {
			mark = " *"
		}
		f.Start(mark)
		f.Append(line)
		mark = " * "
	}
}

// classDoc prints the doc comment of the file's class.
func (f *filePrinter) classDoc(d doc) {
	f.doc(d)
	f.declarationAt = f.Len()
}
