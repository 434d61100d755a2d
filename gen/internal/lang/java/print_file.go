package java

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

// A filePrinter prints one class. Naming another class through it adds the import, so the
// class is printed first, and [filePrinter.finish] then puts the imports before it.
type filePrinter struct {
	printer.Printer
	s *Surface
	// self is the class that is printed.
	self *class

	// meaning says which class each simple name stands for so far. It has nil for the name of a variable.
	meaning map[string]*class
	imports []*class
	// declarationAt is where the class's annotations go, after its doc comment.
	declarationAt  int
	usesDeprecated bool
	// html holds the file's doc comments, and memberDocs those of its members, which are printed more than once.
	html       []byte
	memberDocs []doc
}

var filePool = sync.Pool{New: func() any { return &filePrinter{meaning: map[string]*class{}} }}

// classFile returns the source file of a class.
func (s *Surface) classFile(c *class, printClass func(*filePrinter)) backend.File {
	return backend.File{Path: sourcePath(c), Print: func(p *printer.Printer) {
		f := filePool.Get().(*filePrinter)
		defer filePool.Put(f)
		f.begin(s, c)
		printClass(f)
		f.finish(p)
	}}
}

// begin empties the file for another class.
func (f *filePrinter) begin(s *Surface, c *class) {
	f.Reset()
	clear(f.meaning)
	f.s, f.self, f.imports, f.usesDeprecated = s, c, f.imports[:0], false
	f.html, f.memberDocs = f.html[:0], f.memberDocs[:0]
	f.meaning[c.name] = c
}

func sourcePath(c *class) string {
	return "src/main/java/" + strings.ReplaceAll(c.pkg, ".", "/") + "/" + c.name + ".java"
}

func (f *filePrinter) finish(p *printer.Printer) {
	body := f.Len()
	if f.usesDeprecated {
		f.Line("@", f.name(suppressWarningsClass), `("deprecation")`)
	}
	annotation := f.Len()
	f.Line("// ", backend.Header)
	f.Blank()
	f.Line("package ", f.self.pkg, ";")
	f.Blank()
	slices.SortFunc(f.imports, func(a, b *class) int { return cmp.Or(cmp.Compare(a.pkg, b.pkg), cmp.Compare(a.name, b.name)) })
	for _, c := range f.imports {
		f.Line("import ", c.pkg, ".", c.name, ";")
	}
	if len(f.imports) > 0 {
		f.Blank()
	}
	text := f.Bytes()
	for _, part := range [...][]byte{text[annotation:], text[:f.declarationAt], text[body:annotation], text[f.declarationAt:body]} {
		appendASCII(p, part)
	}
}

// name returns how the file spells a class: by its simple name if nothing else has that, and otherwise in full.
func (f *filePrinter) name(c *class) string {
	f.usesDeprecated = f.usesDeprecated || c.deprecated && c != f.self
	switch meant, taken := f.meaning[c.name]; {
	case meant == c:
		return c.name
	case taken || isNestedClassName(c.name):
		return c.qualified()
	}
	f.meaning[c.name] = c
	// A class of the file's own package hides one of java.lang, unless that is imported.
	if c.pkg != f.self.pkg && (c.pkg != javaLang || f.s.declares(f.self.pkg, c.name)) {
		f.imports = append(f.imports, c)
	}
	return c.name
}

// declareVariables keeps the names of the members' fields and parameters from being used for
// classes: in "Output.of(x)", Java looks for a variable named Output first.
func (f *filePrinter) declareVariables(members []member) {
	for i := range members {
		if name := members[i].field; name[0] < 'a' || name[0] > 'z' {
			f.meaning[name] = nil
		}
	}
}

// typ prints a type.
func (f *filePrinter) typ(t *javaType) {
	f.Text(f.name(t.class))
	for i, param := range t.params {
		if i == 0 {
			f.Text("<")
		} else {
			f.Text(", ")
		}
		f.typ(param)
	}
	if len(t.params) > 0 {
		f.Text(">")
	}
}

// variable prints a field's or a parameter's type and name.
func (f *filePrinter) variable(t *javaType, name string, nullable bool) {
	if nullable {
		f.Text("@", f.name(nullableClass), " ")
	}
	f.typ(t)
	f.Text(" ", name)
}

// typeShape prints the value by which the runtime knows a type, whose parameters Java erases.
func (f *filePrinter) typeShape(t *javaType) {
	if len(t.params) == 0 {
		f.Text(f.name(typeShapeClass), ".of(", f.name(t.class), ".class)")
		return
	}
	f.Text(f.name(typeShapeClass), ".<")
	f.typ(t)
	f.Text(">builder(", f.name(t.class), ".class)")
	for _, param := range t.params {
		f.Text(".addParameter(")
		f.typeShape(param)
		f.Text(")")
	}
	f.Text(".build()")
}

// openBody ends the line of a declaration, and indents its body.
func (f *filePrinter) openBody() {
	f.End(" {")
	f.Indent()
}
