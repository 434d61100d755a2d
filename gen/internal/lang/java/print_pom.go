package java

import (
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/templates"
)

// An element of a POM has either text or children. With neither it is left out.
type element struct {
	name, text string
	children   []element
}

func leaf(name, text string) element                  { return element{name: name, text: text} }
func parent(name string, children ...element) element { return element{name: name, children: children} }

func (e element) print(p *printer.Printer) {
	switch {
	case e.text != "":
		p.Start("<", e.name, ">")
		_ = xml.EscapeText(p, []byte(pomText(e.text))) // A Printer never fails.
		p.End("</", e.name, ">")
	case len(e.children) > 0:
		p.Open("<", e.name, ">")
		for _, child := range e.children {
			child.print(p)
		}
		p.Close("</", e.name, ">")
	}
}

// pomText keeps a schema's text from meaning anything to Maven, which expands "${...}" anywhere in a POM, also in one that
// it downloads. A property stands in for the dollar sign. The characters that XML has no way to write are replaced.
func pomText(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xfffe || r == 0xffff {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "${", "${dollar}{"))
}

// UsesDollar reports whether the POM that Gradle writes needs the property of [pomText].
func (m *manifest) UsesDollar() bool {
	return strings.Contains(fmt.Sprint(m.Name, m.Description, m.URL, m.License, m.Developer, m.SCM), "${")
}

func (c coordinates) elements() []element {
	return []element{leaf("groupId", c.Group), leaf("artifactId", c.Artifact), leaf("version", c.Version)}
}

func (m *manifest) printPOM(p *printer.Printer) {
	elements := append(m.elements(), leaf("name", m.Name), leaf("description", m.Description), leaf("url", m.URL))
	if l := m.License; l != nil {
		elements = append(elements, parent("licenses", parent("license", leaf("name", l.Name), leaf("url", l.URL))))
	}
	if d := m.Developer; d != nil {
		elements = append(elements, parent("developers",
			parent("developer", leaf("id", d.ID), leaf("name", d.Name), leaf("email", d.Email), leaf("url", d.URL))))
	}
	if s := m.SCM; s != nil {
		elements = append(elements, parent("scm", leaf("connection", s.Connection), leaf("developerConnection", s.Connection), leaf("url", s.URL)))
	}
	repositories, dependencies := parent("repositories"), parent("dependencies")
	for i, url := range m.Repositories {
		repositories.children = append(repositories.children, parent("repository", leaf("id", "schema-"+strconv.Itoa(i+1)), leaf("url", url)))
	}
	for _, dep := range m.Dependencies {
		dependencies.children = append(dependencies.children, parent("dependency", dep.elements()...))
	}

	p.IndentWith("  ")
	p.Line("<!-- ", backend.Header, " -->")
	p.Open(`<project xmlns="http://maven.apache.org/POM/4.0.0">`)
	p.Line("<modelVersion>4.0.0</modelVersion>")
	for _, e := range append(elements, repositories, dependencies) {
		e.print(p)
	}
	p.Text(templates.Text("java/pom-build.xml"))
	p.Close("</project>")
}
