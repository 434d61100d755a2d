package golang

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A sending says what becomes of some arguments before the runtime gets them.
type sending struct {
	// untyped says that the runtime cannot send their struct as it is.
	untyped bool
	// secrets are those that cannot be marked in the struct.
	secrets []wire.Secret
}

func (s sending) changesNothing() bool { return !s.untyped && s.secrets == nil }

// argumentsSent returns the sending of a lookup's state, or of the arguments of a method or of a function's Output form.
func (b *builder) argumentsSent(properties []*schema.Property) sending {
	s := sending{untyped: b.holdLooseOpenEnum(properties)}
	for _, p := range properties {
		if secret, found := b.secrets.Argument(p); found {
			s.secrets = append(s.secrets, secret)
		}
	}
	return s
}

func (b *builder) findSecrets(r *resource) {
	for i := range r.inputs {
		f := &r.inputs[i]
		switch secret, found := b.secrets.Input(f.prop); {
		case found && secret.Whole() && canHoldSecret(f.input):
			r.secretInputs = append(r.secretInputs, f)
		case found:
			r.inputsSent.secrets = append(r.inputsSent.secrets, secret)
		}
	}
	r.secretOutputs = b.secrets.StoredOutputs(r.def)
	for _, name := range b.secrets.ReceivedOutputs(r.def) {
		r.hiddenOutputs = append(r.hiddenOutputs, r.outputs[slices.IndexFunc(r.outputs, func(f field) bool { return f.prop.Name == name })].name)
	}
	if r.hiddenOutputs != nil {
		b.hidingResources = append(b.hidingResources, r)
	}
}

// canHoldSecret reports whether a field's type accepts what pulumi.ToSecret makes of its value.
// For a borrowed collection, that may be another package's Output.
func canHoldSecret(typ ref) bool {
	return typ.form == inputForm && typ.prefix == "" && !typ.family.isBorrowed()
}
