package golang

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/templates"
)

// printHelper copies one of the run-time helpers into the SDK's internal package, which may have another name.
func printHelper(p *printer.Printer, name string, internal *goPackage) {
	p.Line("// ", backend.Header)
	p.Blank()
	p.Line("package ", internal.name)
	p.Text(strings.TrimPrefix(templates.Text("golang/internal/"+name), "package internal\n"))
}
