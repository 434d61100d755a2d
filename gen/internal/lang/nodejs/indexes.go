package nodejs

// An index is a file that only passes on what other files export.
type index struct {
	unit    *unit
	exports []reexport
	// children are exported whole, each under one name.
	children []ref
	overlays []overlay
	// leftOut holds the names of the classes, functions, enums and modules that the index would have in the whole SDK.
	leftOut []string
	// registers says that loading the index tells the runtime about the package's resources.
	registers bool
}

// A reexport is the names that an index takes from one file.
type reexport struct {
	from   *unit
	values []string
	kind   exportKind
	// types exist only in declarations.
	types []string
}

// An exportKind decides when an index loads a file, and how it offers the file's names.
type exportKind uint8

const (
	classesOrFunctions exportKind = iota
	enumValues
	// configGetters are never kept, since a test may set the configuration at any time.
	configGetters
)

// buildModule builds what is kept of a module and of those below it.
// It reports whether the module has an index, and whether it has a file of enums.
func (b *builder) buildModule(m *module) (hasIndex, hasEnums bool) {
	x := &index{unit: &m.index, overlays: m.overlays, registers: m == b.root}
	for _, r := range m.resources {
		if b.keep.Has(&r.def.Definition) {
			b.buildResource(r)
			x.exports = append(x.exports, reexport{from: &r.unit, values: []string{r.name}, types: interfaceNames(&r.args, &r.state)})
			x.registers = true
		} else {
			x.leftOut = append(x.leftOut, r.name)
		}
	}
	for _, fn := range m.functions {
		if b.keep.Has(&fn.def.Definition) {
			b.buildFunction(fn)
			x.exports = append(x.exports, reexport{from: &fn.unit, values: fn.formNames(), types: interfaceNames(&fn.args, &fn.outputArgs, &fn.result)})
		} else {
			x.leftOut = append(x.leftOut, fn.formNames()...)
		}
	}
	for _, e := range m.enums {
		if !b.keep.Has(&e.def.Definition) && !e.hidden {
			x.leftOut = append(x.leftOut, e.name)
		}
	}
	if m.config != nil {
		x.exports = append(x.exports, reexport{from: &m.config.unit, values: m.config.getterNames(), kind: configGetters})
	}
	if exported := b.buildEnums(m); len(exported) > 0 {
		x.exports = append(x.exports, reexport{from: &m.enumFile.unit, values: exported, kind: enumValues})
	}
	if m == b.typesModule {
		b.addTypesMembers(x)
	}

	for _, child := range m.children {
		childIndex, childEnums := b.buildModule(child)
		if childIndex {
			x.children = append(x.children, ref{&child.index, child.name})
		} else {
			x.leftOut = append(x.leftOut, child.name)
		}
		if childEnums {
			m.enumFile.children = append(m.enumFile.children, ref{&child.enumFile.unit, child.name})
		}
	}

	hasEnums = len(m.enumFile.enums)+len(m.enumFile.children) > 0 || m == b.root && b.hasEnums()
	if hasEnums {
		b.enumFiles = append(b.enumFiles, &m.enumFile)
	}
	empty := len(x.exports)+len(x.children) == 0 && m != b.root
	if hasOwnIndex(m) && (empty || m.ownFolder != "") {
		return true, hasEnums
	}
	if empty && len(m.overlays) == 0 && b.keep != nil {
		return false, hasEnums
	}
	b.indexes = append(b.indexes, x)
	return true, hasEnums
}

func (b *builder) addTypesMembers(x *index) {
	for _, entry := range b.namespaces.entries {
		x.children = append(x.children, ref{&entry.unit, entry.name})
	}
	if b.hasEnums() {
		x.children = append(x.children, ref{&b.root.enumFile.unit, "enums"})
	}
}

func interfaceNames(list ...*iface) []string {
	var present []string
	for _, i := range list {
		if i.exists() {
			present = append(present, i.name)
		}
	}
	return present
}
