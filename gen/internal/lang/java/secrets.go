package java

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A way is a [wire.Way] as templates/java/NestedSecrets.java takes it.
type way struct {
	Through       string   `json:"through"`
	Type          string   `json:"type"`
	Discriminator string   `json:"discriminator"`
	Others        []string `json:"others"`
}

func waysOf(secret wire.Secret) []way {
	ways := make([]way, len(secret.Ways))
	for i, w := range secret.Ways {
		ways[i] = way{w.Through, w.Object.Token, w.Discriminator, w.Others}
	}
	return ways
}

// markInputs makes a class of inputs mark the secrets that find reports. b.members has to hold the names of the class.
func (b *builder) markInputs(c *dataClass, find func(*schema.Property) (wire.Secret, bool)) {
	for i := range c.members {
		m := &c.members[i]
		if secret, ok := find(m.prop); ok {
			s := m.edit()
			s.secret, s.ways, b.usesSecrets = secret.Whole(), waysOf(secret), true
			if !s.secret || m.typ.class != outputClass {
				b.addSentField(m)
			}
		}
	}
}

// buildArguments builds the class of a lookup's state, or of the arguments of a function or a method.
func (b *builder) buildArguments(c *dataClass, properties []*schema.Property, f form) {
	b.buildData(c, properties, f)
	b.markInputs(c, b.secrets.Argument)
}

// markOutputs makes a resource's getters mark its secrets. That covers every way in which the resource can be made.
func (b *builder) markOutputs(r *resource) {
	secrets := b.secrets.ReceivedOutputs(r.def)
	for i := range r.outputs {
		if m := &r.outputs[i]; slices.Contains(secrets, m.prop.Name) {
			m.edit().secret, b.usesSecrets = true, true
		}
	}
}

// secretTable returns the lines of the JSON object that the helper for nested secrets follows.
func secretTable(types []wire.SecretType) []string {
	if len(types) == 0 {
		return nil
	}
	lines := make([]string, len(types))
	for i, t := range types {
		row := map[string][]way{}
		for _, secret := range t.Secrets {
			row[secret.Property.Name] = waysOf(secret)
		}
		// Strings always encode, given that invalid UTF-8 is allowed.
		text, _ := json.Marshal(map[string]any{t.Object.Token: row}, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
		lines[i] = "," + string(text[1:len(text)-1])
	}
	lines[0] = "{" + lines[0][1:]
	return append(lines, "}")
}
