package python

import "github.com/sdkforge/sdkforge/gen/internal/core/backend"

func (p filePrinter) enumFile(f *enumFile) {
	p.Line("# ", backend.Header)
	p.Blank()
	p.Line("import enum as _enum")
	p.imports(&f.source, false, "_lazy")
	p.all(f.bindings())
	p.lazyPreamble()
	for _, e := range f.enums {
		p.whenWanted(e.name, "")
		p.Line("@pulumi.type_token(", quote(e.def.Token), ")")
		annotation := ""
		if e.base == "" {
			p.Open("class ", e.name, ":")
			annotation = ": " + f.spelling.typing + "Final"
		} else {
			p.Open("class ", e.name, "(", e.base, ", _enum.Enum):")
		}
		if p.doc(e.def.Description) {
			p.Blank()
		} else if len(e.members) == 0 {
			p.Line("pass")
		}
		for _, m := range e.members {
			p.Line(m.name, annotation, " = ", m.literal)
			p.doc(withDeprecation(m.value.Description, m.value.Deprecation))
		}
		p.Dedent()
		p.Dedent()
	}
}
