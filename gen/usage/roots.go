package usage

import (
	"maps"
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
	name string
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
	whole := s.Declarations(&s.Package.Config.Definition, api.Essential)
	s.name = whole[slices.IndexFunc(whole, func(d *api.Declaration) bool { return d.Kind == api.Package })].Name
	return s, nil
}

// roots returns the members that some sources name. An import of a module fails if the module is
// missing, even where nothing of it is used, so a module that they name gets at least one member.
func (s *sdk) roots(w words) []*schema.Definition {
	var roots []*schema.Definition
	kept, inModule := reach.Select(s.Package, []string{s.Package.Config.Token}), map[string][]*schema.Definition{}
	for _, def := range reach.Members(s.Package) {
		named, modules := s.match(def, w)
		if named {
			roots = append(roots, def)
			kept.Add(def)
		}
		for _, module := range modules {
			inModule[module] = append(inModule[module], def)
		}
	}
	if s.returnsAnything(kept) {
		for _, r := range s.Package.Resources {
			roots = append(roots, &r.Definition)
			kept.Add(&r.Definition)
		}
	}
	for _, module := range slices.Sorted(maps.Keys(inModule)) {
		if !slices.ContainsFunc(inModule[module], kept.Has) {
			def := smallest(inModule[module])
			roots = append(roots, def)
			kept.Add(def)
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

// match reports whether some sources name a member, and returns those of its modules, or of the modules around them, that they name.
func (s *sdk) match(def *schema.Definition, w words) (named bool, modules []string) {
	var hasName, hasModule bool
	enter := func(module string) {
		start, whole := w.spelled(module)
		if hasModule = hasModule || whole; start != "" && !slices.Contains(modules, start) {
			modules = append(modules, start)
		}
	}
	for _, d := range s.Declarations(def, api.Complete) {
		switch {
		case d.Kind == api.Module:
			// A file, which a program can import by its path. A variable often has its name, so only an import counts.
			if folder := path.Dir(d.Name); strings.Contains(d.Name, "/") && !strings.HasPrefix(folder, "types") {
				enter(folder)
			}
			if hasAll(w.imported, d.Name) {
				modules = append(modules, d.Name)
			}
		case d.Parent == nil:
		case d.Parent.Kind == api.Module:
			enter(d.Parent.Name)
			if d.Role != api.Shared {
				hasName = hasName || hasAll(w.exact, d.Name)
			}
		case d.Parent.Role == api.Shared, d.Kind == api.Constant && s.Language.Name == "go":
			// Java's functions share a class, and in Go an enum's constants stand beside it.
			hasName = hasName || hasAll(w.exact, d.Name)
		}
	}
	return hasName && hasModule, modules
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
