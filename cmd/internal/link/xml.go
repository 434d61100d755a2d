package link

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// An element knows where it stands in an XML document. Its methods accept nil, which has nothing in it.
type element struct {
	span
	xml.StartElement
	// inner is what lies between the tags. In <a/>, it is empty and at the end.
	inner    span
	text     []byte
	children []*element
}

// parseXML returns the root element, which has to have the given name.
func parseXML(d *document, name string) (*element, error) {
	// Markup is ASCII in every encoding that a declaration can name here. Bytes that are not UTF-8 are masked, one for one.
	var masked strings.Builder
	for i, r := range d.text {
		if r == utf8.RuneError && !strings.HasPrefix(d.text[i:], string(r)) {
			r = '?'
		}
		masked.WriteRune(r)
	}
	dec := xml.NewDecoder(strings.NewReader(masked.String()))
	dec.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	dec.Entity = xml.HTMLEntity
	open := []*element{{}}
	for {
		start := int(dec.InputOffset())
		token, err := dec.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", d.path, err)
		}
		switch e, end := open[len(open)-1], int(dec.InputOffset()); token := token.(type) {
		case xml.StartElement:
			child := &element{span: span{start: start}, StartElement: token, inner: span{start: end}}
			e.children, open = append(e.children, child), append(open, child)
		case xml.EndElement:
			e.inner.end, e.end, open = start, end, open[:len(open)-1]
		case xml.CharData:
			e.text = append(e.text, token...)
		}
	}
	if root := open[0].child(name); root != nil {
		return root, nil
	}
	return nil, fmt.Errorf("%s has no <%s> element", d.path, name)
}

// all returns the elements that a path of names leads to.
func (e *element) all(path ...string) (found []*element) {
	if e == nil {
		return nil
	}
	if len(path) == 0 {
		return []*element{e}
	}
	for _, child := range e.children {
		if strings.EqualFold(child.Name.Local, path[0]) {
			found = append(found, child.all(path[1:]...)...)
		}
	}
	return found
}

func (e *element) child(path ...string) *element { return cmp.Or(e.all(path...)...) }

// value returns the text of the first element at a path.
func (e *element) value(path ...string) string {
	if child := e.child(path...); child != nil {
		return strings.TrimSpace(string(child.text))
	}
	return ""
}

func (e *element) attribute(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// addElement adds markup at the end of the element at a path below parent, and those elements of the path that are missing.
// Each tab in the markup stands for one level of the document's indentation.
func addElement(d *document, root, parent *element, markup string, path ...string) {
	for len(path) > 0 && parent.child(path[0]) != nil {
		parent, path = parent.child(path[0]), path[1:]
	}
	for i := len(path) - 1; i >= 0; i-- {
		markup = tag(path[i], markup)
	}
	step := "  "
	if len(root.children) > 0 && d.startsLine(root.children[0].start) {
		step = d.indent(root.children[0].start)
	}
	outer := d.indent(parent.start)
	indent := outer + step
	if n := len(parent.children); n > 0 && d.startsLine(parent.children[n-1].start) {
		indent = d.indent(parent.children[n-1].start)
	}
	markup = strings.NewReplacer("\t", step, "\n", "\n"+indent).Replace("\n" + markup)
	end := len(strings.TrimRight(d.text[:parent.inner.end], " \t\r\n"))
	switch {
	case parent.inner.end == parent.end:
		d.replace(span{len(strings.TrimRight(d.text[:parent.end], " />")), parent.end}, ">"+markup+"\n"+outer+"</"+parent.Name.Local+">")
	case !d.startsLine(parent.inner.end):
		d.insert(end, markup+"\n"+outer)
	default:
		d.insert(d.lineEnd(end), markup)
	}
}

// tag returns an element with each of its children on lines of its own.
func tag(name string, children ...string) string {
	return "<" + name + ">" + strings.ReplaceAll("\n"+strings.Join(children, "\n"), "\n", "\n\t") + "\n</" + name + ">"
}

// leaf returns an element that holds a text.
func leaf(name, text string) string { return "<" + name + ">" + xmlText(text) + "</" + name + ">" }

func xmlText(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // A Builder takes every write.
	return escaped.String()
}

// editXML runs each step on the document as the one before left it.
func editXML(d *document, rootName string, steps ...func(root *element)) error {
	for _, step := range steps {
		root, err := parseXML(d, rootName)
		if err != nil {
			return err
		}
		step(root)
	}
	return nil
}

// removeElements deletes those of the elements that match.
func removeElements(d *document, elements []*element, matches func(*element) bool) {
	for _, e := range slices.Backward(elements) {
		if matches(e) {
			d.remove(e.span)
		}
	}
}
