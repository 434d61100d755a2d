package nodejs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/internal/printer"
	"github.com/sdkforge/sdkforge/gen/internal/reach"
	"github.com/sdkforge/sdkforge/schema"
)

func planCase(t *testing.T, c sdktest.Case) (*schema.Package, plan.SDK) {
	t.Helper()
	pkg, err := schema.Load(c.Schema, schema.Options{Refs: c.Refs, AllowUndefined: c.Options.Overlays != ""})
	if err != nil {
		t.Fatal(err)
	}
	c.Options.Languages = []string{"nodejs"}
	p, err := plan.Build(pkg, plan.Options(c.Options))
	if err != nil {
		t.Fatal(err)
	}
	return pkg, p.SDKs[0]
}

func printed(file backend.File) string {
	var p printer.Printer
	file.Print(&p)
	return string(p.Bytes())
}

func definitions(pkg *schema.Package) []*schema.Definition {
	defs := append(reach.Selectable(pkg), &pkg.Config.Definition)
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

// declared returns the lines of a .d.ts file that have a symbol.
func declared(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(strings.TrimSpace(line), " {")
		hasNone := slices.ContainsFunc([]string{
			"/", "*", "}", "import ", "export {", "export * ", "export declare namespace ", "static isInstance(", "constructor(",
		}, func(prefix string) bool { return strings.HasPrefix(line, prefix) })
		// An enum's symbol stands for its type, and an alias passes on an interface from another file.
		if line != "" && !hasNone && !strings.HasSuffix(line, ":") && !strings.Contains(line, " = import(") {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestSymbolsAreWhatIsDeclared(t *testing.T) {
	for _, c := range append(sdktest.Cases(t, "nodejs"), sdktest.Spotinst()) {
		t.Run(c.Name, func(t *testing.T) {
			pkg, sdk := planCase(t, c)
			surplus := map[string]int{}
			for _, file := range sdk.Files {
				if strings.HasSuffix(file.Path, ".d.ts") && file.Path != "utilities.d.ts" && !c.Has("overlays/nodejs/"+file.Path) {
					for _, line := range declared(printed(file)) {
						surplus[line]++
					}
				}
			}
			for _, def := range definitions(pkg) {
				seen := map[[3]any]bool{}
				for _, s := range sdk.Surface.Symbols(def) {
					if id := [3]any{s.Role, s.Slot, s.Property}; seen[id] {
						t.Errorf("%s has two symbols for %v", def.Token, id)
					} else {
						seen[id] = true
					}
					if isParameter := s.Role == api.Input && s.Position > 0; !isParameter && s.Slot != "package" {
						surplus[s.Decl]--
					}
				}
			}
			for line, n := range surplus {
				if n != 0 {
					t.Errorf("declarations outnumber symbols by %d for: %s", n, line)
				}
			}
		})
	}
}

func TestSymbolsSpellNamesFromTheRoot(t *testing.T) {
	want := map[string][]string{
		"nodejs-imports": {
			"store.v1.Box.lid: pulumi.Output<types.output.store.v1.Lid | undefined>, optional true, position 0",
			"store.v1.Box.get: store.v1.Box, optional false, position 3",
			"store.v1.getBoxOutput: pulumi.Output<store.v1.GetBoxResult>, optional false, position 2",
			"types.input.store.v1.Lid.grade: types.enums.store.v1.Grade, optional true, position 0",
			"store.v1.Grade.Low: , optional false, position 0",
			"config.zone: string, optional false, position 0",
			"@pulumi/shed: , optional false, position 0",
		},
		"function-forms": {
			"join.parts: string[], optional false, position 2",
			"join: Promise<string>, optional false, position 4",
		},
		"components":     {"Rack.count: pulumi.Output<number>, optional false, position 0"},
		"other-packages": {"Box.keeper: pulumi.Output<pulumiBarn.Provider | undefined>, optional true, position 0"},
	}
	for _, c := range sdktest.Cases(t, "nodejs") {
		if want[c.Name] == nil {
			continue
		}
		pkg, sdk := planCase(t, c)
		var got []string
		for _, def := range definitions(pkg) {
			for _, s := range sdk.Surface.Symbols(def) {
				got = append(got, fmt.Sprintf("%s: %s, optional %t, position %d", s.Name, s.Type, s.Optional, s.Position))
			}
		}
		for _, line := range want[c.Name] {
			if !slices.Contains(got, line) {
				t.Errorf("%s has no symbol %q among:\n%s", c.Name, line, strings.Join(got, "\n"))
			}
		}
		delete(want, c.Name)
	}
	if len(want) > 0 {
		t.Errorf("some cases are missing: %v", want)
	}
}
