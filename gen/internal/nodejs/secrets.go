package nodejs

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// A secretType is one row of the table that the helper in secrets.js follows: the
// properties of an object type that are secret, or have secrets inside.
type secretType struct {
	token  string
	fields []secretField
}

type secretField struct {
	name string
	// at is "true" for a secret, or else what secretsAt gives.
	at string
}

// secretsIn returns where the secrets inside a property are, or "" if none are to be marked.
func (b *builder) secretsIn(p *schema.Property) string {
	if !b.req.NestedSecrets || p.Secret || !b.req.Facts.HasSecrets(p.Type) {
		return ""
	}
	return b.secretsAt(p.Type)
}

// secretsAt describes a type that holds secrets, as a literal. templates/nodejs/secrets.js has the format.
func (b *builder) secretsAt(t *schema.Type) string {
	switch t.Kind {
	case schema.KindArray:
		return "{ items: " + b.secretsAt(t.Elem) + " }"
	case schema.KindMap:
		return "{ values: " + b.secretsAt(t.Elem) + " }"
	case schema.KindUnion:
		var choices []string
		for _, m := range t.Union.Members {
			if b.req.Facts.HasSecrets(m) {
				choices = append(choices, guarded(b.secretsAt(m), t.Union, m))
			}
		}
		return "{ oneOf: [" + strings.Join(choices, ", ") + "] }"
	default:
		b.addSecretType(t.Object)
		return "{ type: " + quote(t.Object.Token) + " }"
	}
}

// guarded limits a choice to the values whose discriminator selects it, if the schema tells which do.
func guarded(at string, u *schema.Union, m *schema.Type) string {
	if m.Kind != schema.KindObject {
		return at
	}
	var tags []string
	for _, tag := range slices.Sorted(maps.Keys(u.Mapping)) {
		if strings.HasSuffix(u.Mapping[tag], "/"+m.Object.Token) {
			tags = append(tags, tag)
		}
	}
	if u.Discriminator == "" || len(tags) == 0 {
		return at
	}
	return "{ when: " + quote(u.Discriminator) + ", is: " + quoteList(tags) + ", use: " + at + " }"
}

func (b *builder) addSecretType(o *schema.Object) {
	if b.secretsFound[o] {
		return
	}
	b.secretsFound[o] = true
	row := secretType{token: o.Token}
	for _, p := range o.Properties {
		if p.Secret {
			row.fields = append(row.fields, secretField{p.Name, "true"})
		} else if at := b.secretsIn(p); at != "" {
			row.fields = append(row.fields, secretField{p.Name, at})
		}
	}
	b.secretTypes = append(b.secretTypes, row)
}
