package dotnet

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// sending says what happens to an input on its way to the engine.
type sending struct {
	// environment is an expression that reads the variables, and fallback a literal. They stand in for a missing value.
	environment, fallback string
	// secret makes the setter mark the value.
	secret bool
	// sent is the expression that is sent for a parameter, or for a property whose own type cannot hold what has to be sent.
	// Such a property has a private one to stand in for it, of the name standIn.
	sent, standIn string
	// json sends the value as JSON text, which is how a provider takes all but strings.
	json bool
}

// sendingOf returns nil for a property that is sent as it is given.
func (b *builder) sendingOf(m *member, use inputUse) *sending {
	p := m.prop
	s := sending{json: use.resource != nil && use.resource.IsProvider && !wire.IsText(p.Type)}
	// A new resource sets all its constants itself, whatever a program gives.
	isNewResource := use.resource != nil && use.shape == argsShape
	if s.environment, s.fallback = b.defaults(p, use.shape.usage()); p.Const != nil && p.Required && !isNewResource {
		s.environment, s.fallback = "", literal(p.Const)
	}

	const field = "\x00" // It stands for the field's name, which the property gets only if it turns out to need one.
	sent, secretsOf := field, b.secrets.Argument
	if isNewResource {
		secretsOf = b.secrets.Input
	}
	// A secret that is an Input is marked whatever the options say, because Pulumi's SDK marks it where a program can see it.
	if s.secret = p.Secret && use.shape.wraps() && !p.Type.Plain; s.secret {
		b.helpers.use(secretsHelper)
	} else {
		sent = b.marked(m, field, secretsOf)
	}
	// The runtime sees a secret or an unknown only in the Input that is outermost, and a primitive value has no other.
	if s.json && (sent != field || !p.Type.Underlying().IsPrimitive()) {
		b.helpers.use(inputsHelper)
		sent = b.helperClass(inputsHelper) + ".Gather(" + sent + ")"
	}
	if sent != field {
		b.back(m)
		s.sent, s.standIn = strings.Replace(sent, field, m.private, 1), privateName(&b.members, m.private+"Sent")
	}
	if s == (sending{}) {
		return nil
	}
	// Only a copy moves to the heap, which spares that for most properties.
	kept := s
	return &kept
}

// marked returns an expression for a member's value with its secrets marked. secretsOf says which those are.
func (b *builder) marked(m *member, value string, secretsOf func(*schema.Property) (wire.Secret, bool)) string {
	// The class of an object type marks its own secrets, so those inside a value are left only where C# has no class for it.
	if !m.prop.Secret && !m.typ.mentions(objectType) {
		return value
	}
	switch secret, ok := secretsOf(m.prop); {
	case !ok:
		return value
	case secret.Whole():
		b.helpers.use(secretsHelper)
		return b.helperClass(secretsHelper) + ".Mark((object?)" + value + ")"
	default:
		b.helpers.use(untypedSecretsHelper)
		return b.helperClass(untypedSecretsHelper) + ".Mark(" + value + ", new " + b.helperClass(untypedSecretsHelper) + ".Way[] { " + spellWays(secret.Ways) + " })"
	}
}

// spellWays returns the items of an array of UntypedSecrets.Way.
func spellWays(ways []wire.Way) string {
	items := make([]string, len(ways))
	for i, way := range ways {
		arguments := []string{way.Through, way.Object.Token}
		if len(way.Others) > 0 {
			arguments = append(append(arguments, way.Discriminator), way.Others...)
		}
		items[i] = "new(" + quoteList(arguments) + ")"
	}
	return strings.Join(items, ", ")
}
