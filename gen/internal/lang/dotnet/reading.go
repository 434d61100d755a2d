package dotnet

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A reading is for an output or a result that the SDK receives untyped, and hands to the helper Reader.
type reading struct {
	// name is what a warning calls the value, and tags are the last arguments of the call, each after a comma.
	name, tags string
}

// readingOf returns nil for a type that the runtime reads rightly.
func (b *builder) readingOf(t *schema.Type, name string) *reading {
	if !b.isMisread(t) {
		return nil
	}
	return b.newReading(t, name)
}

func (b *builder) newReading(t *schema.Type, name string) *reading {
	b.helpers.use(readerHelper)
	return &reading{name, b.tagsIn(t, outputShape)}
}

// read returns an expression in which a method of Reader gives a value its type. Without a reading, that is the value itself.
func (s *Surface) read(r *reading, method string, t *csType, value string) string {
	if r == nil {
		return value
	}
	return s.helperClass(readerHelper) + "." + method + "<" + s.fullSpelling(t) + ">(" + value + ", " + quote(r.name) + r.tags + ")"
}

// isMisread reports whether the runtime can lose a value of a type, or take it for the wrong member of a union.
// It does not look into objects, whose classes read their own properties.
func (b *builder) isMisread(t *schema.Type) bool {
	if t.Kind.IsCollection() {
		return b.isMisread(t.Elem)
	}
	if t.Kind != schema.KindUnion {
		return false
	}
	members := t.Union.Members
	switch b.valueType(t, outputShape.usage()) {
	case objectType:
		// The value is given as it arrives.
		return false
	case stringType:
		return slices.ContainsFunc(members, func(member *schema.Type) bool { return !wire.IsText(member) })
	}
	for i, first := range members {
		if b.isMisread(first) || slices.ContainsFunc(members[i+1:], func(later *schema.Type) bool { return shadows(first, later) }) {
			return true
		}
	}
	return false
}

// shadows reports whether the runtime may take a value of a union's later member for one of its first.
func shadows(first, later *schema.Type) bool {
	// An asset takes any value at all, and becomes an invalid one.
	takesAny := first.Kind == schema.KindAsset || first.Kind == schema.KindArchive
	return takesAny || first.Kind == schema.KindUnion || later.Kind == schema.KindUnion || outerForm(first) == outerForm(later)
}

// outerForm returns one kind for all the types whose values look alike from the outside.
func outerForm(t *schema.Type) schema.Kind {
	switch kind := t.Underlying(); kind {
	case schema.KindObject, schema.KindOpaque:
		return schema.KindMap
	case schema.KindInt:
		return schema.KindNumber
	default:
		return kind
	}
}

// tagsIn returns the Reader.Tags for the unions in a type, each after a comma. It also enters their members among the expectations.
func (b *builder) tagsIn(t *schema.Type, s shape) string {
	var tags strings.Builder
	seen := map[*schema.Object]bool{}
	var visit func(*schema.Type)
	visit = func(t *schema.Type) {
		switch {
		case t.Kind.IsCollection():
			visit(t.Elem)
		case t.Kind == schema.KindObject && s == configShape && !seen[t.Object]:
			// The classes of the configuration have no constructor that would read their unions.
			seen[t.Object] = true
			for _, p := range t.Object.Properties {
				visit(p.Type)
			}
		case t.Kind == schema.KindUnion && b.valueType(t, s.usage()).args != nil:
			for _, member := range t.Union.Members {
				b.expect(member, s)
				tags.WriteString(b.tagsOf(t.Union, member, s))
				visit(member)
			}
		}
	}
	visit(t)
	return tags.String()
}

func (b *builder) tagsOf(u *schema.Union, member *schema.Type, s shape) string {
	if u.Discriminator == "" || member.Kind != schema.KindObject {
		return ""
	}
	values := wire.Tags(u, member.Object)
	if _, isMapped := u.Mapping[member.Object.Name]; len(values) == 0 && !isMapped {
		// As in OpenAPI, a type that the mapping leaves out goes by its name.
		values = []string{member.Object.Name}
	}
	var tags strings.Builder
	for _, value := range values {
		tags.WriteString(", new " + b.helperClass(readerHelper) + ".Tag(" + quote(u.Discriminator) + ", " + quote(value) +
			", typeof(" + b.fullSpelling(b.valueType(member, s.usage())) + "))")
	}
	return tags.String()
}

// expect enters the classes of the objects in a type, at any depth, in the table by which Reader judges how well a value fits.
func (b *builder) expect(t *schema.Type, s shape) {
	t.Leaves(func(leaf *schema.Type) {
		if leaf.Kind != schema.KindObject {
			return
		}
		spelled := b.valueType(leaf, s.usage())
		if spelled.class == nil || b.expected[spelled.class] {
			return
		}
		b.expected[spelled.class] = true
		var items []string
		for _, p := range leaf.Object.Properties {
			if item := expectation(p); item != "" {
				items = append(items, item)
			}
			// Another package's objects may hold those of a third package, to which the project does not refer.
			if leaf.Object.Package == b.pkg {
				b.expect(p.Type, s)
			}
		}
		if items != nil {
			row := "[typeof(" + b.fullSpelling(spelled) + ")] = new Expected[] { " + strings.Join(items, ", ") + " }"
			b.helpers.Expectations = append(b.helpers.Expectations, row)
		}
	})
}

// expectation returns an Expectations.Expected for a property, or "" if the schema asks nothing of it but its type.
func expectation(p *schema.Property) string {
	arguments := []string{quote(p.Name), literal(p.Required)}
	switch {
	case p.Const != nil:
		arguments = append(arguments, "true", literal(p.Const))
	case p.Type.Kind == schema.KindEnum:
		arguments = append(arguments, "false")
		for _, v := range p.Type.Enum.Values {
			arguments = append(arguments, literal(v.Value))
		}
	case !p.Required:
		return ""
	}
	return "new(" + strings.Join(arguments, ", ") + ")"
}
