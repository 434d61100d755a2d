package golang

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

// A filePrinter prints one Go file, as gofmt would have it. Printing a name imports its package.
type filePrinter struct {
	*printer.Printer
	*surface
	pkg *goPackage
	// qualify is qualifier, bound once.
	qualify func(*goPackage) string

	imports []*goPackage
	uses    struct{ context, errors, reflect, pulumi, pulumix, internal bool }
	*scratch
	// commented are the fields whose comments the scratch has.
	commented []field
	// reformatted remembers docText, since a property's comment stands above several accessors.
	reformatted map[string]string
}

// A scratch is the memory that one file hands to the next.
type scratch struct {
	rows     []row
	comments []string
}

var spareScratch = sync.Pool{New: func() any { return new(scratch) }}

// printFile prints the body first, since that decides the imports, and then moves the head before it.
func (s *surface) printFile(out *printer.Printer, pkg *goPackage, body func(*filePrinter)) {
	p := &filePrinter{Printer: out, surface: s, pkg: pkg, scratch: spareScratch.Get().(*scratch)}
	defer spareScratch.Put(p.scratch)
	p.qualify = p.qualifier
	p.IndentWith("\t")
	body(p)

	bodyLen := p.Len()
	p.head()
	file := p.Bytes()
	var room [512]byte
	head := append(room[:0], file[bodyLen:]...)
	copy(file[len(head):], file[:bodyLen])
	copy(file, head)
}

func (p *filePrinter) head() {
	p.Line("// ", backend.Header)
	p.Blank()
	p.Line("package ", p.pkg.name)

	var room [8]importLine
	lines := room[:0]
	add := func(used bool, importPath string) {
		if used {
			lines = append(lines, importLine{path: importPath})
		}
	}
	add(p.uses.context, "context")
	add(p.uses.errors, "errors")
	add(p.uses.reflect, "reflect")
	standard := len(lines)
	add(p.uses.pulumi, pulumiPath)
	add(p.uses.pulumix, pulumiPath+"x")
	if p.uses.internal {
		lines = append(lines, importOf(p.catalog.internal))
	}
	for _, pkg := range p.imports {
		lines = append(lines, importOf(pkg))
	}
	if len(lines) == 0 {
		return
	}
	slices.SortFunc(lines[standard:], func(a, b importLine) int { return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.alias, b.alias)) })
	p.Blank()
	p.Open("import (")
	for i, line := range lines {
		if i > 0 && i == standard {
			p.Blank()
		}
		if p.Start(); line.alias != "" {
			p.Text(line.alias, " ")
		}
		p.End(`"`, escape(line.path), `"`)
	}
	p.Close(")")
}

// An importLine has no alias if the last part of its path says it all.
type importLine struct{ alias, path string }

func importOf(pkg *goPackage) importLine {
	if pkg.alias == pkg.name && pkg.name == path.Base(pkg.path) {
		return importLine{path: pkg.path}
	}
	return importLine{pkg.alias, pkg.path}
}

// use returns code that starts with one of the packages that any file may name, and imports that package.
func (p *filePrinter) use(code string) string {
	switch code[:strings.IndexByte(code, '.')] {
	case "internal":
		p.uses.internal = true
	case "pulumi":
		p.uses.pulumi = true
	case "context":
		p.uses.context = true
	case "reflect":
		p.uses.reflect = true
	case "errors":
		p.uses.errors = true
	case "pulumix":
		p.uses.pulumix = true
	}
	return code
}

func (p *filePrinter) qualifier(pkg *goPackage) string {
	switch {
	case pkg == p.pkg:
		return ""
	case pkg.catalog == nil:
		p.uses.pulumi = true
		return "pulumi."
	case !slices.Contains(p.imports, pkg):
		p.imports = append(p.imports, pkg)
	}
	return pkg.alias + "."
}

func (p *filePrinter) typ(r ref) string { return r.spell(p.qualify) }

func (p *filePrinter) output(f *family) string { return p.typ(f.as(outputForm)) }

// spelled prints a type.
func (p *filePrinter) spelled(s spelling) { p.Text(s.prefix, s.qualifier, s.name, s.suffix) }

// doc starts a top-level declaration, with the comment that the schema gives it.
func (p *filePrinter) doc(description, deprecation string) {
	p.docComment(p.comment(description, deprecation))
}

// commentsOf returns the comment of each field. Those of one object are printed four times in a row.
func (p *filePrinter) commentsOf(fields []field) []string {
	if len(fields) == 0 || len(fields) != len(p.commented) || &fields[0] != &p.commented[0] {
		p.commented, p.comments = fields, p.comments[:0]
		for i := range fields {
			p.comments = append(p.comments, p.comment(fields[i].prop.Description, fields[i].prop.Deprecation))
		}
	}
	return p.comments
}

// docComment is [filePrinter.doc] for a result of [surface.comment].
func (p *filePrinter) docComment(text string) {
	if p.Blank(); text == "" {
		return
	}
	if !isProse(text) {
		if p.reformatted == nil {
			p.reformatted = map[string]string{}
		}
		if p.reformatted[text] == "" {
			p.reformatted[text] = docText(text)
		}
		text = p.reformatted[text]
	}
	p.commentLines(text)
}

// note starts a top-level declaration, with a comment of our own.
func (p *filePrinter) note(parts ...string) {
	p.Text("\n// ")
	p.End(parts...)
}

func (p *filePrinter) commentLines(text string) {
	for mark, line := range commentLines(text) {
		p.Line(mark, line)
	}
}

// returns ends a function whose signature has been printed, and whose body is one expression.
func (p *filePrinter) returns(expression ...string) {
	p.Text(" {\n\treturn ")
	p.Text(expression...)
	p.Text("\n}\n")
}

// returnOnError prints the check of err. results stand before err, with their comma.
func (p *filePrinter) returnOnError(results string) {
	p.Open("if err != nil {")
	p.Line("return ", results, "err")
	p.Close("}")
}
