package dotnet

import (
	"strings"
	"unicode"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// An enum of strings or numbers is a struct, one of integers a C# enum, and one of booleans a class of constants.
type enum struct {
	*class
	def *schema.Enum
	// values has the name of each of the definition's values.
	values []string
}

func (e *enum) isStruct() bool {
	return e.def.Kind == schema.KindString || e.def.Kind == schema.KindNumber
}

// isStructMember reports the members that the struct of an enum has besides its values.
func isStructMember(name string) bool {
	return name == "Equals" || name == "GetHashCode" || name == "ToString"
}

func (n *namer) placeEnum(def *schema.Enum) {
	e := &enum{class: &class{def: &def.Definition, overlay: def.IsOverlay, isEnum: true}, def: def}
	wish := claim(names.UpperFirst(def.Name), "Enum", "", def.Name, def.Pos)
	if e.isStruct() && isStructMember(wish.Want) {
		wish.Want = ""
	}
	n.moduleOf(&def.Definition).declare(e.class, wish)
	n.enumOf[def] = e
}

func (n *namer) nameValues(e *enum) {
	n.scope.Reset()
	n.scope.Reserved = func(name string) bool {
		return name == e.name && e.def.Kind != schema.KindInt || e.isStruct() && isStructMember(name)
	}
	e.values = make([]string, len(e.def.Values))
	for i, v := range e.def.Values {
		source := names.OfValue(v)
		c := names.Claim{Want: valueName(source, e.name), Source: source, Pos: v.Pos}
		if n.scope.Reserved(c.Want) {
			c.Fallback = c.Want + "Value"
		}
		n.batch.Add(&e.values[i], c)
	}
	n.batch.Settle(&n.scope)
}

// valueName returns the name that Pulumi's generator gives a member of an enum, or "" if it gives none that works.
func valueName(source, enumName string) string {
	switch {
	case names.ShortValues[source] != "":
		return names.ShortValues[source]
	case source == "" || len(source) == 1 && !startsIdentifier(rune(source[0])):
		return ""
	case source == "Equals":
		return "EqualsValue"
	}
	// Each run of underscores and of characters that C# forbids becomes one underscore.
	var name []rune
	for _, r := range strings.TrimPrefix(source, "@") {
		if !continuesIdentifier(r) {
			r = '_'
		}
		if len(name) == 0 && !startsIdentifier(r) {
			name = append(name, '_')
		}
		if r != '_' || len(name) == 0 || name[len(name)-1] != '_' {
			name = append(name, r)
		}
	}
	if name[0] == '_' && source[0] != '@' {
		return identifier(enumName + string(name))
	}
	return identifier(names.MapFirst(string(name), unicode.ToTitle))
}
