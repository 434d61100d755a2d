package api

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/schema"
)

// A Judge knows what one language's programs survive. Each method judges one aspect of a delta
// for a program that uses the symbol, and gives None if the SDK does not show that aspect.
type Judge interface {
	// Optionality judges a member that became optional, or else required.
	Optionality(d Delta, optional bool) harm.Level
	// Type judges a member or a result whose type in the schema changed.
	Type(d Delta, before, after *schema.Type) harm.Level
	// Position judges a parameter that moved, or a function whose options did.
	Position(d Delta) harm.Level
	// NewResult judges a function that returns something, where it returned nothing.
	NewResult() harm.Level
	// Values judges an enum that gained a value, and one whose member has another.
	Values() (added, changed harm.Level)
}

// The next interfaces are for what only some languages have. A [Judge] implements those that it needs.

// An Adviser has words for release notes.
type Adviser interface {
	// Advise says in a sentence what to change in a program that a delta harms, or returns "" if the
	// old and the new declaration say it all. The sentence holds none of a schema's text.
	Advise(d Delta) string
}

// A Speller knows more about a language's spelling of types than [Delta.Spelling] does, and takes its place.
type Speller interface {
	Respelling(d Delta) harm.Level
}

// A Variants is the judge of a language that declares an object type several times, for its different uses.
type Variants interface {
	// IsDirect reports a symbol that a program meets only in the direct form of a function, where it both sets and reads it.
	IsDirect(s *Symbol) bool
	// IsForOptional reports a declaration that exists only while some property of the type is optional.
	IsForOptional(s *Symbol) bool
}

// A Lenient is the judge of a language in which a program can give an object without its class, as a dict.
type Lenient interface{ TakesDicts() }

// IsImport reports whether the symbol is the package itself, as programs import it. Its slot is "package".
func (d Delta) IsImport() bool { return d.Symbol().Slot == "package" }

// AppliesDefaults reports whether the symbol is a helper that fills in an object's defaults. Its slot ends in "-defaults".
func (d Delta) AppliesDefaults() bool { return strings.HasSuffix(d.Symbol().Slot, "-defaults") }

// IsSet reports whether a program gives the symbol its value.
func (d Delta) IsSet() bool {
	return d.Symbol().Role == Input || d.Symbol().Role == State
}

// IsRetyped reports whether the language spells the symbol's type differently.
func (d Delta) IsRetyped() bool { return d.Old != nil && d.New != nil && d.Old.Type != d.New.Type }

// Loss judges a symbol that is gone or renamed.
func (d Delta) Loss() harm.Level {
	if d.Old.Role == Helper || d.Old.Role == Shared {
		return harm.MayBreak
	}
	return harm.Breaks
}

// Spelling judges a type that is spelled differently though the schema's is the same, by the names in it.
func (d Delta) Spelling() harm.Level {
	words := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '*' })
	}
	lacks := func(have, want string) bool {
		list := words(have)
		return slices.ContainsFunc(words(want), func(word string) bool { return !slices.Contains(list, word) })
	}
	if d.IsSet() {
		return harm.Breaks.If(lacks(d.New.Type, d.Old.Type))
	}
	return harm.Breaks.If(lacks(d.Old.Type, d.New.Type))
}

// Unions is part of a [Judge], for a language whose types have unions, in which a wider one takes a narrower.
type Unions struct {
	Types fit.Types
	View  fit.View
}

// OptionalityWith is [Judge.Optionality], given the level for an output that can now be missing.
func (Unions) OptionalityWith(d Delta, optional bool, absent harm.Level) harm.Level {
	switch {
	case d.Old.Optional == d.New.Optional:
		return harm.None
	case !d.IsSet():
		return absent.If(optional)
	case optional:
		return harm.MayBreak
	default:
		return harm.Breaks
	}
}

// Type is [Judge.Type].
func (u Unions) Type(d Delta, before, after *schema.Type) harm.Level {
	switch {
	case !d.IsRetyped():
		return harm.None
	case !d.IsSet():
		return u.Types.Reading(u.View, before, after)
	}
	// An input that takes more is harmless to set, but code that takes the arguments apart now meets more.
	wider := u.Types.Setting(u.View, after, before) != harm.None
	return max(u.Types.Setting(u.View, before, after), harm.MayBreak.If(wider))
}

// NewResult is [Judge.NewResult]. A call may ignore its result.
func (Unions) NewResult() harm.Level { return harm.None }
