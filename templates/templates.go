// Package templates holds the files of an SDK that hardly depend on the schema.
//
// It is not part of sdkforge's API. It can be imported only because Go embeds
// files from a package's own folder.
package templates

import (
	"embed"
	"io"
	"path"
	"sync"
	"text/template"
)

//go:embed all:*
var files embed.FS

// A Template is an embedded file, parsed on first use.
type Template struct {
	parsed func() *template.Template
}

// New returns the template at a path such as "nodejs/utilities.js.tmpl". funcs may be nil.
func New(name string, funcs template.FuncMap) Template {
	return Template{sync.OnceValue(func() *template.Template {
		return template.Must(template.New(path.Base(name)).Funcs(funcs).Option("missingkey=error").Parse(Text(name)))
	})}
}

// Render writes the template to w, which must not fail. The templates are fixed at
// build time, so an error is a fault in sdkforge and not in its input: Render panics.
func (t Template) Render(w io.Writer, data any) {
	if err := t.parsed().Execute(w, data); err != nil {
		panic(err)
	}
}

// Text returns an embedded file as it is. It panics if there is none of that name.
func Text(name string) string {
	text, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(text)
}
