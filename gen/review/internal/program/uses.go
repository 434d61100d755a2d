package program

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/find"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// Each of these functions is told of one way to use the SDK, and reports the hits that it meets.

// hitsOn returns those on a declaration. One that is implied, such as an overload, has those of its namesakes.
func (a *analysis) hitsOn(d *api.Declaration) (hits []hit) {
	if d.Role != api.Implied {
		return slices.DeleteFunc(slices.Clone(a.harms.byPath[d.Path()]), func(h hit) bool { return h.Old != nil && h.Old.Definition != d.Definition })
	}
	for _, other := range a.catalog.declarations(d.Definition) {
		if other.Name == d.Name && other.Role != api.Implied {
			hits = append(hits, a.hitsOn(other)...)
		}
	}
	return hits
}

// mention is for a name of the SDK's. It returns the value that the name gives.
func (f *file) mention(v value, at *node) value {
	for _, d := range v.declarations {
		if d.Role != api.Shared {
			f.use(d.Definition)
		}
		hits := f.hitsOn(d)
		if lost := f.harms.lost[d.Definition]; d.Value != nil && d.Parent.Kind == api.Module && lost.Finding != nil && lost.New == nil {
			hits = append(hits, hit{lost.Finding, find.Hit{Delta: api.Delta{Old: d}, Level: lost.Level}}) // Go's constants go with their type.
		}
		for _, h := range hits {
			switch {
			case h.Old == nil:
				// Only code that names the enum itself can match all of its values.
				if !at.cursor().move(1).is(".") && !f.covered[at] {
					f.report(h, at, false).Advice = "if every value is matched, add " + h.New.Name
				}
			case h.IsRenamed() && f.stillReaches(v.path, h):
			// A class that several functions share is lost only with the last of them.
			case h.isLoss() && (d.Role != api.Shared || h.IsRenamed()):
				f.report(h, at, !v.isGuess)
			case reach.AsEnum(d.Definition) != nil:
				f.report(h, at, false)
			}
		}
		if d.Property != nil {
			f.read(shape{d.Definition, pair.Output}, d.Property, at, v.isGuess)
			if d.Kind != api.Function {
				return instanceOf(shapesOf(d.Property.Type, pair.Output), v.isGuess)
			}
		}
	}
	return v
}

// stillReaches reports whether a name that has moved is still in the module that a program takes it from, as that of a file may be.
func (a *analysis) stillReaches(module string, h hit) bool {
	return slices.ContainsFunc(a.next().symbols(module, h.Old.Name), func(d *api.Declaration) bool { return d.Definition == h.New.Definition && d.Slot == h.New.Slot })
}

// use records a definition that the program names, with all that it reaches.
func (a *analysis) use(def *schema.Definition) {
	if def == &def.Package.Config.Definition {
		a.used[def] = true
	} else if !a.used[def] {
		a.used.Add(def)
	}
}

// called is for a call of a constructor, a lookup, a function or a method, with some arguments by position.
func (f *file) called(d *api.Declaration, at *node, positions int, g *given, isGuess bool) {
	if reach.AsResource(d.Definition) != nil && g.side == pair.Input {
		for _, h := range f.harms.ifCreated[d.Definition] {
			f.report(h, at, false)
		}
	}
	for _, h := range f.hitsOn(d) {
		// What only may break is a parameter that moved, or a result that is spelled otherwise.
		moves := h.New != nil && h.Old.Position != h.New.Position
		if !h.isLoss() && (h.Level == harm.Breaks || h.IsRetyped() || positions > 0 && (!moves || f.indents || positions >= h.Old.Position)) {
			f.report(h, at, !isGuess && h.Level == harm.Breaks && moves && f.isNominal)
		}
	}
}

// read is for the reading of a property.
func (f *file) read(s shape, p *schema.Property, at *node, isGuess bool) {
	for _, h := range f.harms.on(s, p) {
		if h.isLoss() {
			f.report(h, at, !isGuess)
		} else if h.Old == nil || !h.isOptionality() || !f.takesAnything(at) {
			f.report(h, at, false)
		}
	}
}

