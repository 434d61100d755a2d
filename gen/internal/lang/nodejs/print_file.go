package nodejs

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/output/sourcemap"
	"github.com/sdkforge/sdkforge/schema"
)

// A filePrinter is one .js or .d.ts file while it is printed. Printing a name from another unit adds the import.
type filePrinter struct {
	*printer.Printer
	s       *Surface
	unit    *unit
	imports []*unit
	// lastImport is the expression that imports lastInPlace, a unit without an alias.
	lastInPlace *unit
	lastImport  string
	// class is the name of the class that the file declares, which may hide a global.
	class string
	// marks is nil unless the file is printed for its source map.
	marks *[]sourcemap.Mark
}

// appendUnit adds a unit's files. A private unit has no declarations.
func (s *Surface) appendUnit(files []backend.File, u *unit, declarations, code func(*filePrinter), mapped bool) []backend.File {
	if declarations != nil {
		files = append(files, backend.File{Path: u.path + ".d.ts", Print: func(p *printer.Printer) {
			(&filePrinter{Printer: p, s: s, unit: u}).declarations(declarations)
		}})
	}
	files = append(files, backend.File{Path: u.path + ".js", Print: func(p *printer.Printer) {
		(&filePrinter{Printer: p, s: s, unit: u}).code(code)
		if mapped {
			p.Line("//# sourceMappingURL=", path.Base(u.path), ".js.map")
		}
	}})
	if mapped {
		files = append(files, backend.File{Path: u.path + ".js.map", Print: func(p *printer.Printer) {
			f := &filePrinter{Printer: new(printer.Printer), s: s, unit: u, marks: new([]sourcemap.Mark)}
			f.code(code)
			p.Append(sourcemap.Encode(path.Base(u.path)+".js", f.Bytes(), *f.marks))
		}})
	}
	return files
}

func (f *filePrinter) declarations(body func(*filePrinter)) {
	f.Line("// ", backend.Header)
	top := f.Len()
	body(f)
	if f.Len() == top {
		f.Blank()
		f.Line("export {};")
	}
	f.insertImports(top, func(u *unit) { f.Line("import * as ", u.alias, " from ", f.specifier(u), ";") })
}

func (f *filePrinter) code(body func(*filePrinter)) {
	f.Line("// ", backend.Header)
	f.Line(`"use strict";`)
	top := f.Len()
	body(f)
	f.insertImports(top, func(u *unit) { f.Line("const ", u.alias, " = require(", f.specifier(u), ");") })
	f.insert(top, func() { f.Line(f.global("Object"), `.defineProperty(exports, "__esModule", { value: true });`) })
}

func (f *filePrinter) insertImports(at int, line func(*unit)) {
	if len(f.imports) == 0 {
		return
	}
	slices.SortFunc(f.imports, func(a, b *unit) int {
		if a.external != b.external {
			if a.external {
				return -1
			}
			return 1
		}
		return cmp.Compare(a.path, b.path)
	})
	f.insert(at, func() {
		f.Blank()
		for _, u := range f.imports {
			line(u)
		}
	})
}

// insert moves what lines prints back to an earlier offset.
func (f *filePrinter) insert(at int, lines func()) {
	end := f.Len()
	lines()
	text := f.Bytes()
	var small [512]byte
	added := append(small[:0], text[end:]...)
	copy(text[at+len(added):], text[at:end])
	copy(text[at:], added)
	if f.marks != nil {
		for i := range *f.marks {
			(*f.marks)[i].Offset += len(added)
		}
	}
}

// from says that the next line comes from a place in the schema.
func (f *filePrinter) from(pos schema.Pos) {
	if f.marks != nil {
		*f.marks = append(*f.marks, sourcemap.Mark{Offset: f.Len(), Pos: pos})
	}
}

// use imports a unit, and returns its alias.
func (f *filePrinter) use(u *unit) string {
	if !slices.Contains(f.imports, u) {
		f.imports = append(f.imports, u)
	}
	return u.alias
}

// specifier returns the quoted path that this file imports a unit by.
func (f *filePrinter) specifier(u *unit) string {
	if u.external {
		return quote(u.path)
	}
	from, to := f.unit.path, u.path
	for {
		dir, _, found := strings.Cut(from, "/")
		if !found || !strings.HasPrefix(to, from[:len(dir)+1]) {
			break
		}
		from, to = from[len(dir)+1:], to[len(dir)+1:]
	}
	return `"` + cmp.Or(strings.Repeat("../", strings.Count(from, "/")), "./") + escape(to) + `"`
}

// prefix returns what goes before the names of a unit, up to their dot. It is empty for the file's own.
func (f *filePrinter) prefix(u *unit) string {
	switch {
	case u == f.unit:
		return ""
	case u.alias == "":
		// Nearly all the types that one file names in place are in the same other file.
		if u != f.lastInPlace {
			f.lastInPlace, f.lastImport = u, "import("+f.specifier(u)+")"
		}
		return f.lastImport
	default:
		return f.use(u)
	}
}

// spell returns a name as this file has to write it.
func (f *filePrinter) spell(r ref) string {
	if prefix := f.prefix(r.home); prefix != "" {
		return prefix + "." + r.name
	}
	return r.name
}

// global returns how this file reaches one of JavaScript's own names.
func (f *filePrinter) global(name string) string {
	if name == f.class {
		return "globalThis." + name
	}
	return name
}
