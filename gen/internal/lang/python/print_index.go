package python

import "github.com/sdkforge/sdkforge/gen/internal/core/backend"

func (p filePrinter) indexFile(x *index) {
	p.Line("# ", backend.Header)
	p.Blank()
	var typing typingSet
	if x.config != nil {
		typing = x.config.source.typing
		if x.config.qualified {
			p.Line("import builtins as _builtins")
			p.Line("import typing as _typing")
		}
	}
	p.typingImport(typing, true)
	p.Line("from ", x.module.dotsToRoot(), " import _lazy, _utilities")
	if x.registry != nil && x.registry.advice != "" {
		p.Line("from ._subset import explain as _explain")
	}
	if x.config != nil {
		p.Line("from .vars import _ExportableConfig")
	}
	if x.entries != nil || x.config != nil {
		p.Blank()
		p.Open("if TYPE_CHECKING:")
		p.staticExports(x)
		p.Dedent()
	}

	p.Blank()
	p.Open("_lazy.package(__name__, {")
	for _, e := range x.entries {
		p.lazyExports(e)
	}
	if x.config != nil {
		p.Close("}, _ExportableConfig)")
	} else {
		p.Close("})")
	}
	if x.registry != nil {
		p.registry(x.registry)
	}
	if x.overlays != nil {
		p.Blank()
	}
	for _, name := range x.overlays {
		p.Line("from .", name, " import *")
	}
}

// staticExports shows type checkers what the module exports.
func (p filePrinter) staticExports(x *index) {
	for _, e := range x.entries {
		switch {
		case len(e.exports) == 0:
			p.Line("from . import ", e.file, " as ", e.file)
		case e.whole:
			p.Line("from .", e.file, " import *")
		default:
			for _, b := range e.exports {
				if b.export == b.name {
					p.Line("from .", e.file, " import ", b.name, " as ", b.name)
				} else {
					// Only an import under the same name counts as an export.
					p.Line("from .", e.file, " import ", b.name, " as _renamed_", b.export)
					p.Line(b.export, " = _renamed_", b.export)
				}
			}
		}
	}
	if x.config != nil {
		for _, v := range x.config.variables {
			p.Line(v.name, ": ", v.annotation)
			p.doc(withDeprecation(v.prop.Description, v.prop.Deprecation))
		}
	}
}

func (p filePrinter) lazyExports(e indexEntry) {
	// A resource's or a function's few names fit on one line.
	const few = 4
	p.Start(`"`, e.file, `": [`)
	for i, b := range e.exports {
		switch {
		case len(e.exports) > few:
			p.End()
			p.Start("    ")
		case i > 0:
			p.Text(", ")
		}
		p.Text(`"`, b.name)
		if b.export != b.name {
			p.Text(" as ", b.export)
		}
		p.Text(`"`)
		if len(e.exports) > few {
			p.Text(",")
		}
	}
	if len(e.exports) > few {
		p.End()
		p.Start()
	}
	p.End("],")
}

func (p filePrinter) registry(r *registry) {
	p.Blank()
	p.Open("_utilities.register_resources({")
	for _, class := range r.classes {
		p.Line(`"`, escape(class[0], false), `": "`, class[1], `",`)
	}
	if r.packages != nil {
		p.Close("}, referenced_packages=", quoteList(r.packages), ")")
	} else {
		p.Close("})")
	}
	if r.advice != "" {
		p.Line("_explain(", quote(r.advice), ")")
	}
}

func (p filePrinter) configFile(c *config) {
	p.header()
	p.imports(&c.source, false, "_lazy", "_utilities")
	p.Blank()
	p.Open("class _ExportableConfig(_lazy.Package):")
	p.Line(`"""The class of the config module, so that each variable is read when a program asks for it."""`)
	for _, v := range c.variables {
		p.Blank()
		p.Line("@", c.builtins, "property")
		p.Open("def ", v.name, "(self) -> ", v.annotation, ":")
		p.notedDoc(withDeprecation(v.prop.Description, v.prop.Deprecation), v.note)
		p.Line("return ", v.value)
		p.Dedent()
	}
	p.Dedent()
}
