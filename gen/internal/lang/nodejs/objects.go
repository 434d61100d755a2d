package nodejs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// A namespace holds one module's nested types, under both types.input and types.output. Each has
// files of its own, so that a program which imports one module has only that one's types checked.
//
// Namespaces do not mirror modules: they keep their case, and a dot in a name nests them too.
type namespace struct {
	name     string
	pos      schema.Pos
	children []*namespace
	childOf  map[string]*namespace
	objects  []*object

	input, output typeFile
	// entries are types/input and types/output, and only the root has them. Its own types are
	// one level down, so that naming one of them does not bring in every other namespace.
	entries []*typeFile
}

// A typeFile declares one namespace's types for one direction.
type typeFile struct {
	unit
	name     string
	shapes   []*shape
	children []ref
	// extends is the file whose names this one passes on as its own, or nil.
	extends *typeFile
}

func (t *typeFile) hasDefaults() bool {
	return slices.ContainsFunc(t.shapes, func(s *shape) bool { return s.provideDefaults != "" })
}

func (ns *namespace) files() [2]*typeFile { return [...]*typeFile{&ns.input, &ns.output} }

func (ns *namespace) fileFor(s side) *typeFile {
	if s == outputSide {
		return &ns.output
	}
	return &ns.input
}

func (ns *namespace) child(name string, pos schema.Pos) *namespace {
	if ns.childOf[name] == nil {
		if ns.childOf == nil {
			ns.childOf = map[string]*namespace{}
		}
		ns.childOf[name] = &namespace{name: name, pos: pos}
		ns.children = append(ns.children, ns.childOf[name])
	}
	return ns.childOf[name]
}

func (n *namer) placeObjects() {
	root := &namespace{}
	for i, name := range []string{"input", "output"} {
		own := root.files()[i]
		own.unit = unit{path: "types/" + name + "/index", qualifier: "types." + name + "."}
		root.entries = append(root.entries, &typeFile{unit: unit{path: "types/" + name}, name: name, extends: own})
	}
	n.namespaces = root

	byModule := map[string]*namespace{}
	objects := make([]object, len(n.pkg.Objects))
	for i, def := range n.pkg.Objects {
		objects[i].def, n.objectOf[def] = def, &objects[i]
		if def.IsOverlay {
			continue
		}
		ns := byModule[def.Module]
		if ns == nil {
			ns = root
			for _, part := range strings.FieldsFunc(n.opts.moduleOf(&def.Definition), func(r rune) bool { return r == '/' || r == '.' }) {
				if part = underscored(part); part == "__proto__" || part == "__esModule" {
					part += "_"
				}
				ns = ns.child(part, def.Pos)
			}
			byModule[def.Module] = ns
		}
		ns.objects = append(ns.objects, &objects[i])
	}
}

func (n *namer) nameNamespace(ns *namespace) {
	n.nameShapes(ns, plainSide, argsSide)
	n.nameShapes(ns, outputSide)

	slices.SortFunc(ns.children, func(a, b *namespace) int { return cmp.Compare(a.name, b.name) })
	stems := make([]string, len(ns.children))
	files := newScope(strcase.ToLowerCamel, func(name string) bool { return name == "index" || name == "node_modules" }, nil)
	files.Files = true
	for i, child := range ns.children {
		n.batch.Add(&stems[i], claim(strings.ToLower(child.name), "_", child.pos))
	}
	n.batch.Settle(&files)
	for i, child := range ns.children {
		for direction, parent := range ns.files() {
			child.files()[direction].unit = unit{
				path:      strings.TrimSuffix(parent.path, "/index") + "/" + stems[i],
				qualifier: parent.qualifier + child.name + ".",
			}
		}
		n.nameNamespace(child)
	}
}

// nameShapes names the interfaces that share one file, and their functions for defaults.
func (n *namer) nameShapes(ns *namespace, inFile ...side) {
	scope := n.wide.Anew(strcase.ToCamel, cannotBind)
	var withDefaults []*shape
	for _, o := range ns.objects {
		for _, s := range inFile {
			sh := o.shapes[s]
			if sh == nil {
				continue
			}
			sh.home = &ns.fileFor(s).unit
			suffix, ending := n.suffix(o, s), "Type"
			if s == argsSide && suffix == "" {
				ending = "Args"
			}
			n.batch.Add(&sh.name, typeClaim(typeName(&o.def.Definition)+suffix, ending, o.def.Pos))
			if n.facts.HasDefaults(o.def) {
				withDefaults = append(withDefaults, sh)
			}
		}
	}
	n.batch.Settle(scope)

	for _, child := range ns.children {
		scope.Take(child.name, child.pos)
	}
	for _, sh := range withDefaults {
		n.batch.Add(&sh.provideDefaults, claim(names.Camel(sh.name)+"ProvideDefaults", "_", sh.object.def.Pos))
	}
	scope.Style = strcase.ToLowerCamel
	n.batch.Settle(scope)
}

// buildTypeFiles builds the kept types of a namespace and of those below it.
func (b *builder) buildTypeFiles(ns *namespace) {
	if b.typesModule == nil {
		return
	}
	for _, o := range ns.objects {
		if b.keep.Has(&o.def.Definition) {
			b.buildObject(ns, o)
		}
	}
	for _, child := range ns.children {
		b.buildTypeFiles(child)
	}
	for direction, t := range ns.files() {
		parent := t
		if ns.entries != nil {
			parent = ns.entries[direction]
			b.typeFiles = append(b.typeFiles, parent)
		}
		for _, child := range ns.children {
			if below := child.files()[direction]; !below.empty() {
				parent.children = append(parent.children, ref{&below.unit, child.name})
			}
		}
		if !t.empty() {
			b.typeFiles = append(b.typeFiles, t)
		}
	}
}

func (t *typeFile) empty() bool { return len(t.shapes)+len(t.children) == 0 }

func (b *builder) buildObject(ns *namespace, o *object) {
	var opts objectOptions
	b.problems = append(b.problems, o.def.Language.Decode(optionsKey, &opts)...)
	for s, sh := range o.shapes {
		if sh == nil {
			continue
		}
		use, required := usage{side: side(s)}, opts.RequiredInputs
		if use.side == outputSide {
			required = opts.RequiredOutputs
		}
		sh.doc = o.def.Description
		sh.members = make([]member, len(o.def.Properties))
		for i, p := range o.def.Properties {
			// An output that is always there breaks no program, and requiredOutputs may have promised it before the schema did.
			isRequired := p.Required || p.Held && use.side == outputSide
			sh.members[i] = b.member(p, use, !isRequired && required == nil || required != nil && !slices.Contains(required, p.Name))
			if sh.provideDefaults != "" {
				if v := newValue(p, b.defaultSteps(p, use)); v.steps != nil {
					sh.defaults = append(sh.defaults, v)
				}
			}
		}
		t := ns.fileFor(use.side)
		t.shapes = append(t.shapes, sh)
	}
}
