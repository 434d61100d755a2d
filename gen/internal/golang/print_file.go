package golang

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/gen/internal/printer"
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
	rows    []row
	// reformatted remembers docText, since a property's comment stands above several accessors.
	reformatted map[string]string
}

// printFile prints the body first, since that decides the imports, and then moves the head before it.
func (s *surface) printFile(out *printer.Printer, pkg *goPackage, body func(*filePrinter)) {
	p := &filePrinter{Printer: out, surface: s, pkg: pkg}
	p.qualify = p.qualifier
	p.IndentWith("\t")
	body(p)
	bodyLen := p.Len()
	p.head()
	file := p.Bytes()
	head := slices.Clone(file[bodyLen:])
	copy(file[len(head):], file[:bodyLen])
	copy(file, head)
}

func (p *filePrinter) head() {
	p.Line("// ", backend.Header)
	p.Blank()
	p.Line("package ", p.pkg.name)

	var standard []*goPackage
	add := func(list *[]*goPackage, used bool, importPath string) {
		if used {
			name := path.Base(importPath)
			*list = append(*list, &goPackage{path: importPath, name: name, alias: name})
		}
	}
	add(&standard, p.uses.context, "context")
	add(&standard, p.uses.errors, "errors")
	add(&standard, p.uses.reflect, "reflect")
	add(&p.imports, p.uses.pulumi, pulumiPath)
	add(&p.imports, p.uses.pulumix, pulumiPath+"x")
	if p.uses.internal {
		p.imports = append(p.imports, p.catalog.internal)
	}
	if len(standard)+len(p.imports) == 0 {
		return
	}
	p.Blank()
	p.Open("import (")
	p.importGroup(standard)
	if len(standard) > 0 && len(p.imports) > 0 {
		p.Blank()
	}
	p.importGroup(p.imports)
	p.Close(")")
}

func (p *filePrinter) importGroup(group []*goPackage) {
	slices.SortFunc(group, func(a, b *goPackage) int { return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.alias, b.alias)) })
	for _, pkg := range group {
		if pkg.alias == pkg.name && pkg.name == path.Base(pkg.path) {
			p.Line(quote(pkg.path))
		} else {
			p.Line(pkg.alias, " ", quote(pkg.path))
		}
	}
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
		return p.use("pulumi.")
	case !slices.Contains(p.imports, pkg):
		p.imports = append(p.imports, pkg)
	}
	return pkg.alias + "."
}

func (p *filePrinter) typ(r ref) string { return r.spell(p.qualify) }

func (p *filePrinter) output(f *family) string { return p.typ(f.as(outputForm)) }

// doc starts a top-level declaration, with the comment that the schema gives it.
func (p *filePrinter) doc(description, deprecation string) {
	p.Blank()
	text := p.comment(description, deprecation)
	if text == "" {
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

// A row is a field or a constant: a comment, and two or three cells.
type row struct {
	comment         string
	name, typ, tail string
}

// table prints p.rows. gofmt aligns the rows from one comment up to the next.
func (p *filePrinter) table() {
	for rows := p.rows; len(rows) > 0; {
		n := 1
		for n < len(rows) && rows[n].comment == "" {
			n++
		}
		p.commentLines(rows[0].comment)
		p.align(rows[:n])
		rows = rows[n:]
	}
	p.rows = p.rows[:0]
}

func (p *filePrinter) align(rows []row) {
	nameWidth, typeWidth := 0, 0
	for i := 0; len(rows) > 1 && i < len(rows); i++ {
		nameWidth = max(nameWidth, utf8.RuneCountInString(rows[i].name))
	}
	for i, r := range rows {
		p.Start(r.name)
		p.pad(r.name, nameWidth)
		if r.tail == "" {
			p.End(r.typ)
			continue
		}
		// A row without a third cell ends that column.
		if len(rows) > 1 && (i == 0 || rows[i-1].tail == "") {
			typeWidth = 0
			for j := i; j < len(rows) && rows[j].tail != ""; j++ {
				typeWidth = max(typeWidth, utf8.RuneCountInString(rows[j].typ))
			}
		}
		p.Text(r.typ)
		p.pad(r.typ, typeWidth)
		p.End(r.tail)
	}
}

// pad prints the spaces between a cell and the next column. A width of 0 is the cell's own.
func (p *filePrinter) pad(cell string, width int) {
	const spaces = "                                "
	n := 1
	if width > 0 {
		n += width - utf8.RuneCountInString(cell)
	}
	for ; n > 0; n -= len(spaces) {
		p.Text(spaces[:min(n, len(spaces))])
	}
}

// A structStyle says what a struct's rows show.
type structStyle uint8

const (
	withInputs structStyle = 1 << iota
	withTags
	withComments
)

// structType prints a struct with the plain or the Input types of some fields.
func (p *filePrinter) structType(name string, fields []field, style structStyle) {
	if len(fields) == 0 {
		p.Line("type ", name, " struct{}")
		return
	}
	for i := range fields {
		f := &fields[i]
		r, typ := row{name: f.name}, f.plain
		if style&withInputs != 0 {
			typ = f.input
		}
		r.typ = p.typ(typ)
		if style&withTags != 0 {
			r.tail = structTag(f.prop.Name)
		}
		if style&withComments != 0 {
			r.comment = p.comment(f.prop.Description, f.prop.Deprecation)
		}
		p.rows = append(p.rows, r)
	}
	p.Open("type ", name, " struct {")
	p.table()
	p.Close("}")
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
