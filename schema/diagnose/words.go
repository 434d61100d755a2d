package diagnose

import (
	"cmp"
	"fmt"
	"strings"
)

// Count spells a number of things: "1 file", "2 files".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Choose is [Suggest] for a short list, which it names whole if nothing in it is close.
func Choose(text string, choices []string) string {
	return cmp.Or(Suggest(text, choices), "choose from "+strings.Join(choices, ", "))
}
