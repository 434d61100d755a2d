package golang

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A secret leads to a property that is sent as a secret, or to objects inside it that hold some.
// It is the Secret of templates/golang/pulumiSecrets.go.tmpl.
type secret struct {
	property string
	// object is nil for a property that is a secret itself. Otherwise it stands depth collections deep.
	object *schema.Object
	depth  int
	// In a union, others are the values of discriminator that select another member.
	discriminator string
	others        []string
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
	var visit func(t *schema.Type, depth int, in *schema.Union)
	visit = func(t *schema.Type, depth int, in *schema.Union) {
		switch {
		case !b.Facts.HasSecrets(t):
		case isCollection(t):
			visit(t.Elem, depth+1, nil)
		case t.Kind == schema.KindUnion:
			for _, member := range t.Union.Members {
				visit(member, depth, t.Union)
			}
		default:
			s := secret{property: p.Name, object: t.Object, depth: depth}
			if in != nil && in.Discriminator != "" {
				s.discriminator, s.others = in.Discriminator, otherTags(in, t.Object)
			}
			list = append(list, s)
			b.addSecretType(t.Object)
		}
	}
	visit(p.Type, 0, nil)
	return list
}

// otherTags returns the values of a union's discriminator that are known to select a member other than o.
// A value of any other tag is treated as an o, since a secret too many does no harm.
func otherTags(u *schema.Union, o *schema.Object) []string {
	own := reach.Tags(u, o)
	var others []string
	for _, member := range u.Members {
		if member.Kind == schema.KindObject {
			others = append(others, reach.Tags(u, member.Object)...)
		}
	}
	return slices.DeleteFunc(others, func(tag string) bool { return slices.Contains(own, tag) })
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
