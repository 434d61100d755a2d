package known

import (
	"slices"
	"strings"
)

// SortUnions sorts the members of each union in a type, as the probers do, after a rule has changed one.
// A union is written "A | B", alone or between brackets or commas. Repeated members count once.
func SortUnions(text string) string {
	sorted, rest := sortUnions(text)
	return sorted + rest
}

// sortUnions sorts up to the first closing bracket that it did not open, and returns the text from there.
func sortUnions(text string) (sorted, rest string) {
	members := []string{""}
	flush := func() {
		slices.Sort(members)
		sorted, members = sorted+strings.Join(slices.Compact(members), " | "), []string{""}
	}
	for text != "" && !strings.ContainsRune(")]}>", rune(text[0])) {
		last := &members[len(members)-1]
		switch {
		case strings.HasPrefix(text, " | "):
			members, text = append(members, ""), text[3:]
		case strings.HasPrefix(text, ", "), strings.HasPrefix(text, ": "), strings.HasPrefix(text, " = "),
			strings.HasPrefix(text, " => "), strings.HasPrefix(text, " -> "):
			flush()
			end := 1 + strings.IndexByte(text[1:], ' ') + 1
			sorted, text = sorted+text[:end], text[end:]
		case strings.ContainsRune("([{<", rune(text[0])):
			inner, after := sortUnions(text[1:])
			closing := min(1, len(after))
			*last, text = *last+text[:1]+inner+after[:closing], after[closing:]
		default:
			*last, text = *last+text[:1], text[1:]
		}
	}
	flush()
	return sorted, text
}
