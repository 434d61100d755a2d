package nodejs

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

func newScope(style func(string) string, reserved func(string) bool, problems *schema.Diagnostics) names.Scope {
	return names.Scope{Language: languageTitle, Style: style, Reserved: reserved, Problems: problems}
}

// isKeyword reports the words that Pulumi's generator puts an underscore before in a module's name.
func isKeyword(name string) bool {
	switch name {
	case "await", "break", "case", "catch", "class", "const", "continue", "debugger", "default", "delete", "do",
		"else", "enum", "export", "extends", "false", "finally", "for", "function", "if", "implements", "import",
		"in", "instanceof", "interface", "new", "null", "package", "private", "protected", "public", "return",
		"super", "switch", "this", "throw", "true", "try", "typeof", "var", "void", "while", "with", "yield":
		return true
	}
	return false
}

// cannotBind reports the names that a generated file cannot give to a function, a constant or a
// parameter: strict mode forbids them, or the file's own code needs them.
func cannotBind(name string) bool {
	switch name {
	case "let", "static", "eval", "arguments", "undefined", "globalThis",
		"require", "exports", "__esModule", "__proto__", "pulumi", "utilities":
		return true
	}
	return isKeyword(name)
}

// isInherited reports the names that every JavaScript object seems to have.
func isInherited(name string) bool {
	switch name {
	case "constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf",
		"__defineGetter__", "__defineSetter__", "__lookupGetter__", "__lookupSetter__":
		return true
	}
	return false
}

func startsIdentifier(r rune) bool { return r == '$' || names.Starts(r) && isPortable(r) }

func continuesIdentifier(r rune) bool { return r == '$' || names.Continues(r) && isPortable(r) }

// isPortable leaves out what lies past U+FFFF, which TypeScript takes in no name when a project's target is ES5.
func isPortable(r rune) bool {
	return r < utf8.RuneSelf || r <= 0xFFFF && !unicode.Is(unicode.Pattern_Syntax, r)
}

func isIdentifier(name string) bool {
	for i, r := range name {
		if !continuesIdentifier(r) || i == 0 && !startsIdentifier(r) {
			return false
		}
	}
	return name != ""
}

// ifIdentifier returns name if it is an identifier, and "" if not.
func ifIdentifier(name string) string {
	if isIdentifier(name) {
		return name
	}
	return ""
}

// underscored makes an identifier as Pulumi's generator does for modules and enum members.
func underscored(name string) string {
	name = strings.Map(func(r rune) rune {
		if continuesIdentifier(r) {
			return r
		}
		return '_'
	}, name)
	if name != "" && (!isIdentifier(name) || isKeyword(name)) {
		return "_" + name
	}
	return name
}

// joined drops what an identifier cannot hold, and starts a new word there: "max-age" is "maxAge".
// It returns "" if that leaves no identifier.
func joined(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !continuesIdentifier(r) })
	for i := 1; i < len(words); i++ {
		words[i] = names.UpperFirst(words[i])
	}
	return ifIdentifier(strings.Join(words, ""))
}

// typeName returns the name that Pulumi's generator gives to a class, an interface or an enum.
func typeName(def *schema.Definition) string {
	return names.UpperFirst(cgstrings.Unhyphenate(def.Name))
}

// claim asks for Pulumi's name. If that is an identifier but is taken, the next best has the given
// ending; if it is none, the next best is its words joined.
func claim(want, ending string, pos schema.Pos) names.Claim {
	if isIdentifier(want) {
		return names.Claim{Want: want, Fallback: want, Ending: ending, Source: want, Pos: pos}
	}
	return names.Claim{Fallback: joined(want), Source: want, Pos: pos}
}

// typeClaim is claim for a name that starts in upper case, which keeps it apart from import aliases.
func typeClaim(want, ending string, pos schema.Pos) names.Claim {
	c := claim(want, ending, pos)
	if c.Want == "" {
		c.Fallback = names.UpperFirst(c.Fallback)
	}
	return c
}
