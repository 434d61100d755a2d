package wire

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A Secret is a property with something to mark before it is sent.
type Secret struct {
	Property *schema.Property
	// Ways lead to the objects inside the property that hold secrets. It is empty
	// for a property that is a secret as a whole.
	Ways []Way
}

// A Way leads from a value to the objects of one type inside it.
//
// A union gives a way for each member that holds secrets, and a helper follows them all. It leaves
// one only where the value has another form, as a list has for an object, or is known by Others to
// be another member. So when a tag is missing, unknown or not in the mapping, the secrets of every
// member are marked: marking too much is safe, and too little leaks.
type Way struct {
	// Through has an 'l' for each list and an 'm' for each map around the objects, the outermost first.
	Through string
	Object  *schema.Object
	// Others are the values of the object's property Discriminator that select another member of its union.
	Discriminator string
	Others        []string
}

// A SecretType is an object type with its secrets. An SDK prints a table of them, by token, for its helper to follow.
type SecretType struct {
	Object  *schema.Object
	Secrets []Secret
}

// Secrets finds what one SDK has to mark, and collects the table that this needs.
type Secrets struct {
	// Types has every type that a way so far leads to.
	Types []SecretType

	facts  *reach.Facts
	nested bool
	seen   map[*schema.Object]bool
}

// NewSecrets returns the finder for one SDK. nested is the option --nested-secrets.
func NewSecrets(facts *reach.Facts, nested bool) *Secrets {
	return &Secrets{facts: facts, nested: nested, seen: map[*schema.Object]bool{}}
}

// Input returns what to mark in a resource's input, and whether there is anything.
func (s *Secrets) Input(p *schema.Property) (Secret, bool) {
	secret := Secret{Property: p}
	if !p.Secret && s.nested {
		secret.Ways = s.appendWays(nil, p.Type, "", nil)
	}
	return secret, p.Secret || secret.Ways != nil
}

// Argument is [Secrets.Input] for the state that a lookup sends, and for an argument
// of a method or of a function. Pulumi's SDKs mark nothing there.
func (s *Secrets) Argument(p *schema.Property) (Secret, bool) {
	if !s.nested {
		return Secret{Property: p}, false
	}
	return s.Input(p)
}

// Whole reports whether the property is a secret as a whole.
func (s Secret) Whole() bool { return s.Ways == nil }

// appendWays adds the ways into t, which is a member of the union in, if that is not nil.
func (s *Secrets) appendWays(ways []Way, t *schema.Type, through string, in *schema.Union) []Way {
	switch {
	case !s.facts.HasSecrets(t):
	case t.Kind == schema.KindArray:
		ways = s.appendWays(ways, t.Elem, through+"l", nil)
	case t.Kind == schema.KindMap:
		ways = s.appendWays(ways, t.Elem, through+"m", nil)
	case t.Kind == schema.KindUnion:
		for _, member := range t.Union.Members {
			ways = s.appendWays(ways, member, through, t.Union)
		}
	default:
		way := Way{Through: through, Object: t.Object}
		if in != nil && in.Discriminator != "" {
			way.Discriminator, way.Others = in.Discriminator, otherTags(in, t.Object)
		}
		ways = append(ways, way)
		s.addType(t.Object)
	}
	return ways
}

func (s *Secrets) addType(o *schema.Object) {
	if s.seen[o] {
		return
	}
	s.seen[o] = true
	row := SecretType{Object: o}
	for _, p := range o.Properties {
		if secret, ok := s.Input(p); ok {
			row.Secrets = append(row.Secrets, secret)
		}
	}
	s.Types = append(s.Types, row)
}

// otherTags returns the values of a union's discriminator that are known to select a member other than o.
func otherTags(u *schema.Union, o *schema.Object) []string {
	var others []string
	for _, member := range u.Members {
		if member.Kind == schema.KindObject {
			others = append(others, Tags(u, member.Object)...)
		}
	}
	own := Tags(u, o)
	return slices.DeleteFunc(others, func(tag string) bool { return slices.Contains(own, tag) })
}

// Tags returns the values of a union's discriminator that its mapping leads to an object, sorted.
func Tags(u *schema.Union, o *schema.Object) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(u.Mapping)), func(tag string) bool {
		ref, err := url.PathUnescape(u.Mapping[tag])
		return err != nil || !strings.HasSuffix(ref, "types/"+o.Token)
	})
}
