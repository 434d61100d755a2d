package java

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// A member is a property in one class.
type member struct {
	prop *schema.Property
	// name is that of the getter and the setters. field is that of the private field and of parameters.
	name, field string
	// typ is the field's type.
	typ *javaType
	// reader is nil unless the SDK converts the value that arrives.
	reader *reader
	// steps is nil for a value that is sent or read as it is, as most are.
	*steps
}

// steps says what happens to an input when its object is built. The fields apply in their order.
// A resource's output has only the step secret.
type steps struct {
	// constant is sent in place of whatever is given.
	constant *constant
	// environment and then fallback stand in for a missing value.
	environment []string
	fallback    *constant
	// unlisted says that the default may be a value for which the type has no constant. unlistedFallback is the schema's, or nil.
	unlisted         bool
	unlistedFallback any
	// secret marks the whole value, and ways lead to the secrets inside it.
	secret bool
	ways   []way
	// json sends the value as JSON text, which is how a provider takes all but strings.
	json bool
	// sent names a second field, which the runtime reads instead: one for a value that the first cannot hold.
	sent string
}

// edit returns the member's steps, to add one.
func (m *member) edit() *steps {
	if m.steps == nil {
		m.steps = new(steps)
	}
	return m.steps
}

// accessorName returns what Pulumi's generator calls a property's getter.
func accessorName(property string, reserved func(string) bool) string {
	name := identifier(property)
	if reserved(name) {
		return name + "_"
	}
	return name
}

// buildMembers names properties and gives them their types. It leaves their getters' names in b.members.
// avoided reports the names that Pulumi's generator puts an underscore after.
func (b *builder) buildMembers(properties []*schema.Property, f form, avoided func(string) bool) []member {
	members := make([]member, len(properties))
	// A property whose own name is the one that it wants comes first: "ip_range" before "ip.range".
	for _, exact := range [...]bool{true, false} {
		for i, p := range properties {
			if want := accessorName(p.Name, avoided); exact == (want == p.Name) {
				members[i] = member{prop: p, typ: b.typeOf(p.Type, f)}
				b.batch.Add(&members[i].name, b.memberClaim(p, want, f, avoided))
			}
		}
	}
	b.members.Reset()
	b.batch.Settle(&b.members)
	for i := range members {
		m := &members[i]
		if m.field = identifier(m.prop.Name); m.name != m.field && m.name != accessorName(m.prop.Name, avoided) {
			m.field = m.name
		}
		if b.isSpokenFor(m.field, f) {
			m.field = b.privateName(m.field)
		}
	}
	return members
}

// memberClaim asks for a getter's name. Of the names that a property's options choose, only the config's
// show in Pulumi's SDKs. Elsewhere such a name serves when the usual one cannot be had.
func (b *builder) memberClaim(p *schema.Property, want string, f form, avoided func(string) bool) names.Claim {
	c := claim(want, "", p.Name, p.Pos)
	if chosen := names.Chosen(p.Language, optionsKey, &b.problems); chosen != "" {
		if c.Fallback = usable(accessorName(chosen, avoided)); f == configForm && c.Fallback != "" {
			c.Want = c.Fallback
		}
	} else if isInherited(want) {
		c.Fallback = want + "_"
	}
	return c
}

// isInherited reports a method of the runtime's resources that Pulumi's generator overlooks.
func isInherited(name string) bool { return name == "idFuture" }

// isSpokenFor reports the names that no field can have: a class of inputs has the constant Empty,
// and a variable would hide the package at the start of a class's full name.
func (b *builder) isSpokenFor(field string, f form) bool {
	return field == "Empty" && f.isInput() || field == "java" || field == "com" || b.top.children[field] != nil
}

// privateName returns a name for a field that no member in b.members has.
func (b *builder) privateName(stem string) string {
	name := stem + "$"
	for !b.members.Free(name) {
		name += "$"
	}
	b.members.Take(name, schema.Pos{})
	return name
}

// addSentField gives an input a second field for what is sent. b.members has to hold the names of the input's class.
func (b *builder) addSentField(m *member) {
	if s := m.edit(); s.sent == "" {
		s.sent = b.privateName(m.field + "$sent")
	}
}

// An overload is one of a property's setters.
type overload struct {
	kind  overloadKind
	param *javaType
}

type overloadKind uint8

const (
	// whole takes the field's own type, and bare the type inside its Output.
	whole overloadKind = iota
	bare
	// items takes the items of a list as variable arguments.
	items
	// left and right take one side of an Either.
	left
	right
)

// appendOverloads adds the setters of a member of an input or an output.
func appendOverloads(list []overload, t *javaType, isInput bool) []overload {
	list = append(list, overload{whole, t})
	if t.class == outputClass {
		t = t.params[0]
		list = append(list, overload{bare, t})
	}
	switch {
	// The builders of Pulumi's outputs take no lists or maps as variable arguments.
	case t.class == listClass && (isInput || t.params[0].class != listClass && t.params[0].class != mapClass):
		list = append(list, overload{items, t.params[0]})
	// Two setters cannot differ only in the parameters of a type.
	case t.class == eitherClass && isInput && t.params[0].class != t.params[1].class:
		for i, side := range t.params {
			if side.class != eitherClass && side.class != outputClass {
				list = append(list, overload{left + overloadKind(i), side})
			}
		}
	}
	return list
}
