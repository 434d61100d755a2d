package nodejs

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
)

// marking returns the steps that mark a secret, if there is one.
func (s steps) marking(secret wire.Secret, found bool) steps {
	if found && secret.Whole() {
		s.secret = "hide"
	} else if found {
		s.secretsAt = spellWays(secret.Ways)
	}
	return s
}

func (v value) hasSecrets() bool { return v.steps != nil && v.secret+v.secretsAt != "" }

// hiding returns the texts that go around an Output to make it a secret, if that is asked for.
func (f *filePrinter) hiding(secret bool) (before, after string) {
	if !secret {
		return "", ""
	}
	return f.use(utilitiesUnit) + ".hide(", ")"
}

// spellWays returns the literal that the helper in templates/nodejs/secrets.js follows.
func spellWays(ways []wire.Way) string {
	literals := make([]string, len(ways))
	for i, way := range ways {
		fields := "type: " + quote(way.Object.Token)
		if way.Through != "" {
			fields += ", through: " + quote(way.Through)
		}
		if len(way.Others) > 0 {
			fields += ", discriminator: " + quote(way.Discriminator) + ", others: " + quoteList(way.Others)
		}
		literals[i] = "{ " + fields + " }"
	}
	return "[" + strings.Join(literals, ", ") + "]"
}
