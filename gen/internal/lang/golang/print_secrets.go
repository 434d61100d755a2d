package golang

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
)

// sent returns the expression that hands arguments to the runtime.
func (p *filePrinter) sent(args string, s sending) string {
	if s.untyped {
		args = p.use("internal.Untyped") + "(" + args + ")"
	}
	if len(s.secrets) > 0 {
		args = p.use("internal.WithSecrets") + "(" + args + ", []internal.Secret" + secretList(s.secrets) + ")"
	}
	return args
}

// hidden returns an expression of the type pulumi.Output as a secret, if that is asked for.
func (p *filePrinter) hidden(output string, secret bool) string {
	if secret {
		return p.use("internal.Hide") + "(" + output + ")"
	}
	return output
}

// secretList spells secrets as the helper's type Secret, of which each way is one.
func secretList(secrets []wire.Secret) string {
	var list []string
	for _, secret := range secrets {
		property := "{Property: " + quote(secret.Property.Name)
		if secret.Whole() {
			list = append(list, property+"}")
		}
		for _, way := range secret.Ways {
			fields := property + ", Type: " + quote(way.Object.Token)
			if way.Through != "" {
				fields += ", Through: " + quote(way.Through)
			}
			if len(way.Others) > 0 {
				fields += ", Discriminator: " + quote(way.Discriminator) + ", Others: []string{" + quoteList(way.Others) + "}"
			}
			list = append(list, fields+"}")
		}
	}
	return "{" + strings.Join(list, ", ") + "}"
}
