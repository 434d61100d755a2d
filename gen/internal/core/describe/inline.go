package describe

import (
	"strings"
)

const (
	spanStart     = "<span " + spanAttribute
	spanAttribute = "pulumi-lang-"
	spanEnd       = "</span>"
)

// chooseSpellings replaces each <span pulumi-lang-…> with the language's spelling, or else its contents.
func (f *Filter) chooseSpellings(text string) string {
	var b strings.Builder
	for {
		before, rest, _ := strings.Cut(text, spanStart)
		span, after, closed := strings.Cut(rest, spanEnd)
		if !closed && b.Cap() == 0 {
			return text
		} else if !closed {
			b.WriteString(text)
			return b.String()
		}
		b.Grow(len(before) + len(after) + 1)
		// A span that is never closed stays as it is, and must not swallow the next one.
		if i := strings.LastIndex(span, spanStart); i >= 0 {
			before, span = before+spanStart+span[:i], span[i+len(spanStart):]
		}
		b.WriteString(before)
		b.WriteString(f.spelling(span))
		text = after
	}
}

// spelling reads what follows spanStart: `nodejs="a" pulumi-lang-go="b">contents`.
// Real schemas do not escape quotes in the values, so a value runs to the next attribute.
func (f *Filter) spelling(span string) string {
	attributes, contents, found := strings.Cut(span, `">`)
	if !found {
		_, contents, _ = strings.Cut(span, ">")
		return contents
	}
	for attribute := range strings.SplitSeq(attributes, `" `+spanAttribute) {
		if value, ok := strings.CutPrefix(attribute, f.markers.Span+`="`); ok {
			return value
		}
	}
	return contents
}
