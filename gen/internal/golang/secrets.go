package golang

import "github.com/sdkforge/sdkforge/schema"

// A secret leads to a property that is sent as a secret, or to objects inside it that hold some.
// It is the Secret of templates/golang/pulumiSecrets.go.tmpl.
type secret struct {
	property string
	// object is nil for a property that is a secret itself. Otherwise it stands depth collections deep.
	object *schema.Object
	depth  int
}

// A secretType is an object type with the way to its secrets.
type secretType struct {
	object  *schema.Object
	secrets []secret
}

func (b *builder) findSecrets(r *resource) {
	for i := range r.inputs {
		switch f := &r.inputs[i]; {
		case f.prop.Secret && canHoldSecret(f.input):
			r.secretInputs = append(r.secretInputs, f)
		case f.prop.Secret || b.NestedSecrets:
			r.inputSecrets = b.appendSecrets(r.inputSecrets, f.prop)
		}
	}
	if b.NestedSecrets {
		for _, f := range r.state {
			r.stateSecrets = b.appendSecrets(r.stateSecrets, f.prop)
		}
	}
	for _, p := range r.def.Outputs {
		if p.Secret {
			r.secretOutputs = append(r.secretOutputs, p.Name)
		}
	}
	b.marksSecrets = b.marksSecrets || len(r.inputSecrets)+len(r.stateSecrets) > 0
}

// canHoldSecret reports whether a field's type accepts what pulumi.ToSecret makes of its value.
// For a borrowed collection, that may be another package's Output.
func canHoldSecret(typ ref) bool {
	return typ.form == inputForm && typ.prefix == "" && !typ.family.isBorrowed()
}

func (b *builder) appendSecrets(list []secret, p *schema.Property) []secret {
	if p.Secret {
		return append(list, secret{property: p.Name})
	}
	var visit func(t *schema.Type, depth int)
	visit = func(t *schema.Type, depth int) {
		switch {
		case !b.Facts.HasSecrets(t):
		case isCollection(t):
			visit(t.Elem, depth+1)
		case t.Kind == schema.KindUnion:
			for _, member := range t.Union.Members {
				visit(member, depth)
			}
		default:
			list = append(list, secret{property: p.Name, object: t.Object, depth: depth})
			b.addSecretType(t.Object)
		}
	}
	visit(p.Type, 0)
	return list
}

func (b *builder) addSecretType(o *schema.Object) {
	if b.secretsSeen[o] {
		return
	}
	b.secretsSeen[o] = true
	var secrets []secret
	for _, p := range o.Properties {
		secrets = b.appendSecrets(secrets, p)
	}
	b.secretTypes = append(b.secretTypes, secretType{o, secrets})
}
