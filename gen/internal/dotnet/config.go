package dotnet

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/names"
	"github.com/sdkforge/sdkforge/gen/internal/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// config is the static class Config, with a property for each variable.
type config struct {
	*class
	// objects are the types that the variables hold. Each has a class in Config.Types.
	objects []*object
	// reads has, for each member, the expression that reads it from the stack's configuration.
	reads []string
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

// configGetters are the methods of the runtime's Config that read a primitive type.
var configGetters = map[*csType]string{stringType: "Get", boolType: "GetBoolean", intType: "GetInt32", doubleType: "GetDouble"}

func (b *builder) buildConfig(c *config) {
	use := configShape.usage()
	b.needs.IgnoreCase = true
	for _, o := range c.objects {
		b.buildConfigClass(o.classes[configShape], o.def)
	}

	if b.startClass(c.class); len(c.objects) > 0 {
		b.members.Take(configTypes, schema.Pos{})
	}
	c.members, c.reads = b.claimMembers(b.pkg.Config.Properties, false), make([]string, len(b.pkg.Config.Properties))
	b.batch.Settle(&b.members)
	for i := range c.members {
		m := &c.members[i]
		p := m.prop
		m.typ, m.nullable = b.valueType(p.Type, use), p.Type.Kind != schema.KindArray
		m.private = privateName(&b.members, "_"+names.LowerFirst(strings.TrimPrefix(m.name, "@")))
		if getter := configGetters[m.typ]; getter != "" {
			c.reads[i] = b.helper("Config.") + getter + "(" + quote(p.Name) + ")"
		} else {
			b.needs.JSON, b.needs.Enums = true, true
			c.reads[i] = b.helper("ReadConfig") + "<" + b.fullSpelling(m.typ.orNull(m.nullable)) + ">(" + quote(p.Name) + ", " + literal(holdsText(p.Type)) + ")"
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
				p = &narrowed
			}
		}
	}
	return b.defaults(p, configShape.usage())
}

// holdsText reports whether a variable can be plain text, which is no JSON.
func holdsText(t *schema.Type) bool {
	return wire.IsText(t) || t.Kind == schema.KindUnion && holderOf(t, schema.KindString, nil) != nil
}

func (b *builder) buildConfigClass(c *class, def *schema.Object) {
	c.kind, c.doc = configClass, def.Description
	b.nameMembers(c, def.Properties, false, "")
	folded := map[string]bool{}
	for i := range c.members {
		m := &c.members[i]
		m.typ, m.nullable = b.valueType(m.prop.Type, configShape.usage()), !m.prop.Required && m.prop.Type.Kind != schema.KindArray
		folded[strings.ToUpper(m.prop.Name)] = true
	}
	// Pulumi's SDK reads only capitalized keys. Ignoring case takes those too, but fails on names that differ only by it.
	b.needs.IgnoreCase = b.needs.IgnoreCase && len(folded) == len(c.members)
}
