package python

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/schema"
)

// A dictFile is _dicts.py, which holds a module's TypedDicts. _inputs.py passes them on.
//
// The runtime never reads them to send a value, but it does to infer the schema of a component. For
// that it needs classes at the top level of a file, whose docstrings it can parse, and annotations that
// hold classes instead of their names. So this file is imported whole, and a class follows those that it uses.
type dictFile struct {
	source
	dicts []typedDict
	// defined holds the names in dicts.
	defined map[string]bool
}

// A typedDict is the TypedDict of an argument class.
type typedDict struct {
	*class
	// items has an annotation for each of the class's fields.
	items []string
}

// dictFile builds the TypedDicts of the classes in a module's _inputs.py.
func (b *builder) dictFile(inputs *classFile) *dictFile {
	f := &dictFile{source: source{module: inputs.module}, defined: make(map[string]bool, len(inputs.classes))}
	waiting := make(map[string]*class, len(inputs.classes))
	for _, c := range inputs.classes {
		waiting[c.name] = c
	}
	var add func(name string)
	add = func(name string) {
		c := waiting[name]
		if c == nil {
			return
		}
		delete(waiting, name)
		for _, field := range c.fields {
			field.prop.Type.Leaves(func(leaf *schema.Type) {
				if leaf.Kind == schema.KindObject && leaf.Object.Package == b.pkg && b.objects[leaf.Object].home == f.module {
					add(b.speller.object(leaf.Object, c.kind).name)
				}
			})
		}
		f.dicts = append(f.dicts, b.speller.typedDict(f, c))
		f.defined[name+"Dict"] = true
	}
	for _, c := range inputs.classes {
		add(c.name)
	}
	return f
}

func (s *speller) typedDict(f *dictFile, c *class) typedDict {
	s.enter(&f.source, slices.ContainsFunc(c.fields, func(f field) bool { return shadows(f.name) }))
	s.dicts = f
	d := typedDict{c, make([]string, len(c.fields))}
	for i, field := range c.fields {
		item := s.item(c, field.prop)
		if !field.prop.Required {
			item = s.node(api.OptionalType, "NotRequired", item)
		}
		d.items[i] = s.text(item)
	}
	return d
}

// item returns the type of a property in the TypedDict of a class.
func (s *speller) item(c *class, p *schema.Property) *api.Type {
	at := c.position(p)
	at.inDict = true
	return s.property(p.Type, !p.Required, at)
}

// classInDict returns a class in the annotation of a TypedDict's item: itself wherever that can be loaded, or else its name.
func (s *speller) classInDict(ref reference) *api.Type {
	switch name, f := ref.name+ref.suffix, s.dicts; {
	case ref.suffix != "" && ref.module == f.module && f.defined[name]:
		return s.named(name)
	case ref.suffix != "" && ref.module == f.module && ref.exists:
		// The type is recursive. Under its bare name, the runtime knows it for one that it has seen.
		return s.named(`"` + name + `"`)
	case ref.exists && s.canLoad(ref, f.module):
		return s.named(s.aliasFor(ref) + "." + name)
	default:
		return s.class(ref, position{})
	}
}

// canLoad reports whether a module's TypedDicts can load a class while they are being defined, without coming back to themselves.
func (s *speller) canLoad(ref reference, from *module) bool {
	m := ref.module
	for ; m.parent != nil; m = m.parent {
		// Importing another module runs its overlays, which may import anything.
		if m.overlays != nil && ref.module != from {
			return false
		}
	}
	return m == s.library.own.root && (ref.suffix == "" || !s.modulesUsedBy(ref.module)[from])
}

// modulesUsedBy returns the modules whose TypedDicts those of m lead to, in any number of steps.
func (s *speller) modulesUsedBy(m *module) map[*module]bool {
	if s.usedModules[m] == nil {
		used := map[*module]bool{}
		s.addUsedModules(used, m)
		s.usedModules[m] = used
	}
	return s.usedModules[m]
}

func (s *speller) addUsedModules(used map[*module]bool, m *module) {
	own := s.library.own
	for _, o := range m.objects {
		for _, p := range o.def.Properties {
			p.Type.Leaves(func(leaf *schema.Type) {
				if n := own.objects[leaf.Object]; n != nil && !used[n.home] {
					used[n.home] = true
					s.addUsedModules(used, n.home)
				}
			})
		}
	}
}
