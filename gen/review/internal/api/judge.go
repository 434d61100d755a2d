package api

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/gen/review/internal/fit"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// A Judge knows what one language's programs survive. Each method judges one aspect of a delta
// for a program that uses the symbol, and gives None if the SDK does not show that aspect.
type Judge interface {
	// Optionality judges a member that became optional, or else required.
	Optionality(d Delta, optional bool) rules.Level
	// Type judges a member or a result whose type in the schema changed.
	Type(d Delta, before, after *schema.Type) rules.Level
	// Position judges a parameter that moved, or a function whose options did.
	Position(d Delta) rules.Level
	// NewResult judges a function that returns something, where it returned nothing.
	NewResult() rules.Level
	// Values judges an enum that gained a value, and one whose member has another.
	Values() (added, changed rules.Level)
}

// NewJudge returns the judge of "nodejs", "python" or "go".
func NewJudge(language string, types fit.Types) Judge {
	switch language {
	case "nodejs":
		return typeScript{checked{types, fit.TypeScript}}
	case "python":
		return python{checked{types, fit.Python}}
	default:
		return golang{types}
	}
}

// IsSet reports whether a program gives the symbol its value.
func (d Delta) IsSet() bool {
	return d.Symbol().Role == backend.Input || d.Symbol().Role == backend.State
}

// IsRetyped reports whether the language spells the symbol's type differently.
func (d Delta) IsRetyped() bool { return d.Old != nil && d.New != nil && d.Old.Type != d.New.Type }

// Loss judges a symbol that is gone or renamed.
func (d Delta) Loss() rules.Level {
	if d.Old.Role == backend.Helper {
		return rules.MayBreak
	}
	return rules.Breaks
}

// Spelling judges a type that is spelled differently though the schema's is the same, by the names in it.
func (d Delta) Spelling() rules.Level {
	words := func(text string) []string {
		text = strings.ReplaceAll(text, "pulumi.InputType", "") // It stands for dicts, which have symbols of their own.
		return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '*' })
	}
	lacks := func(have, want string) bool {
		list := words(have)
		return slices.ContainsFunc(words(want), func(word string) bool { return !slices.Contains(list, word) })
	}
	if d.IsSet() {
		return rules.Breaks.If(lacks(d.New.Type, d.Old.Type))
	}
	return rules.Breaks.If(lacks(d.Old.Type, d.New.Type))
}

// checked is what TypeScript and Python share: types with unions, in which a wider one takes a narrower.
type checked struct {
	types fit.Types
	view  fit.View
}

// optionality gives absent for an output that can now be missing.
func (checked) optionality(d Delta, optional bool, absent rules.Level) rules.Level {
	switch {
	case d.Old.Optional == d.New.Optional:
		return rules.None
	case !d.IsSet():
		return absent.If(optional)
	case optional:
		return rules.MayBreak
	default:
		return rules.Breaks
	}
}

func (c checked) Type(d Delta, before, after *schema.Type) rules.Level {
	switch {
	case !d.IsRetyped():
		return rules.None
	case !d.IsSet():
		return c.types.Reading(c.view, before, after)
	}
	// An input that takes more is harmless to set, but code that takes the arguments apart now meets more.
	wider := c.types.Setting(c.view, after, before) != rules.None
	return max(c.types.Setting(c.view, before, after), rules.MayBreak.If(wider))
}

func (checked) NewResult() rules.Level { return rules.None }

type typeScript struct{ checked }

func (ts typeScript) Optionality(d Delta, optional bool) rules.Level {
	return ts.optionality(d, optional, rules.Breaks)
}

func (typeScript) Position(d Delta) rules.Level {
	if d.IsDeclaration() {
		return rules.MayBreak // Only a call that passes options notices.
	}
	return rules.Breaks
}

func (typeScript) Values() (added, changed rules.Level) { return rules.MayBreak, rules.MayBreak }

type python struct{ checked }

func (py python) Optionality(d Delta, optional bool) rules.Level {
	return py.optionality(d, optional, rules.MayBreak)
}

// Position takes it that opts is passed by keyword, as it is in all of Pulumi's examples.
func (python) Position(d Delta) rules.Level {
	return rules.MayBreak.If(!d.IsDeclaration() && d.Old.Position > 0)
}

func (python) Values() (added, changed rules.Level) { return rules.MayBreak, rules.None }

type golang struct{ types fit.Types }

func (golang) Optionality(d Delta, optional bool) rules.Level {
	switch {
	case d.IsSet() && d.Old.Optional && !d.New.Optional:
		return rules.Breaks
	case !d.IsRetyped():
		return rules.None
	case strings.HasPrefix(d.Old.Type, "*") != strings.HasPrefix(d.New.Type, "*"), !d.IsSet() && optional:
		return rules.Breaks
	default:
		// pulumi.String is both a StringInput and a StringPtrInput, and so is a StringOutput.
		return rules.MayBreak
	}
}

func (g golang) Type(d Delta, before, after *schema.Type) rules.Level {
	if !d.IsRetyped() {
		return rules.None
	}
	survives := false
	if d.IsSet() {
		// An Input is an interface, which an enum meets as its primitive type does.
		isInterface := strings.HasSuffix(d.Old.Type, "Input") && strings.HasSuffix(d.New.Type, "Input")
		survives = d.New.Type == "interface{}" || d.New.Type == "any" || isInterface &&
			(d.New.Type == "pulumi.Input" || before.Kind == schema.KindEnum && takesKind(after, before.Enum.Kind))
	} else {
		// Another struct with the same fields is read in the same way.
		for before.Kind == after.Kind && (before.Kind == schema.KindArray || before.Kind == schema.KindMap) {
			before, after = before.Elem, after.Elem
		}
		survives = before.Object != nil && after.Object != nil && g.types.Reading(fit.TypeScript, before, after) == rules.None
	}
	if survives {
		return rules.MayBreak
	}
	return rules.Breaks
}

func takesKind(t *schema.Type, kind schema.Kind) bool {
	if t.Kind == schema.KindUnion {
		return slices.ContainsFunc(t.Union.Members, func(member *schema.Type) bool { return member.Kind == kind })
	}
	return t.Kind == kind
}

func (golang) Position(Delta) rules.Level           { return rules.Breaks }
func (golang) NewResult() rules.Level               { return rules.Breaks }
func (golang) Values() (added, changed rules.Level) { return rules.None, rules.None }
