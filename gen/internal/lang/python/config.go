package python

import "github.com/sdkforge/sdkforge/schema"

func (b *builder) buildConfig(m *module) *config {
	c := &config{source: source{module: m}}
	c.spelling = b.speller.enter(&c.source, anyShadows(m.variables))
	for _, v := range m.variables {
		p := v.prop
		// Anything but a boolean or a number is returned as its text, as Pulumi's SDKs always have.
		t := &schema.Type{Kind: schema.KindString}
		if p.Type.Kind.IsPrimitive() {
			t = p.Type
		}
		value := "_utilities.config().get" + parserSuffix(t.Kind) + "(" + quote(p.Name) + ")"
		if p.HasDefault() {
			value = "_utilities.first(" + value + ", " + fallbacks(p) + ")"
		}
		note := b.secrets.ConfigNote(p, "pulumi.Config("+quote(b.pkg.Name)+").get_secret"+parserSuffix(t.Kind)+"("+quote(p.Name)+")")
		c.variables = append(c.variables, variable{p, v.name, b.speller.property(t, p.Default == nil, position{kind: outputClass}), value, note})
	}
	return c
}
