package describe

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
)

// exampleTags enclose a set of examples or one of them. Spaces may stand on either side of the words.
var exampleTags = [...]struct {
	open  string
	words []string
	close string
}{
	{"{{%", []string{"example", "examples", "/example", "/examples"}, "%}}"},
	{"<!--", []string{"Start PulumiCodeChooser", "End PulumiCodeChooser"}, "-->"},
}

var startsTag = byteset.Of(func(c byte) bool { return c == '{' || c == '<' })

// cutMarker cuts a line around the first of the [exampleTags] in it. Without one, before is the whole line.
func cutMarker(line string) (before, tag, after string) {
	for i := startsTag.Next(line, 0); i < len(line); i = startsTag.Next(line, i+1) {
		if after, ok := cutTag(line[i:]); ok {
			return line[:i], line[i : len(line)-len(after)], after
		}
	}
	return line, "", ""
}

// cutTag returns what follows the tag that text starts with, if it does.
func cutTag(text string) (after string, ok bool) {
	for _, tag := range exampleTags {
		inside, opened := strings.CutPrefix(text, tag.open)
		if !opened {
			continue
		}
		for _, words := range tag.words {
			rest, found := strings.CutPrefix(strings.TrimLeft(inside, " "), words)
			if after, closed := strings.CutPrefix(strings.TrimLeft(rest, " "), tag.close); found && closed {
				return after, true
			}
		}
	}
	return "", false
}
