package golang

import (
	"slices"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
)

// A holder says what else stands beside some fields, in their structs and on their Outputs.
type holder struct {
	// family is nil for fields that have no Output type with conversion methods.
	family *family
	// defaults says that the structs have a method Defaults.
	defaults bool
	// resource is set for a resource's own fields, and methods for those of its struct.
	resource bool
	methods  []*method
	// bareAccessors is for a method's result, whose accessors Pulumi never renames.
	bareAccessors bool
}

// nameFields gives fields their names, and those of the accessors that they have.
func (b *builder) nameFields(fields []field, h holder) {
	ordinary := len(h.methods) == 0
	for i := range fields {
		f := &fields[i]
		if f.name = b.titles[f.prop.Name]; f.name == "" {
			f.name = title(f.prop.Name)
			b.titles[f.prop.Name] = f.name
		}
		// Names in camelCase differ from each other after title as they did before.
		ordinary = ordinary && isCamelCase(f.prop.Name) && !mayBeReserved(f.name)
	}
	if ordinary {
		return
	}
	for i := range fields {
		fields[i].renamed = new(fields[i].accessors())
	}
	b.settleMembers(fields, h.reservedField, func(f *field) (*string, string) { return &f.name, h.fieldWish(f.name) }, h.methods)
	if len(fields) > 0 && fields[0].output != nil {
		b.settleMembers(fields, h.reservedAccessor, func(f *field) (*string, string) { return &f.renamed.output, h.accessorWish(f) }, nil)
	}
	if len(fields) > 0 && fields[0].ptrOutput != nil {
		reserved := func(name string) bool { return name == "Elem" || h.isOutputMember(name, h.family.derived[pointerTo]) }
		b.settleMembers(fields, reserved, func(f *field) (*string, string) { return &f.renamed.ptrOutput, h.ptrAccessorWish(f) }, nil)
	}
}

func (b *builder) settleMembers(fields []field, reserved func(string) bool, wish func(*field) (into *string, want string), methods []*method) {
	members := b.members.Anew(strcase.ToCamel, reserved)
	claim := func(into *string, want string, claim names.Claim) {
		if claim.Want = usable(want); claim.Want != "" && reserved(want) {
			claim.Fallback = want + "_"
		}
		b.batch.Add(into, claim)
	}
	for i := range fields {
		into, want := wish(&fields[i])
		claim(into, want, names.Claim{Source: fields[i].prop.Name, Pos: fields[i].prop.Pos})
	}
	for _, m := range methods {
		claim(&m.name, title(m.source), names.Claim{Source: m.source, Pos: m.def.Pos})
	}
	b.batch.Settle(members)
}

// mayBeReserved errs on the side of yes, which only costs the time of a closer look.
func mayBeReserved(name string) bool {
	switch name {
	case "ID", "URN", "GetProvider", "Defaults", "Elem", "ApplyT", "ApplyTWithContext", "OutputState":
		return true
	}
	return isShadowed(name) || slices.Contains(resourceMembers, name) || strings.HasPrefix(name, "To") && strings.Contains(name, "Output")
}

// isShadowed reports the names whose accessors Pulumi starts with "Get".
func isShadowed(name string) bool {
	return strings.EqualFold(name, "elementType") || strings.EqualFold(name, "isSecret")
}

var resourceMembers = []string{"CustomResourceState", "ProviderResourceState", "ResourceState", "PulumiResourceName", "PulumiResourceType"}

func (h holder) fieldWish(name string) string {
	if slices.Contains([]string{"ID", "URN", "GetProvider", "ElementType"}, name) || h.resource && converts(name, h.family) {
		return name + "_"
	}
	return name
}

func (h holder) reservedField(name string) bool {
	switch {
	case name == "ElementType", name == "Defaults" && h.defaults:
		return true
	case h.resource:
		embedded := h.family.resource.embedded()
		return name == "ID" || name == "URN" || name == embedded || strings.HasPrefix(name, "Pulumi") && slices.Contains(resourceMembers, name) || h.isConversion(name, h.family)
	default:
		return h.family.has(true) && (h.isConversion(name, h.family) || converts(name, h.family.derived[pointerTo]))
	}
}

// accessorWish follows Pulumi's rules, which start from the field's name unless that had to be invented.
func (h holder) accessorWish(f *field) string {
	switch {
	case h.bareAccessors:
		return f.name
	case isShadowed(f.prop.Name):
		return "Get" + f.name
	default:
		return f.name
	}
}

func (h holder) ptrAccessorWish(f *field) string {
	name := title(f.prop.Name)
	switch {
	case f.name != h.fieldWish(name):
		return f.name
	case name == "IsSecret" || name == "ElementType":
		return name + "Prop"
	default:
		return name
	}
}

func (h holder) reservedAccessor(name string) bool {
	return h.isOutputMember(name, h.family) || h.family != nil && converts(name, h.family.derived[pointerTo])
}

func (h holder) isOutputMember(name string, f *family) bool {
	return slices.Contains([]string{"ElementType", "ApplyT", "ApplyTWithContext", "OutputState"}, name) || h.isConversion(name, f)
}

func (h holder) isConversion(name string, f *family) bool {
	return converts(name, f) || f != nil && name == "ToOutput" && f.pkg.catalog.options.Generics == sideBySide
}

// converts reports whether name is that of a method that converts to a family's Output.
func converts(name string, f *family) bool {
	return f.has(false) && strings.TrimSuffix(name, "WithContext") == "To"+f.name+"Output"
}
