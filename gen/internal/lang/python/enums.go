package python

import (
	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// An enumFile is _enums.py.
type enumFile struct {
	source
	spelling
	enums []*enum
}

func (b *builder) enumFile(m *module) *enumFile {
	file := &enumFile{source: source{module: m}}
	scope := names.Scope{Language: languageTitle, Style: strcase.ToScreamingSnake, Problems: b.problems}
	for _, n := range m.enums {
		file.shadowed = file.shadowed || n.name == "Final"
	}
	file.spelling = b.speller.enter(&file.source, false)
	for _, n := range m.enums {
		if !b.Keep.Has(&n.def.Definition) {
			continue
		}
		e := &enum{enumNames: n, base: primitiveName(n.def.Kind), members: make([]enumMember, len(n.def.Values))}
		if n.def.Kind == schema.KindBool {
			e.base = ""
			b.speller.need(typingFinal)
		}
		b.claims = b.claims[:0]
		for _, v := range n.def.Values {
			b.claims = append(b.claims, names.Claim{Want: enumMemberName(v, n.name), Source: names.OfValue(v), Pos: v.Pos})
		}
		scope.Settle(b.claims)
		scope.Reset()
		for i, v := range n.def.Values {
			e.members[i] = enumMember{v, b.claims[i].Name, literal(v.Value)}
		}
		file.enums = append(file.enums, e)
		b.enums[&n.def.Definition] = e
	}
	return file
}
