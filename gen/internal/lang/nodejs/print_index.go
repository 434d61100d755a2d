package nodejs

import "slices"

func (x *index) printDeclarations(f *filePrinter) {
	if len(x.exports) > 0 || slices.ContainsFunc(x.overlays, func(o overlay) bool { return o.hasTypes }) {
		f.Blank()
	}
	for _, e := range x.exports {
		f.Start("export { ")
		separator := ""
		for _, names := range [...][]string{e.values, e.types} {
			for _, name := range names {
				f.Text(separator, name)
				separator = ", "
			}
		}
		f.End(" } from ", f.specifier(e.from), ";")
	}
	for _, o := range x.overlays {
		if o.hasTypes {
			f.Line("export * from ", f.specifier(o.unit), ";")
		}
	}
	f.declareChildren(x.children)
}

func (f *filePrinter) declareChildren(children []ref) {
	if len(children) > 0 {
		f.Blank()
	}
	for _, child := range children {
		f.Line("export * as ", child.name, " from ", f.specifier(child.home), ";")
	}
}

func (x *index) printCode(f *filePrinter) {
	if x.registers {
		f.Line("require(", f.specifier(registrationUnit), ");")
	}
	f.exportView(len(x.children) > 0 || slices.ContainsFunc(x.exports, func(e reexport) bool { return e.kind == enumValues }))
	if len(x.exports) > 0 {
		f.Blank()
	}
	for _, e := range x.exports {
		switch e.kind {
		case classesOrFunctions:
			f.exportMembers(e.from, e.values)
		case enumValues:
			for _, name := range e.values {
				f.exportValue(name, "require("+f.specifier(e.from)+")."+name)
			}
		case configGetters:
			f.exportAll(e.from)
		}
	}
	f.exportChildren(x.children)
	// Overlays come last, so that one which imports its own module finds the rest in place.
	for _, o := range x.overlays {
		if o.hasCode {
			f.Blank()
			f.exportAll(o.unit)
		}
	}
	if len(x.leftOut) > 0 && f.s.advice != "" {
		f.Blank()
		f.Line(f.use(subsetUnit), ".lacks(exports, ", quote(x.unit.qualifier), ", ", quoteList(x.leftOut), ");")
	}
}

// announce prints an assignment that a getter then replaces. Node.js finds the names that an
// ES module can import by looking for such assignments in the text.
func (f *filePrinter) announce(name string) {
	f.Line("exports.", name, " = undefined;")
}

// exportView prints what a file that calls exportValue has to start with. Node.js forgets
// the files that exportAll has passed on when it sees this assignment, so it cannot come later.
func (f *filePrinter) exportView(hasValues bool) {
	if hasValues && !f.s.eagerModules {
		f.Blank()
		f.Line("module.exports = ", f.use(lazyUnit), ".view(exports);")
	}
}

// exportMembers passes on classes or functions, whose file loads when one of them is first read.
func (f *filePrinter) exportMembers(from *unit, names []string) {
	for _, name := range names {
		f.announce(name)
		if f.s.eagerModules {
			f.Line(f.use(lazyUnit), ".getter(exports, ", quote(name), ", () => require(", f.specifier(from), ").", name, ");")
		}
	}
	if !f.s.eagerModules {
		f.Line(f.use(lazyUnit), ".members(exports, ", quoteList(names), ", () => require(", f.specifier(from), "));")
	}
}

// exportValue exports a module or an enum, which the expression loads.
func (f *filePrinter) exportValue(name, expression string) {
	if f.s.eagerModules {
		f.Line("exports.", name, " = ", expression, ";")
		return
	}
	f.announce(name)
	f.Line(f.use(lazyUnit), ".value(exports, ", quote(name), ", () => ", expression, ");")
}

// exportAll loads a file at once, and passes on whatever it exports.
func (f *filePrinter) exportAll(from *unit) {
	f.Line(f.use(lazyUnit), ".__exportStar(require(", f.specifier(from), "), exports);")
}

func (f *filePrinter) exportChildren(children []ref) {
	if len(children) > 0 {
		f.Blank()
	}
	for _, child := range children {
		f.exportValue(child.name, "require("+f.specifier(child.home)+")")
	}
}

// requireLazy is for a file that exports values and may import nothing else of the package. A closure
// can capture it, and _lazy.js has to be loaded by then: it says why.
func (f *filePrinter) requireLazy() {
	if !slices.Contains(f.imports, lazyUnit) && !slices.Contains(f.imports, utilitiesUnit) {
		f.Blank()
		f.Line("require(", f.specifier(lazyUnit), ");")
	}
}