// takesAnything reports whether what is read at a node is used in a way to which its absence makes no difference.
func (f *file) takesAnything(at *node) bool {
	start, next := at.cursor(), at.cursor().move(1)
	if next.is("(") && len(next.node().inner) == 0 {
		next = next.move(1)
	}
	if next.kind() != 0 && !next.is(",", ";") && !next.node().startsLine || next.is(".") {
		return f.hasRegexps && next.is("?.", "!", "??")
	}
	for start.move(-1).is(".") && start.move(-2).kind() == word {
		start = start.move(-2)
	}
	// It is an output of the stack, or it is printed.
	isExport := start.move(-1).is("=") && (start.move(-4).is("export") || start.move(-2).is("[") && f.typeFirst || start.move(-4).is("exports"))
	return isExport || start.index == 0 && at.parent.text == inString || start.move(-1).is(",") && at.parent.cursor().move(-1).is("export", "Export")
}

// set is for a value that a program gives to a property. g may be nil.
func (f *file) set(s shape, p *schema.Property, g *given, at *node, given span, isGuess bool) {
	if g != nil {
		g.names[p.Name] = true
	}
	for _, h := range f.harms.on(s, p) {
		if h.isLoss() {
			f.report(h, at, !isGuess)
		} else if h.Old == nil {
			f.report(h, at, false)
		} else if fit := f.fit(h, given); fit != fits {
			f.report(h, at, fit == misfits && !isGuess)
		}
	}
	f.expectType(given, p.Type, isGuess, 0)
}

// gaveLiteral is for a string or a number that may be a value of an enum.
func (f *file) gaveLiteral(n *node, t *schema.Type, isGuess bool) {
	t.Leaves(func(leaf *schema.Type) {
		for _, h := range f.harms.byValue[enumValue{leaf.Definition(), n.text}] {
			isStrict := t.Kind == schema.KindEnum && f.hasRegexps
			if isStrict {
				h.Level = harm.Breaks
			}
			if h.Level != harm.None {
				f.report(h, n, isStrict && !isGuess)
			}
		}
	})
}

// checkGiven is for an object or a call, once all that it is given is known.
func (a *analysis) checkGiven(g *given) {
	// The arguments of a resource or a function are missed at its call.
	if g.isPart || g.side == pair.State || g.object() == nil && !g.isCall {
		return
	}
	for _, h := range a.harms.ifLacking[g.def] {
		has, isOpen := g.has(h.Property)
		if has {
			continue
		}
		spelled := a.newName(h, h.Property)
		if has, _ = g.has(spelled); has {
			continue
		}
		isNeeded := h.New != nil || h.Is(rules.RequiredInputAdded, rules.InputBecameRequired)
		site := g.file.report(h, g.at, h.New != nil && h.Level == harm.Breaks && !g.isGuess && (!isOpen || h.Is(rules.RequiredInputAdded) && !a.takesDicts))
		if site.IsDeployed = site.IsDeployed && !isNeeded; site.Advice == "" && isNeeded {
			site.Advice = "give " + spelled + " a value"
		} else if site.Advice == "" && !h.Is(rules.ConstantChanged) {
			site.Advice = fmt.Sprintf("set %s, to keep what is sent now", spelled)
		}
	}
}

// checkImport is for an import of the SDK, or of one of its modules or files.
func (f *file) checkImport(i imported) {
	path := plainPath(i.path)
	if i.member != nil && f.valueOfImport(i).sort == namespace {
		path += "." + i.member.text
	}
	module, ok := f.catalog.inside(path)
	if !ok {
		return
	}
	f.namedPackage(module, i.at)
	defs := f.catalog.byModule[module]
	if len(f.harms.lost) == 0 || module == "" {
		return
	} else if f.next().byModule[module] != nil {
		// Something else may have taken the name of a file.
		for _, h := range f.harms.files[module] {
			if i.member == nil || f.next().symbols(module, i.member.text) == nil {
				f.report(h, i.at, false)
			}
		}
		return
	}
	// A module is gone with its last member. Any that the program uses says best where to.
	isLost := func(def *schema.Definition) bool { return f.harms.lost[def].Finding != nil }
	chosen := slices.IndexFunc(defs, func(def *schema.Definition) bool { return isLost(def) && f.used[def] })
	if chosen < 0 {
		chosen = slices.IndexFunc(defs, isLost)
	}
	if chosen >= 0 {
		h := f.harms.lost[defs[chosen]]
		h.Level = harm.Breaks
		f.report(h, i.at, true)
	}
}

// namedPackage is for the whole path of one of the SDK's modules.
func (f *file) namedPackage(module string, at *node) {
	f.isImported = true
	for _, h := range f.harms.imports {
		if folder, isPart := strings.CutPrefix(h.Old.Slot, "package "); !isPart {
			f.report(h, at, h.IsRenamed()).Advice = "import " + h.New.Name + " for " + h.Old.Name
		} else if plainPath(folder) == module {
			f.report(h, at, false)
		}
	}
}
