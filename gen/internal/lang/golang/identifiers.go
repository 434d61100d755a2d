package golang

import (
	"go/token"
	"strconv"
	"strings"
	"unicode"

	"github.com/iancoleman/strcase"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

// title returns Pulumi's Go spelling of a name, which need not be an identifier.
func title(name string) string {
	if isWord(name) {
		return names.UpperFirst(name)
	}
	return cgstrings.Unhyphenate(names.UpperFirst(strings.TrimLeft(name, "$")))
}

func isCamelCase(name string) bool {
	return name != "" && 'a' <= name[0] && name[0] <= 'z' && isWord(name)
}

func isTitleCase(name string) bool {
	return name != "" && 'A' <= name[0] && name[0] <= 'Z' && isWord(name)
}

func isWord(name string) bool { return !byteset.NotInWord.In(name) }

// usable returns name if programs can use it, and "" otherwise.
func usable(name string) string {
	if isTitleCase(name) || token.IsIdentifier(name) && token.IsExported(name) {
		return name
	}
	return ""
}

func inventedName(source string) string { return strcase.ToCamel(names.Words(source)) }

// exportedName returns Pulumi's name where it works, and an invented one where it does not.
func exportedName(source string) string {
	if name := usable(title(source)); name != "" {
		return name
	}
	return inventedName(source)
}

// typeTitle is title for a type, whose name may have the "Resource/method" form.
func typeTitle(name string) string {
	if resource, rest, ok := strings.Cut(name, "/"); ok {
		name = resource + title(rest)
	}
	return title(name)
}

func isIdentifierPart(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func lettersAndDigits(s string) string {
	return strings.Map(func(r rune) rune {
		if isIdentifierPart(r) {
			return r
		}
		return -1
	}, s)
}

// underscored makes an identifier of any text but "", as Pulumi does for parameters and enum values.
func underscored(s string) string {
	s = strings.Map(func(r rune) rune {
		if isIdentifierPart(r) {
			return r
		}
		return '_'
	}, s)
	if !token.IsIdentifier(s) {
		return "_" + s
	}
	return s
}

// constantName returns Pulumi's name for a value of an enum, or "" if it has none.
func constantName(enum, value string) string {
	if word, ok := names.ShortValues[value]; ok {
		return enum + word
	}
	if value == "" || value[0] == '&' || len(value) == 1 && !isWord(value) {
		return ""
	}
	if value[0] == '$' {
		value = title(value)
	} else {
		value = cgstrings.ModifyStringAroundDelimeter(names.UpperFirst(value), "-", func(rest string) string {
			return "_" + names.UpperFirst(rest)
		})
	}
	if value = names.SingleUnderscores(underscored(value)); strings.IndexByte(value, '_') > 0 {
		return enum + "_" + value
	}
	return enum + value
}

// quote is the one way in which a schema's text becomes a Go string.
func quote(text string) string { return `"` + escape(text) + `"` }

// escape returns what stands between the quotes.
func escape(text string) string {
	if !byteset.NotLiteral.In(text) {
		return text
	}
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}

func literal(value any) string        { return printer.Quoter(quote).Literal(value) }
func quoteList(texts []string) string { return printer.Quoter(quote).List(texts) }
