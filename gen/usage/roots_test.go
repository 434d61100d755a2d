package usage

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/schema"
)

// TestEveryNameIsFound spells each declaration of the cases, which have every kind of rename, and of random schemas.
func TestEveryNameIsFound(t *testing.T) {
	for _, language := range gen.Languages() {
		t.Run(language.Name, func(t *testing.T) {
			t.Parallel()
			for _, c := range sdktest.DeclarationCases(t, language.Name) {
				s := must(newSDK(Request{must(c.Load()), c.Options}, language.Name))
				for _, def := range slices.DeleteFunc(reach.Members(s.Package), reach.Select(s.Package, []string{"config"}).Has) {
					for _, d := range s.Declarations(def, api.Essential) {
						// A method's own name is not looked for: what has the method has kept it.
						isMethod := reach.AsFunction(def) != nil && reach.AsFunction(def).Receiver != nil
						if d.Role != api.Named && d.Role != api.Helper || isMethod && d.Parent.Kind != api.Module {
							continue
						}
						w := newWords()
						w.add(d.Path())
						if named, _ := s.match(def, w); !named {
							t.Errorf("%s: %s does not keep %s", c.Name, d.Path(), def.Token)
						}
					}
				}
			}
		})
	}
}

func TestEveryLanguageCanBeRead(t *testing.T) {
	var names []string
	for _, language := range gen.Languages() {
		names = append(names, language.Name)
	}
	if slices.Sort(names); !slices.Equal(names, slices.Sorted(maps.Keys(languages))) {
		t.Errorf("the table of languages has to have %v", names)
	}
}

func TestRoots(t *testing.T) {
	const text = `
name: shed
types:
  shed:cold-store/v1:Cold: {type: string, enum: [{value: very}]}
  shed:cold-store/v1:Warm: {type: string, enum: [{value: very}]}
resources:
  shed:index:Box: {}
  shed:index:Tag: {}
  shed:cold-store/v1:Rack: {}
  shed:cold-store/v1:Shelf: {}
  shed:index:Kit: {isComponent: true, properties: {parts: {type: array, items: {$ref: "pulumi.json#/Any"}}}}
  shed:yard/back:Hatch: {}
  shed:yard:Gate: {}
functions:
  shed:index:getTag: {}
`
	pkg := must(schema.Parse("shed.yaml", []byte(text), schema.Options{}))
	for _, c := range []struct{ language, source, want string }{
		{"nodejs", `const tag = new shed.Box("box")`, "Box"},
		{"nodejs", `import * as file from "@pulumi/shed/tag"`, "Tag"},
		{"python", "from pulumi_shed import tag", "Tag"},
		{"nodejs", `shed["Tag"]`, "Tag"},
		{"nodejs", "Rack", ""},
		{"nodejs", `import { Rack } from "@pulumi/shed/cold-store/v1"`, "cold-store/v1.Rack"},
		{"nodejs", "shed.cold_store.v1.Rack", "cold-store/v1.Rack"},
		{"nodejs", `import { cold_store } from "@pulumi/shed"`, "cold-store/v1.Warm"},
		{"nodejs", `import { Cold } from "@pulumi/shed/types/enums/cold-store/v1"`, "cold-store/v1.Cold cold-store/v1.Shelf"},
		{"java", "import com.pulumi.shed.ShedFunctions;", "getTag"},
		{"go", `import _ "shed/yard"; import "shed/yard/back"; back.NewHatch()`, "yard.Gate yard/back.Hatch"},
		{"go", "shed.NewKit()", "Box Kit Tag cold-store/v1.Rack cold-store/v1.Shelf yard.Gate yard/back.Hatch"},
	} {
		w := newWords()
		w.add(c.source)
		only := append(patterns(must(newSDK(Request{Package: pkg}, c.language)).roots(w)), "config")
		if got := kept(pkg, only); got != c.want {
			t.Errorf("%s: kept %q, want %q", c.source, got, c.want)
		}
	}
}

func TestOtherSDKsGetWhatTheyReferTo(t *testing.T) {
	for _, c := range []struct{ shed, barn, want string }{
		{"Size", "Loft", "cellar.Barrel store.Size"},
		{"Size", "", "cellar.Barrel store.Size yard.Gate yard.Post"},
		{"", "Loft", "all"},
		{"used", "used", ""},
		{"used Size used", "used", "store.Size"},
	} {
		list := requests("go")
		list[0].Options.Only, list[1].Options.Only = strings.Fields(c.shed), strings.Fields(c.barn)
		choices := must(Choose(t.Context(), Program{Dir: t.TempDir(), Language: "go"}, list))
		if got := kept(list[0].Package, choices[0].Only); got != c.want {
			t.Errorf("%+v: kept %q", c, got)
		}
		list[0].Options.Only = choices[0].Only
		must(gen.Generate(list[0].Package, list[0].Options))
	}
}
