package golang

import (
	"cmp"

	"github.com/sdkforge/sdkforge/schema"
)

// comment returns a description and a deprecation message as the text of one comment, or "".
func (s *surface) comment(description, deprecation string) string {
	return s.notedComment(description, "", deprecation)
}

// notedComment is [surface.comment] with a paragraph of our own after the description.
func (s *surface) notedComment(description, note, deprecation string) string {
	text := commentText(s.docs.Text(description))
	if note != "" {
		text = withParagraph(text, note)
	}
	if deprecation != "" {
		text = withParagraph(text, "Deprecated: "+s.docs.Text(deprecation))
	}
	return text
}

func withParagraph(comment, paragraph string) string {
	if comment == "" {
		return commentText(paragraph)
	}
	return comment + "\n\n" + commentText(paragraph)
}

// The next methods make a catalog a [describe.Namer].

func (c *catalog) ResourceNames(def *schema.Resource) (class, args string) {
	class = c.families[&def.Definition].name
	return class, class + "Args"
}

func (c *catalog) FunctionNames(def *schema.Function) (name, args, result string) {
	name = cmp.Or(c.functions[def], &function{name: typeTitle(def.Name)}).name
	return name, name + "Args", name + "Result"
}

func (c *catalog) ObjectName(def *schema.Object) string { return c.families[&def.Definition].name }
func (c *catalog) EnumName(def *schema.Enum) string     { return c.families[&def.Definition].name }
func (c *catalog) PropertyName(p *schema.Property) string {
	return holder{}.fieldWish(exportedName(p.Name))
}
