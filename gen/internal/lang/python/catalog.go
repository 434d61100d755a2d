package python

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/device"
)

// A catalog says where each definition of a package lives and what it is called there.
// It is made from the whole package, so that no name moves in a subset.
type catalog struct {
	pkg     *schema.Package
	options options
	root    *module

	resourceNames map[*schema.Resource]*resourceNames
	functionNames map[*schema.Function]*functionNames
	enumNames     map[*schema.Enum]*enumNames
	objects       map[*schema.Object]*objectNames

	bySchemaName map[string]*module
}

// A module is a Python package: the root, or a folder inside it.
type module struct {
	parent *module
	// name is the folder's name, and path is the dotted name that imports it.
	name, path string
	pos        schema.Pos
	// children are keyed by the name that they want.
	children map[string]*module

	resources []*resourceNames
	functions []*functionNames
	objects   []*objectNames
	enums     []*enumNames
	overlays  []overlay
	// variables is set in the module that has the config getters.
	variables []member
	// handWritten says that overlays are expected to add definitions.
	handWritten bool
}

type resourceNames struct {
	def         *schema.Resource
	home        *module
	file        string
	class, args binding
}

// functionNames has an empty binding for what the function lacks.
type functionNames struct {
	def                            *schema.Function
	home                           *module
	file                           string
	direct, output, typ, awaitable binding
}

type enumNames struct {
	def  *schema.Enum
	home *module
	binding
}

// objectNames has an empty binding for each class that nothing uses.
type objectNames struct {
	def  *schema.Object
	home *module
	use  usage
	// classes is indexed by argsClass, plainClass and outputClass. built has those of them that the SDK keeps.
	classes [3]binding
	built   [3]*class
}

// A library holds the catalog of the package that is generated, and of each that it refers to.
type library struct {
	own *catalog
	all map[*schema.Package]*catalog
	// noDictUnions says that the runtime may lack runtimes.DictUnions.
	noDictUnions bool
}

func newLibrary(pkg *schema.Package, overlays []overlay, problems *schema.Diagnostics) *library {
	l := &library{own: newCatalog(pkg, overlays, problems)}
	l.all = map[*schema.Package]*catalog{pkg: l.own}
	l.addImports(pkg)
	return l
}

func (l *library) addImports(pkg *schema.Package) {
	for _, imported := range pkg.Imports {
		if l.all[imported] == nil {
			// Another package's problems are reported when its own SDK is generated.
			l.all[imported] = newCatalog(imported, nil, new(schema.Diagnostics))
			l.addImports(imported)
		}
	}
}

func newCatalog(pkg *schema.Package, overlays []overlay, problems *schema.Diagnostics) *catalog {
	l := &catalog{
		pkg:           pkg,
		options:       readOptions(pkg, problems),
		resourceNames: make(map[*schema.Resource]*resourceNames, len(pkg.Resources)),
		functionNames: make(map[*schema.Function]*functionNames, len(pkg.Functions)),
		enumNames:     make(map[*schema.Enum]*enumNames, len(pkg.Enums)),
		objects:       make(map[*schema.Object]*objectNames, len(pkg.Objects)),
		bySchemaName:  map[string]*module{},
	}
	name := l.options.importName(pkg)
	l.root = &module{name: name, path: name, pos: pkg.Pos}
	l.placeDefinitions()
	if len(pkg.Config.Properties) > 0 && l.options.Compatibility != kubernetes20 {
		m := l.root.child("config", pkg.Config.Pos)
		for _, p := range pkg.Config.Properties {
			m.variables = append(m.variables, member{prop: p})
		}
	}
	for _, o := range overlays {
		if folders, ok := o.packageFolders(); ok {
			m := l.root
			for _, folder := range folders {
				// The folder con_ is that of the module "con", unless a module has that very name.
				if name := device.Avoided(folder); m.children[folder] == nil && m.children[name] != nil {
					folder = name
				}
				m = m.child(folder, schema.Pos{})
			}
			m.overlays = append(m.overlays, o)
		}
	}
	namer{l, problems, new(names.Batch), new(names.Batch), &names.Scope{Language: languageTitle, Problems: problems}}.nameModule(l.root)
	return l
}

