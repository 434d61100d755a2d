package python

import (
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// A classFile is _inputs.py or outputs.py.
type classFile struct {
	source
	classes []*class
}

// objectFiles builds the classes of a module's object types.
func (b *builder) objectFiles(m *module) (inputs, outputs *classFile) {
	inputs, outputs = &classFile{source: source{module: m}}, &classFile{source: source{module: m}}
	files := [...]*classFile{argsClass: inputs, plainClass: inputs, outputClass: outputs}
	for _, o := range m.objects {
		for kind, file := range files {
			file.shadowed = file.shadowed || shadows(o.classes[kind].name)
		}
	}
	for _, o := range m.objects {
		if o.def.IsOverlay || !b.Keep.Has(&o.def.Definition) {
			continue
		}
		members := requiredFirst(b.nameMembers(o.def.Properties, reservedInClass))
		shadowed := anyShadows(members)
		for i, file := range files {
			kind := classKind(i)
			if o.classes[kind].name == "" {
				continue
			}
			c := &class{binding: o.classes[kind], kind: kind, doc: o.def.Description}
			c.hasDict = kind != outputClass && b.options.hasDicts()
			c.explainsKeys = kind == outputClass && o.use&inResourceOutput != 0 &&
				slices.ContainsFunc(members, func(m member) bool { return m.name != m.prop.Name })
			b.speller.enter(&file.source, shadowed)
			b.speller.fill(c, members)
			file.classes, o.built[kind] = append(file.classes, c), c
		}
	}
	return inputs, outputs
}

// fill gives a class its fields.
func (s *speller) fill(c *class, members []member) *class {
	c.spelling = s.spelling
	c.fields = make([]field, len(members))
	for i, m := range members {
		p := m.prop
		at := c.position(p)
		f := field{prop: p, name: m.name, getter: s.text(s.property(p.Type, !p.Required, at))}
		if c.kind != resultClass && p.HasDefault() {
			f.defaulted = &defaulted{s.text(s.property(p.Type, true, at)), fallbacks(p)}
		}
		c.fields[i] = f
	}
	return c
}

func (c *class) position(p *schema.Property) position {
	return position{kind: min(c.kind, outputClass), constant: p.Const}
}
