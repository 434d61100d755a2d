package java

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

func newScope(style func(string) string, reserved func(string) bool, problems *schema.Diagnostics) names.Scope {
	return names.Scope{Language: languageTitle, Style: style, Reserved: reserved, Problems: problems}
}

// isKeyword reports the words that Pulumi's generator puts an underscore after.
func isKeyword(name string) bool {
	switch name {
	case "_", "abstract", "assert", "boolean", "break", "byte", "case", "catch", "char", "class", "const", "continue",
		"default", "do", "double", "else", "enum", "extends", "false", "final", "finally", "float", "for", "goto", "if",
		"implements", "import", "instanceof", "int", "interface", "long", "native", "new", "null", "package", "private",
		"protected", "public", "return", "short", "static", "strictfp", "super", "switch", "synchronized", "this",
		"throw", "throws", "transient", "true", "try", "var", "void", "volatile", "while":
		return true
	}
	return false
}

// isObjectMethod reports the methods that every class inherits.
func isObjectMethod(name string) bool {
	switch name {
	case "clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait":
		return true
	}
	return false
}

// isDataMethod reports the names that no getter of a property can have.
func isDataMethod(name string) bool {
	return name == "builder" || isObjectMethod(name) || isKeyword(name)
}

// isResourceMethod reports the names that Pulumi's generator keeps from a resource's getters.
// The runtime no longer has those that start with "get", but programs use the names that avoid them.
func isResourceMethod(name string) bool {
	switch name {
	case "id", "urn", "pulumiChildResources", "pulumiResourceName", "pulumiResourceType",
		"getId", "getUrn", "getChildResources", "getResourceName", "getResourceType":
		return true
	}
	return isDataMethod(name)
}

func startsIdentifier(r rune) bool    { return r == '_' || r == '$' || unicode.IsLetter(r) }
func continuesIdentifier(r rune) bool { return startsIdentifier(r) || unicode.IsDigit(r) }

// identifier spells a name as Pulumi's generator does: without dashes, with an underscore for any
// other symbol, before a first digit and after a keyword. The result need not be [usable]: "-1" gives "1".
func identifier(name string) string {
	if byteset.NotInWord.In(name) || name != "" && name[0] <= '9' {
		spelled := strings.Map(func(r rune) rune {
			switch {
			case r == '-':
				return -1
			case continuesIdentifier(r):
				return r
			default:
				return '_'
			}
		}, name)
		if unicode.IsDigit(firstRune(name)) {
			spelled = "_" + spelled
		}
		name = spelled
	}
	if isKeyword(name) {
		return name + "_"
	}
	return name
}

// usable returns a result of [identifier] if javac takes it, and otherwise "".
func usable(name string) string {
	if name == "" || !startsIdentifier(firstRune(name)) || isKeyword(name) {
		return ""
	}
	return name
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// className returns what Pulumi's generator calls the class for a name of the schema.
func className(name string) string { return identifier(names.UpperFirst(name)) }

// claim asks for a name of Pulumi's, or else for the same with a word after it.
func claim(want, word, source string, pos schema.Pos) names.Claim {
	c := names.Claim{Want: usable(want), Source: source, Pos: pos}
	if c.Want != "" && word != "" {
		c.Fallback, c.Ending = c.Want, word
	}
	return c
}

// constantClaim asks for the name of an enum's constant.
func constantClaim(v *schema.EnumValue) names.Claim {
	source := names.OfValue(v)
	c := names.Claim{Want: names.ShortValues[source], Source: source, Pos: v.Pos}
	if c.Want != "" {
		return c
	}
	// Pulumi's generator capitalizes the start and what follows a "$", and joins runs of underscores.
	previous := '$'
	c.Want = usable(strings.Map(func(r rune) rune {
		before := previous
		switch previous = r; {
		case r == '_' && before == '_':
			return -1
		case before == '$':
			return unicode.ToTitle(r)
		default:
			return r
		}
	}, identifier(source)))
	if rest, negative := strings.CutPrefix(source, "-"); negative && c.Want == "" {
		c.Fallback = "Minus" + strings.TrimPrefix(identifier(rest), "_")
	}
	return c
}
