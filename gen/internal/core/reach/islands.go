package reach

import (
	"maps"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// An island is a top-level module with those inside it, and with all modules that references or options tie to it.
// What a language decides about a definition depends only on its island, on the root's, and on which modules
// there are. So an edit to one island leaves the declarations of the others as they were.

// Islands is a set of islands, by their top-level modules. The nil set has all.
type Islands map[string]bool

// root stands for the root module, and for each module that a language may put there or may have to spell in another way.
const root = ""

func topModule(module string) string {
	isOdd := func(r rune) bool { return r != '/' && (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	module = strings.ToLower(module)
	top, _, _ := strings.Cut(module, "/")
	if strings.ContainsFunc(module, isOdd) || top == "index" || top == "config" || top == "types" {
		return root
	}
	return top
}

// Stirred returns the islands in which two versions of a package may differ, and the root's.
func Stirred(before, after *schema.Package) Islands {
	tokens, ok := after.EditedSince(before)
	if !ok {
		return nil
	}
	modules := modulesOf(before)
	if !maps.Equal(modules, modulesOf(after)) {
		return nil
	}
	ties := moduleTies{}
	ties.addOptions(after.Language, modules)
	var edited []*schema.Definition
	for _, token := range tokens {
		edited = append(append(edited, withToken(before, token)...), withToken(after, token)...)
	}
	for _, def := range append(Definitions(before), edited...) {
		ties.addReferences(def, before)
	}
	stirred := Islands{}
	for _, def := range edited {
		ties.spread(stirred, topModule(def.Module))
	}
	if stirred[root] {
		return nil
	}
	ties.spread(stirred, root)
	return stirred
}

// modulesOf returns a package's modules, and the first part of each.
func modulesOf(pkg *schema.Package) map[string]bool {
	modules := map[string]bool{}
	for _, def := range Definitions(pkg) {
		if !modules[def.Module] {
			first, _, _ := strings.Cut(def.Module, "/")
			modules[def.Module], modules[first] = true, true
		}
	}
	return modules
}

// Union returns the islands of both sets.
func (s Islands) Union(other Islands) Islands {
	if s == nil || other == nil {
		return nil
	}
	all := maps.Clone(s)
	maps.Copy(all, other)
	return all
}

// Has reports whether a definition is on one of the islands.
func (s Islands) Has(def *schema.Definition) bool { return s == nil || s[topModule(def.Module)] }

// moduleTies lead from each top-level module to those that it is tied to.
type moduleTies map[string]map[string]bool

func (t moduleTies) add(module, other string) {
	if module == other {
		return
	}
	a, b := topModule(module), topModule(other)
	for _, tie := range [][2]string{{a, b}, {b, a}} {
		if t[tie[0]] == nil {
			t[tie[0]] = map[string]bool{}
		}
		t[tie[0]][tie[1]] = true
	}
}

// addOptions ties each module to what any option maps it to, since two modules can be given one place.
func (t moduleTies) addOptions(block schema.Languages, modules map[string]bool) {
	for _, options := range Options(block) {
		for _, option := range options {
			mapping, _ := option.(map[string]any)
			for module, place := range mapping {
				if place, ok := place.(string); ok && modules[module] {
					t.add(module, strings.ReplaceAll(place, ".", "/"))
				}
			}
		}
	}
}

// addReferences ties a definition to those that it names, and a resource to those of the old package that it can stand for.
func (t moduleTies) addReferences(def *schema.Definition, old *schema.Package) {
	mentions(def, func(other *schema.Definition) {
		if other.Package == def.Package {
			t.add(def.Module, other.Module)
		}
	})
	if r := AsResource(def); r != nil {
		for _, alias := range r.Aliases {
			if earlier := old.Resource(alias); earlier != nil {
				t.add(def.Module, earlier.Module)
			}
		}
	}
}

func (t moduleTies) spread(islands Islands, top string) {
	if !islands[top] {
		islands[top] = true
		for other := range t[top] {
			t.spread(islands, other)
		}
	}
}
