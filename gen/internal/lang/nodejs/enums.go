package nodejs

import (
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// An enumFile holds one module's enums, and passes on those of the modules below.
type enumFile struct {
	unit
	enums    []*enum
	children []ref
}

// An enum is a constant object, and a type of the same name for its values.
type enum struct {
	def  *schema.Enum
	home *unit
	name string
	// hidden says that something else has the name in the module, so the enum is only under types.enums.
	hidden bool
	// members has the name of each of def.Values.
	members []string
}

// nameEnums names a module's enums. exports holds the module's other names.
func (n *namer) nameEnums(m *module, exports *names.Scope) {
	if len(m.enums) == 0 {
		return
	}
	scope := newScope(strcase.ToCamel, cannotBind, n.problems)
	for _, child := range m.children {
		scope.Take(child.name, child.pos)
	}
	for _, e := range m.enums {
		n.batch.Add(&e.name, typeClaim(typeName(&e.def.Definition), "Enum", e.def.Pos))
	}
	n.batch.Settle(&scope)
	for _, e := range m.enums {
		e.home, e.hidden = &m.enumFile.unit, !exports.Free(e.name)
	}
}

// buildEnums builds a module's kept enums, and returns the names that its index exports.
func (b *builder) buildEnums(m *module) (exported []string) {
	var batch names.Batch
	scope := newScope(strcase.ToCamel, nil, &b.problems)
	for _, e := range m.enums {
		if !b.keep.Has(&e.def.Definition) {
			continue
		}
		e.members = make([]string, len(e.def.Values))
		for i, v := range e.def.Values {
			source := names.OfValue(v)
			batch.Add(&e.members[i], names.Claim{Want: enumMemberName(e.name, source), Source: source, Pos: v.Pos})
		}
		batch.Settle(&scope)
		scope.Reset()
		m.enumFile.enums = append(m.enumFile.enums, e)
		if !e.hidden {
			exported = append(exported, e.name)
		}
	}
	return exported
}

// enumMemberName returns the name that Pulumi's generator gives to a member, or "" if it gives none.
func enumMemberName(enumName, source string) string {
	if short := names.ShortValues[source]; short != "" || len(source) == 1 && !startsIdentifier(rune(source[0])) {
		return short
	}
	name := names.SingleUnderscores(underscored(names.UpperFirst(source)))
	if strings.HasPrefix(name, "_") {
		return enumName + name
	}
	return name
}
