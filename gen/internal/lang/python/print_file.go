package python

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

type filePrinter struct {
	*printer.Printer
	docs *describe.Filter
}

// header prints the lines that open a file of classes or functions.
//
// The signatures are Pulumi's, and those leave some things unannotated and let a property take the
// name of a method of dict. The pragmas excuse that in the SDK itself, not in programs that use it.
func (p filePrinter) header() {
	p.Line("# ", backend.Header)
	p.Line("# mypy: allow-untyped-defs, allow-incomplete-defs, allow-any-generics, no-warn-return-any")
	p.Line(`# mypy: disable-error-code="override"`)
	p.Blank()
}

// imports prints a file's imports. helpers are the runtime files that its kind of file always uses.
func (p filePrinter) imports(f *source, typedDicts bool, helpers ...string) {
	if f.qualified {
		p.Line("import builtins as _builtins")
		p.Line("import typing as _typing")
	}
	if typedDicts {
		p.Line("import sys as _sys")
	}
	p.typingImport(f.typing, f.aliases != nil || slices.Contains(helpers, "_lazy"))
	p.Line("from ", f.module.dotsToRoot(), " import ", strings.Join(f.helpers(helpers), ", "))
	if typedDicts {
		p.Blank()
		p.Line("if _sys.version_info >= (3, 11):")
		p.Line("    from typing import NotRequired, TypedDict")
		p.Line("else:")
		p.Line("    from typing_extensions import NotRequired, TypedDict")
	}
	if f.aliases != nil {
		aliases := slices.SortedFunc(slices.Values(f.aliases), func(a, b *alias) int { return strings.Compare(a.path, b.path) })
		p.Blank()
		p.Line("if TYPE_CHECKING:")
		for _, a := range aliases {
			p.staticImport(a, f.module)
		}
		p.Line("else:")
		for _, a := range aliases {
			if _, inner, _ := strings.Cut(a.path, "."); a.own {
				p.Line("    ", a.name, ` = _lazy.Alias("`, inner, `")`)
			} else {
				p.Line("    ", a.name, ` = _utilities.lazy_import("`, a.path, `")`)
			}
		}
	}
	if f.listsInUnions {
		p.Blank()
		p.Line("_utilities.accept_lists_in_unions()")
	}
	p.Blank()
}

// helpers adds the runtime files that the file's own contents need, and sorts the list.
func (f *source) helpers(list []string) []string {
	list = append(list, "_runtime as pulumi")
	if f.secrets {
		list = append(list, "_secrets")
	}
	if f.nested {
		list = append(list, "_nested")
	}
	if f.listsInUnions || slices.ContainsFunc(f.aliases, func(a *alias) bool { return !a.own }) {
		list = append(list, "_utilities")
	}
	if slices.ContainsFunc(f.aliases, func(a *alias) bool { return a.own }) {
		list = append(list, "_lazy")
	}
	slices.Sort(list)
	return slices.Compact(list)
}

// staticImport shows type checkers what an alias stands for. No relative import can name the root itself.
func (p filePrinter) staticImport(a *alias, from *module) {
	parts := strings.Split(a.path, ".")
	if last := len(parts) - 1; a.own && last > 0 {
		p.Line("    from ", from.dotsToRoot(), strings.Join(parts[1:last], "."), " import ", parts[last], " as ", a.name)
	} else {
		p.Line("    import ", a.path, " as ", a.name)
	}
}

func (p filePrinter) typingImport(set typingSet, typeChecking bool) {
	if set == 0 && !typeChecking {
		return
	}
	p.Start("from typing import")
	separator := " "
	if typeChecking {
		p.Text(" TYPE_CHECKING")
		separator = ", "
	}
	for i, name := range typingNames {
		if set&(1<<i) != 0 {
			p.Text(separator, name)
			separator = ", "
		}
	}
	p.Text("\n\n")
}

func (p filePrinter) all(bindings []binding) {
	p.Open("__all__ = [")
	for _, b := range bindings {
		p.Line(`"`, b.name, `",`)
	}
	p.Close("]")
}

