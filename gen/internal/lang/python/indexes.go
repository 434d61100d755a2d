package python

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/templates"
)

// An index is a module's __init__.py.
type index struct {
	module  *module
	entries []indexEntry
	// overlays are the hand-written files whose names the module exports.
	overlays []string
	config   *config
	// registry is set in the root.
	registry *registry
}

// An indexEntry is a file or a submodule, with the names that the module takes from it.
type indexEntry struct {
	file    string
	exports []binding
	// whole says that the exports are all of the file's names, unchanged.
	whole bool
}

// A registry is what the root tells the runtime about the whole package.
type registry struct {
	// classes pairs each resource's token with the path of its class.
	classes [][2]string
	// packages have resources that this package's values may refer to.
	packages []string
	// advice says how to get what is not kept. It is empty if all is.
	advice string
}

func (b *builder) addFile(path string, body func(filePrinter)) {
	docs := b.docs
	b.files = append(b.files, backend.File{Path: path, Print: func(p *printer.Printer) { body(filePrinter{p, docs}) }})
}

// addModule adds the files of a module and of those inside it. It reports whether there are any.
func (b *builder) addModule(m *module) bool {
	clear(b.speller.interned)
	b.members = b.members[:0]
	x := &index{module: m}
	add := func(file string, body func(filePrinter), exports ...binding) {
		b.addFile(m.filePath(file+".py"), body)
		x.add(file, exports)
	}
	for _, n := range m.resources {
		if b.Keep.Has(&n.def.Definition) {
			r := b.buildResource(n)
			b.resources[&n.def.Definition] = r
			add(n.file, func(p filePrinter) { p.resourceFile(r) }, n.class, n.args)
		}
	}
	for _, n := range m.functions {
		if b.Keep.Has(&n.def.Definition) {
			f := b.buildFunction(n)
			b.functions[&n.def.Definition] = f
			add(n.file, func(p filePrinter) { p.functionFile(f) }, n.bindings()...)
		}
	}
	inputs, outputs := b.objectFiles(m)
	if inputs.classes != nil {
		add("_inputs", func(p filePrinter) { p.classFile(inputs) }, inputs.bindings()...)
		if b.options.hasDicts() {
			dicts := b.dictFile(inputs)
			b.addFile(m.filePath("_dicts.py"), func(p filePrinter) { p.dictFile(dicts) })
		}
	}
	if outputs.classes != nil {
		add("outputs", func(p filePrinter) { p.classFile(outputs) })
	}
	if enums := b.enumFile(m); enums.enums != nil {
		add("_enums", func(p filePrinter) { p.enumFile(enums) }, enums.bindings()...)
	}
	if m.variables != nil {
		x.config = b.buildConfig(m)
		b.config = x.config
		b.addFile(m.filePath("vars.py"), func(p filePrinter) { p.configFile(x.config) })
	}
	for _, child := range m.sortedChildren() {
		if b.addModule(child) {
			x.add(child.name, nil)
		}
	}
	if m == b.root {
		x.registry = b.buildRegistry()
	}

	generated := x.entries != nil || x.config != nil || m == b.root
	ownIndex := false
	for _, o := range m.overlays {
		name := o.moduleName()
		b.files = append(b.files, backend.Verbatim(m.filePath(name+".py"), o.contents))
		ownIndex = ownIndex || name == "__init__"
		x.overlays = append(x.overlays, name)
	}
	if ownIndex && !generated {
		return true
	}
	if !generated && x.overlays == nil && (!m.handWritten || b.Keep != nil) {
		return false
	}
	b.addFile(m.filePath("__init__.py"), func(p filePrinter) { p.indexFile(x) })
	return true
}

func (x *index) add(file string, exports []binding) {
	whole := !slices.ContainsFunc(exports, func(b binding) bool { return b.export != b.name })
	exports = slices.DeleteFunc(exports, func(b binding) bool { return b.export == "" })
	x.entries = append(x.entries, indexEntry{file, exports, whole})
}

func (n *functionNames) bindings() []binding {
	return slices.DeleteFunc([]binding{n.direct, n.output, n.typ, n.awaitable}, func(b binding) bool { return b.name == "" })
}

func (f *classFile) bindings() []binding {
	list := make([]binding, 0, 2*len(f.classes))
	for _, c := range f.classes {
		list = append(list, c.binding)
		if c.hasDict {
			dict := binding{name: c.name + "Dict"}
			if dict.export = dict.name; c.export != c.name {
				dict.export = c.export + "Dict"
			}
			list = append(list, dict)
		}
	}
	return list
}

func (f *enumFile) bindings() []binding {
	list := make([]binding, len(f.enums))
	for i, e := range f.enums {
		list[i] = e.binding
	}
	return list
}

func (b *builder) buildRegistry() *registry {
	reg := &registry{advice: describe.Advice(b.pkg, b.Keep)}
	for _, r := range reach.Resources(b.pkg) {
		if n := b.resourceNames[r]; !r.IsOverlay && b.Keep.Has(&r.Definition) {
			reg.classes = append(reg.classes, [2]string{r.Token, n.home.qualify(n.class.export)})
		}
	}
	if len(b.pkg.Imports) > 0 {
		reg.packages = b.referencedPackages()
	}
	return reg
}

// referencedPackages returns the import names of the other packages whose resources can be in an output.
func (b *builder) referencedPackages() []string {
	var packages []string
	seen := map[*schema.Object]bool{}
	var visit func(*schema.Type)
	visitAll := func(props []*schema.Property) {
		for _, p := range props {
			p.Type.Leaves(visit)
		}
	}
	visit = func(t *schema.Type) {
		switch {
		case t.Kind == schema.KindResource && t.Resource.Package != b.pkg:
			packages = append(packages, b.library.all[t.Resource.Package].root.path)
		case t.Kind == schema.KindObject && !seen[t.Object]:
			seen[t.Object] = true
			visitAll(t.Object.Properties)
		}
	}
	for _, r := range reach.Resources(b.pkg) {
		if b.Keep.Has(&r.Definition) {
			visitAll(r.Outputs)
		}
	}
	for _, f := range b.pkg.Functions {
		if f.Returns != nil && b.Keep.Has(&f.Definition) {
			f.Returns.Leaves(visit)
		}
	}
	slices.Sort(packages)
	return slices.Compact(packages)
}

// addRuntime adds the files that do not depend on the schema.
func (b *builder) addRuntime() {
	names := []string{"_lazy.py", "_nested.py", "_runtime.py", "_utilities.py"}
	if describe.Advice(b.pkg, b.Keep) != "" {
		names = append(names, "_subset.py")
	}
	for _, name := range names {
		b.addFile(b.root.filePath(name), func(p filePrinter) {
			p.Line("# ", backend.Header)
			p.Blank()
			p.Text(templates.Text("python/" + name))
		})
	}
	b.files = append(b.files, backend.Verbatim(b.root.filePath("py.typed"), nil))
}
