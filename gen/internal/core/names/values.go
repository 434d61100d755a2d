package names

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// OfValue returns what the name of an enum's member is made from.
func OfValue(v *schema.EnumValue) string {
	if text, isText := v.Value.(string); isText || v.Name != "" {
		return cmp.Or(v.Name, text)
	}
	return fmt.Sprint(v.Value)
}

// ShortValues has the names that Pulumi's generators give to the members that are one digit or an asterisk.
var ShortValues = map[string]string{
	"*": "Asterisk", "0": "Zero", "1": "One", "2": "Two", "3": "Three", "4": "Four",
	"5": "Five", "6": "Six", "7": "Seven", "8": "Eight", "9": "Nine",
}

// SingleUnderscores makes one underscore of each run of them.
func SingleUnderscores(name string) string {
	for strings.Contains(name, "__") {
		name = strings.ReplaceAll(name, "__", "_")
	}
	return name
}
