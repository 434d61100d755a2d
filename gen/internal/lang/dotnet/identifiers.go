package dotnet

import (
	"strings"
	"unicode/utf8"

	"github.com/iancoleman/strcase"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

func newScope(problems *schema.Diagnostics) names.Scope {
	return names.Scope{Language: languageTitle, Style: strcase.ToCamel, Problems: problems}
}

// identifier returns a name as C# code has to spell it, which for a keyword is after an "@".
// It returns "" if the name is no identifier.
func identifier(name string) string {
	name = strings.TrimPrefix(name, "@")
	first, _ := utf8.DecodeRuneInString(name)
	if !startsIdentifier(first) || byteset.NotInWord.In(name) && strings.ContainsFunc(name, func(r rune) bool { return !continuesIdentifier(r) }) {
		return ""
	}
	if isKeyword(name) {
		return "@" + name
	}
	return name
}

// The compiler reads UTF-16 units, so it takes no letter from beyond the basic plane.
const basicPlane = 0xFFFF

func startsIdentifier(r rune) bool { return r <= basicPlane && names.Starts(r) }

// continuesIdentifier leaves out the formatting characters, which C# allows but ignores when it compares names.
func continuesIdentifier(r rune) bool { return r <= basicPlane && names.Continues(r) }

func isKeyword(name string) bool {
	switch name {
	case "abstract", "as", "base", "bool", "break", "byte", "case", "catch", "char", "checked", "class", "const", "continue",
		"decimal", "default", "delegate", "do", "double", "else", "enum", "event", "explicit", "extern", "false", "finally",
		"fixed", "float", "for", "foreach", "goto", "if", "implicit", "in", "int", "interface", "internal", "is", "lock",
		"long", "namespace", "new", "null", "object", "operator", "out", "override", "params", "private", "protected",
		"public", "readonly", "ref", "return", "sbyte", "sealed", "short", "sizeof", "stackalloc", "static", "string",
		"struct", "switch", "this", "throw", "true", "try", "typeof", "uint", "ulong", "unchecked", "unsafe", "ushort",
		"using", "virtual", "void", "volatile", "while", "__arglist", "__makeref", "__reftype", "__refvalue":
		return true
	}
	return false
}

// hidesObjectMember reports the names that every type inherits. A member may have one, if it is declared "new".
func hidesObjectMember(name string) bool {
	switch name {
	case "Equals", "GetHashCode", "GetType", "MemberwiseClone", "ReferenceEquals", "ToString":
		return true
	}
	return false
}

// propertyName returns what Pulumi's generator calls a property that the schema does not rename. It may be no identifier.
func propertyName(wire string) string { return names.UpperFirst(cgstrings.Unhyphenate(wire)) }

// joinWords drops what an identifier cannot hold, and starts a word after it: "$ref" is "Ref".
// It returns "" if the result is still no identifier.
func joinWords(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !continuesIdentifier(r) })
	for i, word := range words {
		words[i] = names.UpperFirst(word)
	}
	return identifier(strings.Join(words, ""))
}

// claim asks for the name stem+suffix. If that is taken, the word goes between the two.
// If it is no identifier, it loses the characters that make it so.
func claim(stem, word, suffix, source string, pos schema.Pos) names.Claim {
	c := names.Claim{Want: identifier(stem + suffix), Source: source, Pos: pos}
	if c.Want != "" {
		c.Fallback = strings.TrimPrefix(stem, "@") + word + suffix
	} else if joined := joinWords(stem); joined != "" {
		c.Fallback = joined + suffix
	} else if suffix != "" {
		c.Fallback = strcase.ToCamel(names.Words(source)) + suffix
	}
	return c
}

// privateName takes a name that no public member of a class has.
func privateName(scope *names.Scope, name string) string {
	for !scope.Free(name) || isKeyword(name) {
		name += "_"
	}
	scope.Take(name, schema.Pos{})
	return name
}
