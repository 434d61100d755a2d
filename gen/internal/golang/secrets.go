package golang

func (b *builder) findSecrets(r *resource) {
	for i := range r.inputs {
		f := &r.inputs[i]
		switch secret, found := b.secrets.Input(f.prop); {
		case found && secret.Whole() && canHoldSecret(f.input):
			r.secretInputs = append(r.secretInputs, f)
		case found:
			r.inputSecrets = append(r.inputSecrets, secret)
		}
	}
	for _, f := range r.state {
		if secret, found := b.secrets.Argument(f.prop); found {
			r.stateSecrets = append(r.stateSecrets, secret)
		}
	}
	r.secretOutputs = b.secrets.StoredOutputs(r.def)
	b.marksSecrets = b.marksSecrets || len(r.inputSecrets)+len(r.stateSecrets) > 0
}

// canHoldSecret reports whether a field's type accepts what pulumi.ToSecret makes of its value.
// For a borrowed collection, that may be another package's Output.
func canHoldSecret(typ ref) bool {
	return typ.form == inputForm && typ.prefix == "" && !typ.family.isBorrowed()
}
