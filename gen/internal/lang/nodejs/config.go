package nodejs

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

const configFile = "vars"

// config is the file of getters for the package's configuration.
type config struct {
	unit
	getters []getter
}

// A getter reads one variable each time that it is used.
type getter struct {
	member
	name string
	// read is the method of the helper's reader that decodes the variable's text.
	read     string
	defaults steps
	// note ends the doc comment of a secret.
	note string
}

func newConfig(variables []*schema.Property) *config {
	c := &config{getters: make([]getter, len(variables))}
	for i, p := range variables {
		c.getters[i].prop = p
	}
	return c
}

func (c *config) claim(batch *names.Batch) {
	for i := range c.getters {
		g := &c.getters[i]
		batch.Add(&g.name, claim(g.prop.Name, "_", g.prop.Pos))
	}
}

func (c *config) getterNames() []string {
	list := make([]string, len(c.getters))
	for i := range c.getters {
		list[i] = c.getters[i].name
	}
	return list
}

func (b *builder) buildConfig() {
	if b.config == nil {
		return
	}
	for i := range b.config.getters {
		g := &b.config.getters[i]
		g.optional = g.prop.Default == nil
		g.typ = b.typeOf(g.prop.Type, usage{side: outputSide}, g.optional)
		g.read, g.defaults = configReader(g.prop.Type), ownDefault(g.prop)
		way := "getSecret"
		if g.read == "json" {
			way = "getSecretObject"
		}
		g.note = b.secrets.ConfigNote(g.prop, "new pulumi.Config("+quote(b.pkg.Name)+")."+way+"("+quote(g.prop.Name)+")")
	}
}

// configReader chooses how a variable is decoded. Configuration holds a string as it is, and all else as JSON.
func configReader(t *schema.Type) string {
	choices := []*schema.Type{t}
	if t.Kind == schema.KindUnion {
		choices = t.Union.Members
	}
	texts := 0
	for _, choice := range choices {
		if wire.IsText(choice) {
			texts++
		}
	}
	switch {
	case texts == 0:
		return "json"
	case texts < len(choices):
		return "jsonOrText"
	case t.Kind == schema.KindString || t.Kind == schema.KindOpaque:
		return "text"
	default:
		return "choice"
	}
}
