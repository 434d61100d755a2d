package python

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/templates"
)

// withSecrets returns the expression for a value with its secrets marked, if find finds any.
func (b *builder) withSecrets(find func(*schema.Property) (wire.Secret, bool), p *schema.Property, value string) string {
	switch secret, found := find(p); {
	case !found:
		return value
	case secret.Whole():
		return "_utilities.hide(" + value + ")"
	default:
		b.speller.file.secrets = true
		return "_secrets.mark(" + value + ", " + b.spellWays(secret.Ways, "_secrets.") + ")"
	}
}

// hiding returns the texts that go around an Output to make it a secret, if that is asked for.
func hiding(secret bool) (before, after string) {
	if !secret {
		return "", ""
	}
	return "_utilities.hide(", ")"
}

// spellWays returns the literal that templates/python/_secrets.py follows. prefix leads to that file.
func (b *builder) spellWays(ways []wire.Way, prefix string) string {
	literals := make([]string, len(ways))
	for i, way := range ways {
		arguments := quote(way.Object.Token)
		if way.Through != "" {
			arguments += ", through=" + quote(way.Through)
		}
		if len(way.Others) > 0 {
			arguments += ", discriminator=" + b.keysOf(way.Object)(way.Discriminator) + ", others=" + quoteList(way.Others)
		}
		literals[i] = prefix + "Way(" + arguments + ")"
	}
	return "[" + strings.Join(literals, ", ") + "]"
}

// keysOf returns a function that lists the keys under which a program can give a property of an
// object: its name in Python, and its name on the wire.
func (b *builder) keysOf(o *schema.Object) func(wireName string) string {
	claims := make([]names.Claim, len(o.Properties))
	for i, p := range o.Properties {
		claims[i] = b.memberClaim(p)
	}
	// The object's class has reported any rename already.
	scope := memberScope(nil)
	scope.Settle(claims)
	return func(wireName string) string {
		name := snakeCase(wireName)
		if i := slices.IndexFunc(o.Properties, func(p *schema.Property) bool { return p.Name == wireName }); i >= 0 {
			name = claims[i].Name
		}
		return quoteList(slices.Compact([]string{name, wireName}))
	}
}

// addSecrets adds the helper and its table, once every resource has been built, if any needs them.
func (b *builder) addSecrets() {
	if len(b.secrets.Types) == 0 {
		return
	}
	var table strings.Builder
	for _, t := range b.secrets.Types {
		table.WriteString("\nTYPES[" + quote(t.Object.Token) + "] = [\n")
		keys := b.keysOf(t.Object)
		for _, secret := range t.Secrets {
			table.WriteString("    (" + keys(secret.Property.Name) + ", " + b.spellWays(secret.Ways, "") + "),\n")
		}
		table.WriteString("]\n")
	}
	text := "# " + backend.Header + "\n\n" + templates.Text("python/_secrets.py") + "\n" + table.String()
	b.files = append(b.files, backend.Verbatim(b.root.filePath("_secrets.py"), []byte(text)))
}
