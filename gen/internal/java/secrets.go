package java

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/gen/internal/wire"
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

// addSecret makes an input mark its secrets. b.members has to hold the names of the input's class.
func (b *builder) addSecret(m *member, secret wire.Secret) {
	s := m.edit()
	s.secret, s.ways, b.usesSecrets = secret.Whole(), waysOf(secret), true
	if !s.secret || s.json || m.typ.class != outputClass {
		s.sent = b.privateName(m.field + "$sent")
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
