package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/schema"
)

func (b *builder) buildConfig(m *module) *config {
	c := &config{source: source{module: m}}
	c.spelling = b.speller.enter(&c.source, anyShadows(m.variables))
	for _, v := range m.variables {
		p := v.prop
		t := variableType(p)
		value := "_utilities.config().get" + parserSuffix(t.Kind) + "(" + quote(p.Name) + ")"
		if p.HasDefault() {
			value = "_utilities.first(" + value + ", " + fallbacks(p) + ")"
		}
		note := b.secrets.ConfigNote(p, "pulumi.Config("+quote(b.pkg.Name)+").get_secret"+parserSuffix(t.Kind)+"("+quote(p.Name)+")")
		c.variables = append(c.variables, variable{p, v.name, b.speller.text(b.speller.variable(p)), value, note})
	}
	return c
}

// variableType gives anything but a boolean or a number as its text, as Pulumi's SDKs always have.
func variableType(p *schema.Property) *schema.Type {
	if p.Type.Kind.IsPrimitive() {
		return p.Type
	}
	return &schema.Type{Kind: schema.KindString}
}

func (s *speller) variable(p *schema.Property) *api.Type {
	return s.property(variableType(p), p.Default == nil, position{kind: outputClass})
}
