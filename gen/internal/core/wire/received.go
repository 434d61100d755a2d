package wire

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// An Output is secret as a whole or not at all, and the engine can be asked to keep only a whole output of a
// resource secret. So an output or a result is a secret if its type has room for one, at any depth.

// StoredOutputs returns the names of a resource's outputs that the engine is told to keep secret in the
// state: the option additionalSecretOutputs. The engine ignores that option for a component.
func (s *Secrets) StoredOutputs(r *schema.Resource) []string {
	var names []string
	for _, p := range r.Outputs {
		if p.Secret || s.nested && s.facts.HasSecrets(p.Type) {
			names = append(names, p.Name)
		}
	}
	return names
}

// ReceivedOutputs returns the names of a resource's outputs that the SDK itself marks as they arrive. That covers
// components, and the runtimes' mocks. An output that arrives with no value is left unmarked: as a secret,
// it would be sent on as null where it is now left out. The resource's own ID and URN cannot be secrets.
func (s *Secrets) ReceivedOutputs(r *schema.Resource) []string {
	if !s.nested {
		return nil
	}
	return slices.DeleteFunc(s.StoredOutputs(r), func(name string) bool { return IsIdentity(r, name) })
}

// Result reports whether the SDK marks the Output that a method or a function's Output form gives.
func (s *Secrets) Result(f *schema.Function) bool { return s.nested && s.inResult(f) }

func (s *Secrets) inResult(f *schema.Function) bool {
	return f.Returns != nil && s.facts.HasSecrets(f.Returns)
}

func (s *Secrets) holds(p *schema.Property) bool { return p.Secret || s.facts.HasSecrets(p.Type) }

// A plain value cannot carry the mark. Each of the following returns a paragraph of Markdown that says so, for the end
// of a doc comment, or "" if no secret is involved. way is the code that gives the value as a secret.

// DirectFormNote is for a function's direct form. way is the name of its Output form.
func (s *Secrets) DirectFormNote(f *schema.Function, way string) string {
	if !s.nested || f.Returns == nil || !s.inResult(f) && !slices.ContainsFunc(reach.Properties(f.Inputs), s.holds) {
		return ""
	}
	return plainNote("This form takes and gives secrets as plain values", "the result", way)
}

// PlainResultNote is for a method whose result the schema calls plain. way is the runtime's function that makes a secret.
func (s *Secrets) PlainResultNote(f *schema.Function, way string) string {
	if !s.inResult(f) {
		return ""
	}
	return plainNote("This method gives secrets as plain values", "the result", way)
}

// ConfigNote is for the getter of a configuration variable. way is a call of the runtime's own reader of secrets.
func (s *Secrets) ConfigNote(p *schema.Property, way string) string {
	if !s.holds(p) {
		return ""
	}
	return plainNote("This getter gives a secret as a plain value", "it", way)
}

func plainNote(fact, what, way string) string {
	return fact + ", which Pulumi cannot hide.\nTo get " + what + " as a secret, use `" + way + "`."
}
