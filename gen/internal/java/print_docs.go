package java

import "slices"

// A doc is a doc comment, as lines of HTML.
type doc struct {
	text []string
	// deprecation makes the declaration deprecated.
	deprecation []string
}

func (f *filePrinter) docOf(description, deprecation string) doc {
	d := doc{text: javadoc(f.s.docs.Text(description))}
	if deprecation != "" {
		if d.deprecation = javadoc(f.s.docs.Text(deprecation)); d.deprecation == nil {
			d.deprecation = []string{"The schema gives no reason."}
		}
	}
	return d
}

// noted returns a doc that only mentions the deprecation. Where Pulumi's SDKs have no annotation,
// one would fail the builds that take warnings for errors.
func (d doc) noted() doc {
	if d.deprecation == nil {
		return d
	}
	label := []string{"<b>Deprecated.</b>"}
	if len(d.text) > 0 {
		label = []string{"", "<p>" + label[0]}
	}
	return doc{text: slices.Concat(d.text, label, d.deprecation)}
}

// doc prints a doc comment, and the annotation of a deprecated declaration.
func (f *filePrinter) doc(d doc) {
	switch {
	case d.deprecation == nil && len(d.text) == 0:
		return
	case d.deprecation == nil && len(d.text) == 1:
		f.Line("/** ", d.text[0], " */")
		return
	}
	f.Line("/**")
	f.docLines(d.text)
	if d.deprecation != nil {
		if len(d.text) > 0 {
			f.Line(" *")
		}
		f.Line(" * @deprecated ", d.deprecation[0])
		f.docLines(d.deprecation[1:])
	}
	f.Line(" */")
	if d.deprecation != nil {
		f.Line("@", f.name(deprecatedClass))
	}
}

func (f *filePrinter) docLines(lines []string) {
	for _, line := range lines {
		if line == "" {
			f.Line(" *")
		} else {
			f.Line(" * ", line)
		}
	}
}

// classDoc prints the doc comment of the file's class.
func (f *filePrinter) classDoc(d doc) {
	f.doc(d)
	f.declarationAt = f.Len()
}
