package dotnet

import (
	"fmt"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// config is the static class Config, with a property for each variable.
type config struct {
	*class
	// objects are the types that the variables hold. Each has a class in Config.Types.
	objects []*object
	// reads has, for each member, the expression that reads it from the stack's configuration.
	reads []string
	// notes has, for each member, what ends its description.
	notes []string
}

// configTypes is the class inside Config that holds the classes of object types.
const configTypes = "Types"

func (n *namer) placeConfig() {
	def := n.pkg.Config
	if len(def.Properties) == 0 {
		return
	}
	n.config = &config{class: &class{home: n.root, name: "Config", def: &def.Definition}}
	n.fixed = append(n.fixed, n.config.class)
	n.findConfigObjects(def.Properties)

	n.scope.Reset()
	n.scope.Take(configTypes, schema.Pos{})
	for _, o := range n.config.objects {
		n.batch.Add(&o.classes[configShape].name, claim(names.UpperFirst(o.def.Name), "Type", "", o.def.Name, o.def.Pos))
	}
	n.batch.Settle(&n.scope)
	for _, o := range n.config.objects {
		n.noteName(o.classes[configShape].name)
	}
}

func (n *namer) findConfigObjects(properties []*schema.Property) {
	for _, p := range properties {
		p.Type.Leaves(func(t *schema.Type) {
			if t.Kind != schema.KindObject {
				return
			}
			if o := n.object(t.Object); o.classes[configShape] == nil {
				o.classes[configShape] = &class{home: n.root, nested: true, def: &o.def.Definition}
				n.config.objects = append(n.config.objects, o)
				n.findConfigObjects(o.def.Properties)
			}
		})
	}
}

func (b *builder) buildConfig(c *config) {
	use := configShape.usage()
	for _, o := range c.objects {
		b.buildConfigClass(o.classes[configShape], o.def)
	}

	if b.startClass(c.class); len(c.objects) > 0 {
		b.members.Take(configTypes, schema.Pos{})
	}
	c.members = b.claimMembers(b.pkg.Config.Properties, false)
	c.reads, c.notes = make([]string, len(c.members)), make([]string, len(c.members))
	b.batch.Settle(&b.members)
	for i := range c.members {
		m := &c.members[i]
		p := m.prop
		m.typ, m.nullable = b.valueType(p.Type, use), p.Type.Kind != schema.KindArray
		b.back(m)
		// The runtime's own readers of secrets know neither the defaults nor the SDK's enums and unions.
		c.notes[i] = b.secrets.ConfigNote(p, "Output.CreateSecret("+c.fullName()+"."+m.name+")")
		if m.typ == stringType {
			c.reads[i] = b.helper("Config.Get(") + quote(p.Name) + ")"
		} else {
			b.helpers.use(variablesHelper)
			c.reads[i] = b.helperClass(variablesHelper) + ".Read<" + b.fullSpelling(m.typ.orNull(m.nullable)) + ">(" +
				quote(p.Name) + b.tagsIn(p.Type, configShape) + ")"
		}
		if m.nullable {
			environment, fallback := b.configDefaults(p, m.typ)
			for _, next := range []string{environment, fallback} {
				if next != "" {
					c.reads[i] += " ?? " + next
				}
			}
		}
	}
}

// configDefaults is [builder.defaults] for a variable. A union with an enum in it is read as the enum's
// primitive type, which need not be that of the default.
func (b *builder) configDefaults(p *schema.Property, spelled *csType) (environment, fallback string) {
	if p.Type.Kind == schema.KindUnion {
		for kind, simple := range simpleTypes {
			if simple == spelled && kind.IsPrimitive() {
				narrowed := *p
				narrowed.Type = &schema.Type{Kind: kind}
				if number, isInt := p.Default.(int64); isInt && kind == schema.KindNumber {
					narrowed.Default = float64(number)
				} else if p.Default != nil && kind == schema.KindString {
					narrowed.Default = fmt.Sprint(p.Default)
				}
				p = &narrowed
			}
		}
	}
	return b.defaults(p, configShape.usage())
}

func (b *builder) buildConfigClass(c *class, def *schema.Object) {
	c.kind, c.doc = configClass, def.Description
	b.nameMembers(c, def.Properties, false, "")
	for i := range c.members {
		m := &c.members[i]
		m.typ, m.nullable = b.valueType(m.prop.Type, configShape.usage()), !m.prop.Required && m.prop.Type.Kind != schema.KindArray
	}
}
