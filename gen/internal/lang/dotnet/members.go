package dotnet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// A classKind says how a class that only holds values is printed.
type classKind uint8

const (
	inputClass classKind = iota + 1
	outputClass
	configClass
)

// A member is a property or a field of a class, or a parameter of a function.
type member struct {
	prop     *schema.Property
	name     string
	typ      *csType
	nullable bool
	// private names what goes with the member: the field of an input or of a resource's output, or an output's parameter in the constructor.
	private string
	// sending is nil for a member that is sent as it is given, as most are.
	*sending
	// reading is nil for an output that the runtime gives its type, as it does for most.
	reading *reading
}

// An inputUse says what an input class is for.
type inputUse struct {
	shape shape
	// base is the runtime's class to extend, if it is not the shape's usual one.
	base string
	// resource is set for the arguments and the state of a resource.
	resource *schema.Resource
	// usualNames ignores the names that the schema chooses, as Pulumi's generator does for the Inputs of a call.
	usualNames bool
}

// startClass empties the scope of members for a class, none of whose members may have its name.
func (b *builder) startClass(c *class, taken ...string) {
	b.members.Reset()
	b.members.Take(c.name, schema.Pos{})
	for _, name := range taken {
		b.members.Take(name, schema.Pos{})
	}
}

// claimMembers returns a member for each property. They have their names once the batch is settled.
func (b *builder) claimMembers(properties []*schema.Property, usualNames bool) []member {
	members := make([]member, len(properties))
	// Of "IpRange" and "ipRange", the one that is spelled as schemas usually are gets the name.
	lower := max(slices.IndexFunc(properties, func(p *schema.Property) bool { return p.Name >= "a" }), 0)
	for n := range properties {
		i := (lower + n) % len(properties)
		p := properties[i]
		members[i].prop = p
		chosen, usual := names.Chosen(p.Language, optionsKey, &b.problems), propertyName(p.Name)
		if usualNames && (chosen == "" || identifier(usual) != "" && b.members.Free(usual)) {
			chosen = usual
		}
		c := names.Claim{Want: identifier(cmp.Or(chosen, usual)), Source: p.Name, Pos: p.Pos}
		if c.Want == "" || !b.members.Free(c.Want) {
			c = claim(cmp.Or(chosen, usual), "Value", "", p.Name, p.Pos)
		}
		b.batch.Add(&members[i].name, c)
	}
	return members
}

// nameMembers names the members of a class that holds only properties, and perhaps a static one whose name is taken.
func (b *builder) nameMembers(c *class, properties []*schema.Property, usualNames bool, taken string) {
	b.startClass(c, taken)
	c.members = b.claimMembers(properties, usualNames)
	b.batch.Settle(&b.members)
}

// fillOutputs makes c a class of read-only fields.
func (b *builder) fillOutputs(c *class, properties []*schema.Property) {
	c.kind = outputClass
	b.nameMembers(c, properties, false, "")
	for i := range c.members {
		m := &c.members[i]
		b.typeOutput(m)
		m.reading = b.readingOf(m.prop.Type, m.prop.Name)
		// The runtime matches the constructor's parameters with the names on the wire, unless an attribute gives another.
		if m.private = identifier(m.prop.Name); m.private == "" || m.prop.Name[0] == '@' {
			m.private = freeParameter(m.name, properties)
		}
	}
}

func freeParameter(name string, properties []*schema.Property) string {
	name = "_" + strings.TrimPrefix(name, "@")
	for _, p := range properties {
		if p.Name == name {
			return freeParameter(name, properties)
		}
	}
	return identifier(name)
}

// typeOutput gives a member that a program reads its type. The kubernetes20 mode takes every output to be present.
func (b *builder) typeOutput(m *member) {
	m.typ = b.valueType(m.prop.Type, outputShape.usage())
	m.nullable = !m.prop.Required && m.prop.Type.Kind != schema.KindArray && !b.opts.kubernetes()
}

// fillInputs makes c a class of properties that a program sets.
func (b *builder) fillInputs(c *class, properties []*schema.Property, use inputUse) {
	c.kind = inputClass
	b.nameMembers(c, properties, use.usualNames, emptyProperty)
	if c.base = cmp.Or(use.base, "ResourceArgs"); use.shape == plainShape {
		c.base = "InvokeArgs"
	}
	isProvider := use.resource != nil && use.resource.IsProvider
	c.unsealed = b.opts.kubernetes() && !isProvider

	for i := range c.members {
		m := &c.members[i]
		p, spell := m.prop, b.valueType
		if use.shape.wraps() {
			spell = b.inputType
		}
		m.typ = growable(p.Type, spell(p.Type, use.shape.usage()))
		m.nullable = !p.Type.Kind.IsCollection() && (!p.Required || p.Secret)
		if p.Type.Kind.IsCollection() || p.Secret {
			b.back(m)
		}
		m.sending = b.sendingOf(m, use)
	}
}

// emptyProperty is the static property of every input class, which gives one with nothing set.
const emptyProperty = "Empty"

// back gives a property a field, if it has none yet.
func (b *builder) back(m *member) {
	if m.private == "" {
		m.private = privateName(&b.members, "_"+names.LowerFirst(strings.TrimPrefix(m.name, "@")))
	}
}
