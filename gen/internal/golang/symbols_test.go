package golang_test

import (
	"go/types"
	"path"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/internal/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// The review believes the symbols, so the type checker has to agree with them in both directions.
func TestSymbolsAreWhatTheCompilerSees(t *testing.T) {
	checker := newChecker(t)
	cases := append(sdktest.Cases(t, "go"), sdktest.Spotinst())
	for _, a := range sdktest.AwkwardCases(t, "go", 1, 10) {
		cases = append(cases, a.Case)
	}
	for _, c := range cases {
		sdk, symbols := checker.check(generateWithRefs(t, c)), symbolsOf(t, c)
		root := symbols[0].Name
		qualify := func(pkg *types.Package) string {
			if dir, ok := strings.CutPrefix(pkg.Path()+"/", root+"/"); ok {
				return strings.TrimSuffix(dir, "/")
			} else if sdk.packages[pkg.Path()] != nil {
				return pkg.Path()
			}
			return pkg.Name()
		}
		unlisted := exportedNames(sdk, root, qualify)
		for _, symbol := range symbols[1:] {
			delete(unlisted, symbol.Name)
			typ, found := lookUp(sdk, root, symbol)
			if !found {
				t.Errorf("%s: the SDK has no %s", c.Name, symbol.Name)
			} else if symbol.Property != "" && symbol.Role != api.Value && types.TypeString(typ, qualify) != symbol.Type {
				t.Errorf("%s: %s is a %s, not a %s", c.Name, symbol.Name, types.TypeString(typ, qualify), symbol.Type)
			}
		}
		for name, object := range unlisted {
			if !c.Has("overlays") && !isBorrowed(object) {
				t.Errorf("%s: %s has no symbol", c.Name, name)
			}
		}
	}
}

// symbolsOf starts with the package's own symbol. It fails the test if two symbols of a definition cannot be told apart.
func symbolsOf(t *testing.T, c sdktest.Case) []api.Symbol {
	t.Helper()
	pkg, err := schema.Load(c.Schema, schema.Options{Refs: c.Refs, AllowUndefined: c.Options.Overlays != ""})
	if err != nil {
		t.Fatal(err)
	}
	p, err := plan.Build(pkg, plan.Options{Languages: []string{"go"}, Only: c.Options.Only})
	if err != nil {
		t.Fatal(err)
	}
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
	var all []api.Symbol
	for _, def := range defs {
		seen := map[[2]string]bool{}
		for _, symbol := range p.SDKs[0].Surface.Symbols(def) {
			key := [2]string{symbol.Slot, symbol.Property}
			// The empty string as an enum's value differs from the enum by its role.
			if seen[key] && (symbol.Role != api.Value || symbol.Property != "") {
				t.Errorf("%s: %s has two symbols for %q", c.Name, def.Token, key)
			}
			seen[key], all = true, append(all, symbol)
		}
	}
	return all
}

func exportedNames(sdk *checkedSDK, root string, qualify types.Qualifier) map[string]types.Object {
	exported := map[string]types.Object{}
	for importPath, pkg := range sdk.packages {
		if !strings.HasPrefix(importPath, root) || importPath == root+"/internal" {
			continue
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				exported[strings.TrimPrefix(qualify(pkg)+"."+name, ".")] = object
			}
		}
	}
	return exported
}

// isBorrowed reports a collection of primitives that the runtime lacks, which belongs to no definition.
func isBorrowed(object types.Object) bool {
	return strings.HasPrefix(object.Name(), "StringMapArrayArray") || strings.HasPrefix(object.Name(), "IntMapMapMapMap")
}

// lookUp returns the type of a field or a parameter, or the first result of a function or a method.
func lookUp(sdk *checkedSDK, root string, symbol api.Symbol) (types.Type, bool) {
	pkg, name := sdk.packages[root], symbol.Name
	for i := range name {
		if inner := sdk.packages[path.Join(root, name[:i])]; name[i] == '.' && inner != nil {
			pkg, name = inner, name[i+1:]
			break
		}
	}
	parts := strings.Split(name, ".")
	object := pkg.Scope().Lookup(parts[0])
	if function, ok := object.(*types.Func); ok && len(parts) > 1 {
		object = function.Signature().Params().At(symbol.Position - 1)
	} else if object != nil && len(parts) > 1 {
		object, _, _ = types.LookupFieldOrMethod(object.Type(), true, pkg, parts[1])
	}
	if function, ok := object.(*types.Func); ok {
		return function.Signature().Results().At(0).Type(), true
	}
	if object == nil {
		return nil, false
	}
	return object.Type(), true
}
