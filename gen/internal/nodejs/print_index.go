package nodejs

import (
	"slices"
	"strings"
)

func (x *index) printDeclarations(f *filePrinter) {
	if len(x.exports) > 0 || slices.ContainsFunc(x.overlays, func(o overlay) bool { return o.hasTypes }) {
		f.Blank()
	}
	for _, e := range x.exports {
		f.Line("export { ", strings.Join(slices.Concat(e.values, e.types), ", "), " } from ", f.specifier(e.from), ";")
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
	if len(x.exports) > 0 {
		f.Blank()
	}
	for _, e := range x.exports {
		f.exportLazily(e.from, e.values)
	}
	f.exportChildren(x.children)
	// Overlays come last, so that one which imports its own module finds the rest in place.
	for _, o := range x.overlays {
		if o.hasCode {
			f.Blank()
			f.Line(f.use(utilitiesUnit), ".__exportStar(require(", f.specifier(o.unit), "), exports);")
		}
	}
}

// announce prints an assignment that a getter then replaces. Node.js finds the names that an
// ES module can import by looking for such assignments in the text.
func (f *filePrinter) announce(name string) {
	f.Line("exports.", name, " = undefined;")
}

func (f *filePrinter) exportLazily(from *unit, names []string) {
	for _, name := range names {
		f.announce(name)
	}
	f.Line(f.use(utilitiesUnit), ".lazyLoad(exports, ", quoteList(names), ", () => require(", f.specifier(from), "));")
}

func (f *filePrinter) exportChildren(children []ref) {
	if len(children) > 0 {
		f.Blank()
	}
	for _, child := range children {
		f.announce(child.name)
		f.Line(f.use(utilitiesUnit), ".getter(exports, ", quote(child.name), ", () => require(", f.specifier(child.home), "));")
	}
}