// gap separates two top-level definitions.
func (p filePrinter) gap() { p.Text("\n\n") }

// doc prints a description as a docstring. It reports whether there is one.
func (p filePrinter) doc(description string) bool {
	text := p.text(description)
	switch {
	case text == "":
		return false
	case strings.IndexByte(text, '\n') < 0:
		p.Line(`"""`, escape(text, true), `"""`)
	default:
		p.Line(`"""`)
		p.docLines("", text)
		p.Line(`"""`)
	}
	return true
}

// notedDoc is [filePrinter.doc] with a paragraph of our own after the description.
func (p filePrinter) notedDoc(description, note string) {
	if note == "" {
		p.doc(description)
		return
	}
	doc := docstring{filePrinter: p}
	doc.paragraph(p.text(description))
	doc.paragraph(note)
	doc.close()
}

// withDeprecation adds a deprecation message to a description, for what cannot warn at run time.
func withDeprecation(description, message string) string {
	if message == "" {
		return description
	}
	return strings.TrimLeft(strings.TrimRight(description, "\n")+"\n\nDeprecated: "+message, "\n")
}

func (p filePrinter) text(description string) string {
	return strings.TrimRight(p.docs.Text(description), "\r\n")
}

func (p filePrinter) docLines(indent, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		if line = strings.TrimSuffix(line, "\r"); line == "" {
			p.Blank()
		} else {
			p.Line(indent, escape(line, true))
		}
	}
}

// A docstring is printed piece by piece, and not at all if it gets no piece.
type docstring struct {
	filePrinter
	open, inParams bool
}

func (d *docstring) paragraph(text string) {
	if text != "" {
		d.separate()
		d.docLines("", text)
	}
}

func (d *docstring) param(name, description string) {
	text := d.text(description)
	if text == "" {
		return
	}
	if !d.inParams {
		d.separate()
		d.inParams = true
	}
	first, rest, more := strings.Cut(text, "\n")
	d.Line(":param ", name, ": ", escape(strings.TrimSuffix(first, "\r"), true))
	if more {
		d.docLines("    ", rest)
	}
}

func (d *docstring) params(params []param) {
	for i := range params {
		d.param(params[i].name, withDeprecation(params[i].prop.Description, params[i].prop.Deprecation))
	}
}

func (d *docstring) separate() {
	if d.open {
		d.Blank()
	} else {
		d.Line(`"""`)
	}
	d.open = true
}

func (d *docstring) close() {
	if d.open {
		d.Line(`"""`)
	}
}

func (p filePrinter) logDeprecation(name, message string) {
	if message != "" {
		p.Line(`_utilities.log_deprecated("`, name, `", `, quote(p.docs.Text(message)), ")")
	}
}

func (p filePrinter) warnDeprecation(message string) {
	p.Line("_utilities.warn_deprecated(", quote(p.docs.Text(message)), ")")
}

func (p filePrinter) applyDefault(name, fallbacks string) {
	if fallbacks != "" {
		p.Line(name, " = _utilities.first(", name, ", ", fallbacks, ")")
	}
}

// optionalParams prints parameters that default to None, one a line.
func (p filePrinter) optionalParams(params []param) {
	for i := range params {
		p.Line(params[i].name, ": ", params[i].annotation, " = None,")
	}
}

// dict ends the current line with a dict of the parameters' values, and None for each of the other keys.
func (p filePrinter) dict(params []param, others []string, after ...string) {
	if len(params)+len(others) == 0 {
		p.Text("{}")
	} else {
		p.End("{")
		p.Indent()
		p.entries(params)
		for _, name := range others {
			p.Line(`"`, name, `": None,`)
		}
		p.Dedent()
		p.Start("}")
	}
	p.End(after...)
}

func (p filePrinter) entries(params []param) {
	for i := range params {
		p.Line(`"`, escape(params[i].key, false), `": `, params[i].value, ",")
	}
}

// continueWith prints the line that closes a signature and opens the body.
func (p filePrinter) continueWith(parts ...string) {
	p.Close(parts...)
	p.Indent()
}
