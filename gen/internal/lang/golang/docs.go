package golang

import "github.com/sdkforge/sdkforge/schema"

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

// docName returns the Go name for the target of a {{% ref %}}.
func (s *surface) docName(ref schema.DocRef) string {
	name := s.declaredName(ref.Definition)
	if ref.Property == nil {
		return name
	}
	if ref.Input {
		name += "Args"
	} else if ref.Definition.Package.Function(ref.Definition.Token) != nil {
		name += "Result"
	}
	return name + "." + holder{}.fieldWish(exportedName(ref.Property.Name))
}

func (s *surface) declaredName(def *schema.Definition) string {
	if f := s.catalog.families[def]; f != nil {
		return f.name
	}
	if pkg := s.catalog.byModule[def.Module]; pkg != nil {
		for _, f := range pkg.functions {
			if &f.def.Definition == def {
				return f.name
			}
		}
	}
	return typeTitle(def.Name)
}
