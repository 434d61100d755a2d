package printer

import (
	"fmt"
	"strings"
)

// A Quoter writes a text as a string literal of one language.
type Quoter func(text string) string

// List returns the literals of some texts, with commas between them.
func (quote Quoter) List(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return strings.Join(quoted, ", ")
}

// Literal writes a value of the schema as Go, Java and C# do, where a number without a point would be an integer.
func (quote Quoter) Literal(value any) string {
	if text, ok := value.(string); ok {
		return quote(text)
	}
	text := fmt.Sprint(value)
	if _, isFloat := value.(float64); isFloat && !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}
