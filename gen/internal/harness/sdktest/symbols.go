package sdktest

import (
	"maps"
	"slices"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
)

// Exports are the names that a language's compiler or interpreter finds in an SDK, spelled as
// symbols spell them. A name is true if it needs a symbol. It is false if it stands or falls
// with one, as a method that every class of its kind has does.
type Exports map[string]bool

// A Viewer generates each case's SDK, and asks the language's own tools what it exports.
type Viewer func(t *testing.T, cases []Case) []Exports

// Symbols returns all the symbols of a case's SDK, starting with those of the package itself.
// It fails the test if the review could not tell two symbols of a definition apart.
func (c Case) Symbols(t testing.TB, language string) []api.Symbol {
	t.Helper()
	pkg, err := c.Load()
	must(t, err)
	c.Options.Languages = []string{language}
	p, err := plan.Build(pkg, plan.Options(c.Options))
	must(t, err)
	var all []api.Symbol
	for _, def := range definitions(pkg) {
		seen := map[api.Symbol]bool{}
		for _, s := range p.SDKs[0].Surface.Symbols(def) {
			id := api.Symbol{Role: s.Role, Slot: s.Slot, Property: s.Property}
			// Two members of an enum can have one value.
			if seen[id] && s.Role != api.Value {
				t.Errorf("%s: %s has two symbols for %q and %q", c.Name, def.Token, s.Slot, s.Property)
			}
			seen[id], all = true, append(all, s)
		}
	}
	return all
}

func definitions(pkg *schema.Package) []*schema.Definition {
	defs := append([]*schema.Definition{&pkg.Config.Definition}, reach.Selectable(pkg)...)
	if pkg.Provider != nil {
		defs = append(defs, &pkg.Provider.Definition)
	}
	for _, o := range pkg.Objects {
		defs = append(defs, &o.Definition)
	}
	for _, e := range pkg.Enums {
		defs = append(defs, &e.Definition)
	}
	return defs
}

// CheckSymbols holds the symbols, which the review believes, to what view sees, in both directions.
// It leaves out the cases with overlays, whose exports the review says that it does not cover.
func CheckSymbols(t *testing.T, language string, cases []Case, view Viewer) {
	t.Helper()
	cases = slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return c.Options.Overlays != "" })
	for i, exports := range view(t, cases) {
		compareSymbols(t, language, cases[i], exports)
	}
}

func compareSymbols(t *testing.T, language string, c Case, exports Exports) {
	t.Helper()
	unlisted := maps.Clone(exports)
	for _, s := range c.Symbols(t, language) {
		if _, seen := exports[s.Name]; !seen {
			t.Errorf("%s: the SDK has no %s", c.Name, s.Name)
		}
		delete(unlisted, s.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(unlisted)) {
		if unlisted[name] {
			t.Errorf("%s: %s has no symbol", c.Name, name)
		}
	}
}
