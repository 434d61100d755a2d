// Package fit says how well the values of one type fit another, to a type checker or on the wire.
package fit

import (
	"math"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/schema"
)

// A View is a way of looking at types.
type View uint8

// The views.
const (
	// Structural has one number type, and compares enums by their values and objects by their shapes, as TypeScript does.
	Structural View = iota
	// Nominal tells classes apart by name, as Python's checkers do. A program that only reads them runs whatever a checker says.
	Nominal
	// Wire sees what the provider and the state do: JSON.
	Wire
)

// Setting says how a program fares that gives a value of the old type where the new one is wanted.
func (ts Types) Setting(view View, before, after *schema.Type) harm.Level {
	return (&flow{Types: ts, view: view, setting: true}).into(before, after)
}

// Reading says how a program fares that expects the old type and gets the new one.
func (ts Types) Reading(view View, before, after *schema.Type) harm.Level {
	return (&flow{Types: ts, view: view}).into(after, before)
}

// A flow is values going from one type into another.
type flow struct {
	Types
	view View
	// setting says that the program makes the values. Otherwise it receives them.
	setting bool
	// objects holds None for a pair that is being compared, which ends cycles.
	objects map[[2]*schema.Object]harm.Level
	// unions holds the members of each union that values have gone into.
	unions map[*schema.Union]typeSet
}

func isAny(t *schema.Type) bool { return t.Kind == schema.KindAny || t.Kind == schema.KindJSON }

func (f *flow) into(from, to *schema.Type) harm.Level {
	switch {
	case isAny(to):
		// Code that was written for an untyped value can have done anything with it.
		return harm.MayBreak.If(!f.setting && !isAny(from) && f.view != Wire)
	case isAny(from):
		return f.partly()
	case from.Kind == schema.KindUnion:
		return f.fromUnion(from, to)
	case to.Kind == schema.KindUnion:
		return max(f.intoUnion(from, to.Union), f.plain(from, to))
	default:
		return max(f.single(from, to), f.plain(from, to))
	}
}

func (f *flow) plain(from, to *schema.Type) harm.Level {
	return harm.Breaks.If(f.setting && f.view != Wire && !from.Plain && to.Plain)
}

// partly is the level for a type of which only some values fit.
func (f *flow) partly() harm.Level {
	if f.setting && f.view != Wire {
		return harm.Breaks
	}
	return harm.MayBreak
}

// unchecked is the level for a read that a checker refuses, but that gives what it gave before.
func (f *flow) unchecked() harm.Level {
	if f.view == Structural {
		return harm.Breaks
	}
	return f.partly()
}

func (f *flow) fromUnion(from, to *schema.Type) harm.Level {
	best, worst := harm.Breaks, harm.None
	for _, member := range from.Union.Members {
		level := f.into(member, to)
		if best, worst = min(best, level), max(worst, level); best < harm.Breaks && worst == harm.Breaks {
			break
		}
	}
	if best < harm.Breaks {
		return min(worst, f.unchecked())
	}
	return worst
}

func (f *flow) intoUnion(from *schema.Type, to *schema.Union) harm.Level {
	members, known := f.unions[to]
	if !known {
		if f.unions == nil {
			f.unions = map[*schema.Union]typeSet{}
		}
		members = f.setOf(to.Members)
		f.unions[to] = members
	}
	if members.has(from, true) {
		return harm.None
	}
	best := harm.Breaks
	for _, member := range to.Members {
		if best = min(best, f.into(from, member)); best == harm.None {
			break
		}
	}
	return best
}

func (f *flow) single(from, to *schema.Type) harm.Level {
	a, b := from.Definition(), to.Definition()
	switch {
	case a != nil && b != nil && f.identify(from) == f.identify(to):
		return harm.None
	case primitive(from) != 0 && primitive(to) != 0:
		return f.primitives(from, to)
	case from.Kind == schema.KindObject && to.Kind == schema.KindObject:
		return f.object(from.Object, to.Object)
	case from.Kind == to.Kind && from.Kind.IsCollection():
		return f.into(from.Elem, to.Elem)
	case from.Kind == to.Kind && a == nil, from.Kind == schema.KindArchive && to.Kind == schema.KindAsset:
		return harm.None
	case f.view == Wire && isRecord(from) && isRecord(to):
		return harm.MayBreak
	default:
		return harm.Breaks
	}
}

