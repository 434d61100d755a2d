package api

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/schema"
)

// A Judge knows what one language's programs survive. Each method judges one aspect of a delta
// for a program that uses the declaration, and gives None if the SDK does not show that aspect.
type Judge interface {
	// Optionality judges a member that became optional, or else required.
	Optionality(d Delta, optional bool) harm.Level
	// Type judges a member or a result whose type in the schema changed.
	Type(d Delta, before, after *schema.Type) harm.Level
	// Respelling judges a type that is spelled differently though the schema's is the same. [Delta.Spelling] serves most languages.
	Respelling(d Delta) harm.Level
	// Position judges a parameter that moved, or a function whose options did.
	Position(d Delta) harm.Level
	// NewResult judges a function that returns something, where it returned nothing.
	NewResult() harm.Level
	// Values judges an enum that gained a value, and one whose member has another.
	Values() (added, changed harm.Level)
	// Advise says in a sentence for release notes what to change in a program that a delta harms, or returns ""
	// if the old and the new declaration say it all. The sentence holds none of a schema's text.
	Advise(d Delta) string
}

// The next interfaces are for what only some languages have. A [Judge] implements those that it needs.

// A Variants is the judge of a language that declares an object type several times, for its different uses.
type Variants interface {
	// IsDirect reports a declaration that a program meets only in the direct form of a function, where it both sets and reads it.
	IsDirect(s *Declaration) bool
	// IsForOptional reports a declaration that exists only while some property of the type is optional.
	IsForOptional(s *Declaration) bool
}

// A Lenient is the judge of a language in which a program can give an object without its class, as a dict.
type Lenient interface{ TakesDicts() }

// IsImport reports whether the declaration is the package itself, as programs import it.
func (d Delta) IsImport() bool { return d.Either().Kind == Package }

// AppliesDefaults reports whether the declaration is a helper that fills in an object's defaults. Its slot ends in "-defaults".
func (d Delta) AppliesDefaults() bool { return strings.HasSuffix(d.Either().Slot, "-defaults") }

// IsSet reports whether a program gives the declaration its value.
func (d Delta) IsSet() bool {
	return d.Either().Role == Input || d.Either().Role == State
}

// IsRetyped reports whether the language spells the declaration's type differently.
func (d Delta) IsRetyped() bool { return d.Old != nil && d.New != nil && !d.Old.Type.Equal(d.New.Type) }

// Loss judges a declaration that is gone or renamed.
func (d Delta) Loss() harm.Level {
	if d.Old.Role == Helper || d.Old.Role == Shared {
		return harm.MayBreak
	}
	return harm.Breaks
}

// Spelling judges a type that is spelled differently though the schema's is the same, by its parts: an input
// has to take all that it took, and an output must give nothing new. Parts with the names in overlooked do not count.
func (d Delta) Spelling(overlooked ...string) harm.Level {
	have, want := d.Old.Type, d.New.Type
	if d.IsSet() {
		have, want = want, have
	}
	type part struct {
		name      string
		isPointer bool
	}
	has := map[part]bool{{}: true}
	for _, t := range have.Parts() {
		has[part{t.Name, t.Kind == PointerType}] = true
	}
	return harm.Breaks.If(slices.ContainsFunc(want.Parts(), func(t *Type) bool {
		return !has[part{t.Name, t.Kind == PointerType}] && !slices.Contains(overlooked, t.Name)
	}))
}

// Unions is part of a [Judge], for a language whose types have unions, in which a wider one takes a narrower.
type Unions struct {
	Types fit.Types
	View  fit.View
}

// OptionalityWith is [Judge.Optionality], given the level for an output that can now be missing.
func (Unions) OptionalityWith(d Delta, optional bool, absent harm.Level) harm.Level {
	switch {
	case d.Old.Omissible == d.New.Omissible:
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

// AdviseWith is [Judge.Advise], given the advice for arguments that moved and for an output that can now be absent.
func (Unions) AdviseWith(d Delta, moved, absent string) string {
	switch {
	case d.Old == nil || d.New == nil:
		return ""
	case d.Old.Position != d.New.Position:
		return moved
	case !d.IsSet() && !d.Old.Omissible && d.New.Omissible:
		return absent
	default:
		return ""
	}
}
