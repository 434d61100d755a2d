package program

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
)

// call returns the result of the call whose parentheses are at a cursor. named is the word before them.
func (f *file) call(callee value, named *node, parentheses cursor, isNew bool) value {
	arguments := parentheses.node()
	switch {
	case callee.sort == foreign:
		f.disown(arguments)
		return callee
	case callee.sort != symbol && isNew:
		return value{sort: opaque}
	case callee.sort != symbol:
		// Such as pulumi.output(x), or a function of the program's that checks an error.
		if v := f.valueOf(whole(arguments)); v.sort == instance && !slices.ContainsFunc(arguments.inner, func(n *node) bool { return n.cursor().is(",") }) {
			return v.guessedIf(callee.sort != opaque)
		}
		return value{}
	}
	d := callee.declarations[0]
	isClass := d.Kind != api.Function && d.Kind != api.Method
	switch {
	case callee.isBuilder, d.Name == "builder":
		if d.Name == "builder" {
			d = d.Parent
		}
		v := f.build(f.catalog.shapesOfClass(d), named, callee.isGuess)
		if v.given != nil {
			v.isBuilder, v.given.isOpen = true, len(arguments.inner) > 0
		}
		return v
	case isClass && (d.Slot != api.ResourceSlot || reach.AsResource(d.Definition) == nil):
		for _, constructor := range f.catalog.children(d, isConstructor) {
			for _, h := range f.harms.byPath[constructor.Path()] {
				f.report(h, named, false)
			}
		}
		v := f.build(f.catalog.shapesOfClass(d), named, callee.isGuess)
		if v.given != nil {
			f.fill(v, arguments)
		}
		return v
	case isClass:
		callee.declarations = f.catalog.children(d, isConstructor)
	case d.Property != nil:
		return instanceOf(shapesOf(d.Property.Type, pair.Output), callee.isGuess) // It is a getter of the config.
	case d.Role == api.Helper || reach.AsObject(d.Definition) != nil || d.Name == "isInstance":
		return f.valueOf(whole(arguments))
	}
	f.pass(callee, d, named, arguments)
	return instanceOf(resultOf(d.Definition), callee.isGuess)
}

func isConstructor(d *api.Declaration) bool { return d.Kind == api.Constructor }

// pass gives the arguments of a call to a constructor, a lookup, a function or a method.
func (f *file) pass(callee value, d *api.Declaration, named, arguments *node) {
	s := shape{d.Definition, pair.Input}
	if d.Slot == "get" || d.Slot == "exists" {
		s.side = pair.State
	}
	all := f.build([]shape{s}, named, callee.isGuess)
	all.given.isCall, f.claimed[arguments] = true, true
	positions := 0
	for item := range arguments.items() {
		name, argument := f.keyOf(item)
		var parameters []*api.Declaration
		for _, overload := range callee.declarations {
			for i, p := range overload.Parameters {
				if name == nil && i == positions && !p.KeywordOnly || name != nil && p.Name == name.text {
					parameters = append(parameters, p)
				}
			}
		}
		if item.is("**", "...", "*") {
			f.include(all, item.from(item.move(1)))
			continue
		} else if name == nil {
			name = item.node()
			positions++
		}
		if i := slices.IndexFunc(parameters, func(p *api.Declaration) bool { return p.Property != nil }); i >= 0 {
			f.set(s, parameters[i].Property, all.given, name, argument, callee.isGuess)
		} else if slices.ContainsFunc(parameters, func(p *api.Declaration) bool { return p.Name == "args" || p.Name == "state" }) {
			f.include(all, argument)
		} else if positions > 0 && name == item.node() {
			f.disown(argument.node())
		}
	}
	f.called(d, named, positions, all.given, callee.isGuess)
}

// disown says that no literal in a group is an argument of the SDK's.
func (f *file) disown(g *node) {
	if g.kind != group || g.cursor().move(-1).is("=>", "->") {
		return
	}
	f.claimed[g] = true
	for _, n := range g.inner {
		f.disown(n)
	}
}
