package usage

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
)

// An sdk is the whole SDK of a package, in the program's language.
type sdk struct {
	*plan.SDK
	// name is what a program imports.
	name     string
	declared *api.List
}

func newSDK(req Request, language string) (*sdk, error) {
	opts := plan.Options(req.Options)
	opts.Languages, opts.Only = []string{language}, nil
	// An error in a member that is left out must not stop the rest. Generating reports those that matter.
	built, err := plan.BuildAnyway(plan.Side{Package: req.Package, Options: opts})
	if err != nil {
		return nil, err
	}
	s := &sdk{SDK: &built[0]}
	if s.Surface == nil {
		return nil, s.Warnings.Sorted()
	}
	s.declared = api.NewList(api.Complete, s.Surface.Declarer)
	s.name = s.ImportName()
	return s, nil
}

// A holder is a module, a file or a shared class: something that a program can import, and that exists only while it has a member.
type holder struct {
	// isAround says that a member of a module further inside will do.
	isAround bool
	path     string
}

// roots returns the members that some sources name. An import of a holder that
// is missing fails even where nothing of it is used, so each one that they name gets a member.
func (s *sdk) roots(w words) (roots []*schema.Definition) {
	kept := reach.Select(s.Package, []string{s.Package.Config.Token})
	keep := func(def *schema.Definition) {
		roots = append(roots, def)
		kept.Add(def)
	}
	var named []holder
	members := map[holder][]*schema.Definition{}
	for _, def := range reach.Members(s.Package) {
		isNamed, holders := s.match(def, w)
		if isNamed {
			keep(def)
		}
		for _, h := range holders {
			if members[h] == nil {
				named = append(named, h)
			}
			members[h] = append(members[h], def)
		}
	}
	if s.returnsAnything(kept) {
		for _, r := range s.Package.Resources {
			keep(&r.Definition)
		}
	}
	for _, isAround := range []bool{false, true} {
		for _, h := range named {
			if h.isAround == isAround && !slices.ContainsFunc(members[h], kept.Has) {
				keep(smallest(members[h]))
			}
		}
	}
	return roots
}

// returnsAnything reports whether a subset has a component with an untyped output. That may hold
// any of the package's resources, as that of a Helm chart does, and a program can use one without naming it.
func (s *sdk) returnsAnything(kept reach.Subset) bool {
	var outputs []*schema.Property
	for _, r := range s.Package.Resources {
		if r.IsComponent && !r.IsOverlay && kept.Has(&r.Definition) {
			outputs = append(outputs, r.Outputs...)
		}
	}
	isUntyped := func(p *schema.Property) bool { return reach.Innermost(p.Type).Kind == schema.KindAny }
	return len(outputs) > 0 && reach.NewFacts(s.Package).Search(isUntyped)(outputs)
}

// match reports whether some sources name a member, and returns those of its holders that they name.
func (s *sdk) match(def *schema.Definition, w words) (isNamed bool, holders []holder) {
	var hasName, hasModule bool
	hold := func(h holder) {
		if h.path != "" && !slices.Contains(holders, h) {
			holders = append(holders, h)
		}
	}
	enter := func(module string) {
		start, whole := w.spelled(module)
		if whole {
			hasModule = true
			hold(holder{path: strings.Join(start, ".")})
		}
		for i := range start {
			hold(holder{isAround: true, path: strings.Join(start[:i+1], ".")})
		}
	}
	for _, d := range s.declared.Declare(def) {
		switch {
		case d.Kind == api.Module:
			// A file. Variables often have its name, so only an import counts.
			if hasAll(w.imported, d.Name) {
				hold(holder{path: d.Name})
			}
			// In Node.js a module's path may be spelled differently from its name. A module's types share one file.
			if strings.HasPrefix(d.Name, "./types/") {
				enter(strings.TrimSuffix(d.Name, "/index"))
			} else if strings.HasPrefix(d.Name, "./") {
				enter(path.Dir(d.Name))
			}
		case d.Parent == nil:
		case d.Parent.Kind == api.Module:
			enter(d.Parent.Name)
			if isSpelled := hasAll(w.exact, d.Name); d.Role != api.Shared {
				hasName = hasName || isSpelled
			} else if isSpelled {
				hold(holder{path: d.Path()})
			}
		case d.Kind == api.Function && d.Parent.Role == api.Shared, d.Kind == api.Constant && s.Language.Name == "go":
			// Java's functions share a class, and in Go an enum's constants stand beside it.
			hasName = hasName || hasAll(w.exact, d.Name)
		}
	}
	return hasName && hasModule, holders
}

// smallest returns the member that reaches the fewest others. Types come last in a list of members, and one of them is usually alone.
func smallest(defs []*schema.Definition) (best *schema.Definition) {
	least := 0
	for _, def := range slices.Backward(defs) {
		reached := reach.Subset{}
		if reached.Add(def); best == nil || len(reached) < least {
			best, least = def, len(reached)
		}
		if least == 1 {
			break
		}
	}
	return best
}