func isRecord(t *schema.Type) bool { return t.Kind == schema.KindMap || t.Kind == schema.KindObject }

// primitive returns the kind of a primitive type, of an enum's values or of what a hand-written type stands for, and otherwise 0.
func primitive(t *schema.Type) schema.Kind {
	if kind := t.Underlying(); kind.IsPrimitive() {
		return kind
	}
	return 0
}

func (f *flow) primitives(from, to *schema.Type) harm.Level {
	level := harm.None
	switch a, b := primitive(from), primitive(to); {
	case a == schema.KindNumber && b == schema.KindInt:
		// A whole number still fits, and an enum may have no other.
		level = harm.MayBreak.If(f.view != Structural && (from.Enum == nil || !isWhole(from.Enum)))
	case a != b && (a != schema.KindInt || b != schema.KindNumber):
		return harm.Breaks
	}
	switch {
	case to.Enum == nil:
		return level
	case f.view == Nominal:
		return f.partly()
	case from.Enum == nil:
		// A literal that is among the enum's values still fits, and those were the valid ones all along.
		return max(level, harm.MayBreak.If(f.view == Structural))
	default:
		return max(level, f.partly().If(!hasValues(to.Enum, from.Enum)))
	}
}

func hasValues(e, of *schema.Enum) bool {
	values := map[any]bool{}
	for _, v := range e.Values {
		values[OnWire(v.Value)] = true
	}
	return !slices.ContainsFunc(of.Values, func(v *schema.EnumValue) bool { return !values[OnWire(v.Value)] })
}

func isWhole(e *schema.Enum) bool {
	return !slices.ContainsFunc(e.Values, func(v *schema.EnumValue) bool {
		n, _ := v.Value.(float64)
		return n != math.Trunc(n)
	})
}

// OnWire returns a constant, a default or an enum's value as the engine gets it, which has one type for all numbers.
func OnWire(value any) any {
	if n, ok := value.(int64); ok {
		return float64(n)
	}
	return value
}

// object compares two different object types by their properties.
func (f *flow) object(from, to *schema.Object) harm.Level {
	key := [2]*schema.Object{from, to}
	level, known := f.objects[key]
	if known {
		return level
	}
	if f.objects == nil {
		f.objects = map[[2]*schema.Object]harm.Level{}
	}
	f.objects[key] = harm.None

	level = f.partly().If(f.view == Nominal)
	given := map[string]*schema.Property{}
	for _, p := range from.Properties {
		given[p.Name] = p
	}
	for _, wanted := range to.Properties {
		level = max(level, f.property(given[wanted.Name], wanted))
		delete(given, wanted.Name)
	}
	level = max(level, f.partly().If(f.setting && len(given) > 0))
	f.objects[key] = level
	return level
}

func (f *flow) property(given, wanted *schema.Property) harm.Level {
	if given == nil {
		return harm.Breaks.If(wanted.Required || !f.setting)
	}
	level := f.into(given.Type, wanted.Type)
	switch {
	case wanted.Required && !given.Required && f.setting:
		return harm.Breaks
	case wanted.Required && !given.Required && f.view != Wire:
		return max(level, f.unchecked())
	case f.view == Structural && wanted.Const != nil && OnWire(given.Const) != OnWire(wanted.Const):
		return harm.Breaks
	case f.setting && f.view == Wire && (OnWire(given.Default) != OnWire(wanted.Default) ||
		OnWire(given.Const) != OnWire(wanted.Const) || f.Replaces(wanted) && !f.Replaces(given)):
		return max(level, harm.MayBreak)
	default:
		return level
	}
}

// Items returns what two types hold inside the lists and maps that they both have.
func Items(a, b *schema.Type) (_, _ *schema.Type) {
	for a.Kind == b.Kind && a.Kind.IsCollection() {
		a, b = a.Elem, b.Elem
	}
	return a, b
}
