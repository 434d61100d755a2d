package find

import (
	"fmt"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// spell is [schema.Type.String] with the levels that are plain. Ids are made of it, so it stays as it is.
func spell(t *schema.Type) string {
	text := t.Kind.String()
	switch {
	case t.Kind.IsCollection():
		text += "<" + spell(t.Elem) + ">"
	case t.Kind == schema.KindUnion:
		members := make([]string, len(t.Union.Members))
		for i, member := range t.Union.Members {
			members[i] = spell(member)
		}
		text = strings.Join(members, " | ")
		if t.Elem != nil {
			text += " as " + t.Elem.Kind.String()
		}
	case t.Definition() != nil:
		text = t.Definition().Token
	}
	if t.Plain {
		return "plain " + text
	}
	return text
}

func literal(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return fmt.Sprintf("%q", v)
	default:
		return fmt.Sprint(v)
	}
}

// fallback spells where a property's value comes from if it is not given.
func fallback(p *schema.Property) string {
	var sources []string
	for _, name := range p.Environment {
		sources = append(sources, "$"+name)
	}
	if p.Default != nil {
		sources = append(sources, literal(p.Default))
	}
	return strings.Join(sources, " or ")
}
