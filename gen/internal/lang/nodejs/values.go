package nodejs

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A value is one property on its way from a program to the engine.
type value struct {
	prop *schema.Property
	// steps is nil for a value that is sent as it is given, as most are.
	*steps
}

// steps says what happens to a value. The fields apply in their order.
type steps struct {
	// constant is sent in place of whatever is given, and then nothing else applies.
	constant string
	// provideDefaults fills in the defaults of an object. With awaited set, the object may be an Input.
	provideDefaults ref
	awaited         bool
	// environment is a call of a helper in utilities, and fallback a literal. They stand in for a missing value.
	environment string
	fallback    string
	// secretsAt is a literal that tells the runtime helper where the secrets inside the value are.
	secretsAt string
	// secret names the helper in utilities that marks the value as a whole.
	secret string
	// json sends the value as JSON text, which is how a provider takes all but strings.
	json bool
	// promised sends the value inside a promise.
	promised bool
}

func newValue(p *schema.Property, s steps) value {
	if s == (steps{}) {
		return value{prop: p}
	}
	kept := s
	return value{p, &kept}
}

func (b *builder) defaultSteps(p *schema.Property, use usage) steps {
	s := ownDefault(p)
	if p.Type.Kind == schema.KindObject && b.req.Facts.HasDefaults(p.Type.Object) {
		if sh := b.shapeOf(p.Type.Object, use); sh != nil {
			s.provideDefaults = b.reach(p.Type.Object.Package, ref{sh.home, sh.provideDefaults})
			s.awaited = use.side == argsSide && !p.Type.Plain
		}
	}
	return s
}

// ownDefault returns the steps for a property's default value and environment variables.
func ownDefault(p *schema.Property) steps {
	var s steps
	if p.Default != nil {
		s.fallback = literal(p.Default)
	}
	if len(p.Environment) > 0 {
		s.environment = envHelper(wire.EnvironmentKind(p.Type)) + "(" + printer.Quoter(quote).List(p.Environment) + ")"
	}
	return s
}

func envHelper(kind schema.Kind) string {
	switch kind {
	case schema.KindBool:
		return "getEnvBoolean"
	case schema.KindInt:
		return "getEnvInteger"
	case schema.KindNumber:
		return "getEnvNumber"
	default:
		return "getEnv"
	}
}

// resourceInput returns how a resource's constructor sends an input.
func (b *builder) resourceInput(r *schema.Resource, p *schema.Property) value {
	if p.Const != nil {
		return newValue(p, steps{constant: literal(p.Const)})
	}
	s := b.defaultSteps(p, usage{argsSide, &r.Definition}).marking(b.secrets.Input(p))
	if p.Secret {
		// Pulumi's SDKs send such an input even if it is an Output with no value, so deployed resources have it.
		s.secret = "secret"
	}
	s.json, s.promised = r.IsProvider && !sentAsText(p.Type), hidesToString(p.Type)
	return newValue(p, s)
}

// stateInput returns how a lookup sends a property of the state.
func (b *builder) stateInput(p *schema.Property) value {
	return newValue(p, steps{promised: hidesToString(p.Type)}.marking(b.secrets.Argument(p)))
}

// sentAsText reports whether a provider's input goes without JSON encoding. Of a union, Pulumi's
// Node.js SDKs look at the last member alone, and providers expect what those send.
func sentAsText(t *schema.Type) bool {
	if t.Kind == schema.KindUnion {
		t = t.Union.Members[len(t.Union.Members)-1]
	}
	return wire.IsText(t)
}

// hidesToString reports whether a value may fail to convert to a string.
// The runtime converts each of a resource's inputs for a label, but does not look inside a promise.
func hidesToString(t *schema.Type) bool {
	switch t.Kind {
	case schema.KindArray:
		return hidesToString(t.Elem)
	case schema.KindUnion:
		return slices.ContainsFunc(t.Union.Members, hidesToString)
	case schema.KindObject:
		return slices.ContainsFunc(t.Object.Properties, func(p *schema.Property) bool { return p.Name == "toString" })
	default:
		return false
	}
}

// checkWireName refuses a property that the runtime would lose without a word.
func (b *builder) checkWireName(p *schema.Property) {
	if p.Name == "__proto__" {
		b.problems.Errorf(p.Pos, "the Pulumi runtime for Node.js cannot send or receive a property named %q", p.Name).Hint = renameHint
	}
}

const renameHint = "rename the property, or leave nodejs out of --language"