func (l *catalog) placeDefinitions() {
	for _, r := range reach.Resources(l.pkg) {
		m := l.moduleOf(&r.Definition)
		if r.IsProvider {
			m = l.root
		}
		n := &resourceNames{def: r, home: m}
		l.resourceNames[r] = n
		if r.IsOverlay {
			n.class.export, m.handWritten = escapeKeyword(pascalCase(r.Name)), true
			continue
		}
		m.resources = append(m.resources, n)
	}
	for _, f := range l.pkg.Functions {
		switch m := l.moduleOf(&f.Definition); {
		case f.Receiver != nil:
		case f.IsOverlay:
			m.handWritten = true
		default:
			l.functionNames[f] = &functionNames{def: f, home: m}
			m.functions = append(m.functions, l.functionNames[f])
		}
	}
	uses := findUsages(l.pkg)
	for _, o := range l.pkg.Objects {
		n := &objectNames{def: o, home: l.moduleOf(&o.Definition), use: uses[o]}
		l.objects[o] = n
		if n.use != 0 {
			n.home.objects = append(n.home.objects, n)
		}
	}
	for _, e := range l.pkg.Enums {
		if !e.IsOverlay {
			n := &enumNames{def: e, home: l.moduleOf(&e.Definition)}
			l.enumNames[e] = n
			n.home.enums = append(n.home.enums, n)
		}
	}
}

func (l *catalog) moduleOf(def *schema.Definition) *module {
	if m := l.bySchemaName[def.Module]; m != nil {
		return m
	}
	m := l.root
	for _, folder := range l.foldersOf(def) {
		m = m.child(folder, def.Pos)
	}
	l.bySchemaName[def.Module] = m
	return m
}

// foldersOf returns the modules that lead from the root to a definition.
func (l *catalog) foldersOf(def *schema.Definition) (modules []string) {
	folders, overridden := l.options.ModuleNameOverrides[def.Module]
	if !overridden {
		folders = strings.ToLower(def.Module)
	}
	for folder := range strings.SplitSeq(folders, "/") {
		if folder != "" && def.Module != "index" {
			modules = append(modules, snakeCase(folder))
		}
	}
	return modules
}

func (m *module) child(name string, pos schema.Pos) *module {
	if m.children == nil {
		m.children = map[string]*module{}
	}
	if m.children[name] == nil {
		m.children[name] = &module{parent: m, name: name, pos: pos}
	}
	return m.children[name]
}

func (m *module) sortedChildren() []*module {
	children := make([]*module, 0, len(m.children))
	for _, name := range slices.Sorted(maps.Keys(m.children)) {
		children = append(children, m.children[name])
	}
	return children
}

// filePath returns the path of one of the module's files inside the SDK.
func (m *module) filePath(name string) string {
	return path.Join(strings.ReplaceAll(m.path, ".", "/"), name)
}

// qualify returns how a program reaches one of the module's names from the root: "compute.Disk".
func (m *module) qualify(name string) string {
	if _, inner, ok := strings.Cut(m.path, "."); ok {
		return inner + "." + name
	}
	return name
}

// dotsToRoot returns the start of a relative import from the root.
func (m *module) dotsToRoot() string { return strings.Repeat(".", strings.Count(m.path, ".")+1) }

// classOf returns which of an object's classes serves where the kind is asked for.
func (l *catalog) classOf(o *objectNames, kind classKind) classKind {
	switch {
	case kind == outputClass || !l.options.legacyNames():
		return kind
	case o.use&inResourceInput != 0:
		return argsClass
	default:
		return plainClass
	}
}

// usualName returns what Pulumi's generator calls one of an object's classes.
func (l *catalog) usualName(o *objectNames, kind classKind) string {
	name := pascalCase(o.def.Name)
	switch legacy := l.options.legacyNames(); {
	case kind == argsClass || kind == plainClass && legacy:
		return name + "Args"
	case legacy && o.use&inFunction != 0:
		return name + "Result"
	}
	return name
}

// has reports whether something uses one of an object's classes.
func (l *catalog) has(o *objectNames, kind classKind) bool {
	switch {
	case kind == outputClass:
		return o.use&inOutput != 0
	case l.classOf(o, kind) != kind:
		return false
	case kind == argsClass:
		return o.use&(inResourceInput|inMethodInput) != 0
	}
	return o.use&inFunctionInput != 0
}
