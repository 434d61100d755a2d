package review_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
)

var islandSeeds = flag.Int("island-seeds", 200, "how many random changes are reviewed with and without their other islands")

// An archipelago is a random schema whose names collide, and whose modules are tied in every way that there is.
type archipelago struct {
	*rand.Rand
	sections map[string]map[string]any
	language any
}

type object = map[string]any

func oneOf[T any](a *archipelago, list ...T) T { return list[a.IntN(len(list))] }

func (a *archipelago) module() string {
	return oneOf(a, "yard", "yard/north", "Yard", "barn", "loft", "well", "pond", "mill", "index", "well-2")
}

func (a *archipelago) token(section, module string) string {
	name := oneOf(a, "Box", "BoxArgs", "BoxOutput", "BoxType", "BoxState", "GetBox", "GetBoxResult", "Lid", "LidPtr", "LidArray", "Loft", "Input")
	if section == "functions" {
		name = oneOf(a, "getBox", "getLid", "lookupBox", "box", "getBoxOutput")
	}
	return "farm:" + module + ":" + name
}

func (a *archipelago) properties(module string) (properties object, required []string) {
	properties = object{}
	for range 1 + a.IntN(3) {
		typ := object{"type": oneOf(a, "string", "integer")}
		isFar := a.IntN(40) == 0
		if types := slices.DeleteFunc(slices.Sorted(maps.Keys(a.sections["types"])), func(token string) bool {
			return !isFar && !strings.Contains(token, ":"+module+":")
		}); len(types) > 0 && a.IntN(2) == 0 {
			typ = object{"$ref": "#/types/" + oneOf(a, types...)}
		} else if a.IntN(6) == 0 {
			typ = oneOf(a, object{"type": "string", "default": "x"}, object{"type": "string", "secret": true})
		}
		for a.IntN(4) == 0 {
			typ = object{"type": "array", "items": typ}
		}
		name := oneOf(a, "size", "box", "password", "Size", "lid")
		if properties[name] = typ; a.IntN(2) == 0 && !slices.Contains(required, name) {
			required = append(required, name)
		}
	}
	return properties, required
}

func (a *archipelago) define(section, token string) {
	module := strings.Split(token, ":")[1]
	shape := func() object {
		properties, required := a.properties(module)
		return object{"type": "object", "properties": properties, "required": required}
	}
	def := shape()
	switch {
	case section == "functions":
		def = object{"inputs": shape(), "outputs": def}
	case section == "resources":
		if def["inputProperties"], def["requiredInputs"] = a.properties(module); a.IntN(8) == 0 {
			def["aliases"] = []object{{"type": oneOf(a, append(slices.Sorted(maps.Keys(a.sections[section])), "farm:old:Box")...)}}
		}
	case a.IntN(5) == 0:
		def = object{"type": "string", "enum": []object{{"value": oneOf(a, "args", "output", "x")}}}
	}
	a.sections[section][token] = def
}

func (a *archipelago) edit() {
	section := oneOf(a, "types", "types", "resources", "functions")
	known := slices.Sorted(maps.Keys(a.sections[section]))
	switch choice := a.IntN(4); {
	case choice < 2 || len(known) == 0:
		a.define(section, a.token(section, a.module()))
	case choice == 2 || section == "types":
		a.define(section, oneOf(a, known...))
	default:
		delete(a.sections[section], oneOf(a, known...))
	}
}

// grow makes rounds of edits, and takes back each round that leaves the schema invalid.
func (a *archipelago) grow(rounds, edits int) (pkg *schema.Package) {
	for rounds > 0 {
		last := map[string]object{}
		for key, section := range a.sections {
			last[key] = maps.Clone(section)
		}
		for range edits {
			a.edit()
		}
		if pkg = a.load("a"); pkg == nil {
			a.sections = last
		} else {
			rounds--
		}
	}
	return pkg
}

// load returns nil for a schema that is not valid. Two versions whose docs differ are compared whole.
func (a *archipelago) load(docs string) *schema.Package {
	all := object{"name": "farm", "version": "1.0.0", "configurationDocsUrl": docs, "language": a.language}
	for key, section := range a.sections {
		all[key] = section
	}
	text, _ := json.Marshal(all, json.Deterministic(true), jsontext.Multiline(true))
	pkg, _ := schema.Parse("schema.json", text, schema.Options{})
	return pkg
}

// reviewAsJSON also holds the review that proves a fix, which declares even less, to one of the fixed schema.
func reviewAsJSON(t *testing.T, before, after *schema.Package) string {
	t.Helper()
	opts := gen.Options{Languages: []string{"all"}}
	report, err := review.Compare(before, after, opts)
	if err != nil {
		return err.Error()
	}
	if entries, fixed := report.Fix(); entries != nil {
		kept, _ := after.WithKept(entries)
		afresh, _ := review.Compare(before, kept, opts)
		if !slices.EqualFunc(fixed.Changes, afresh.Changes, func(a, b review.Change) bool {
			return a.ID == b.ID && reflect.DeepEqual(a.Impact, b.Impact) && reflect.DeepEqual(a.Declarations, b.Declarations)
		}) {
			t.Errorf("the fix was to give\n%v\nand gives\n%v", fixed.Changes, afresh.Changes)
		}
	}
	var out strings.Builder
	if err := report.Write(t.Context(), &out, review.WriteOptions{Format: review.JSON}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestLeavingOutIslandsChangesNoFinding(t *testing.T) {
	partial, fixable := 0, 0
	for seed := range uint64(*islandSeeds) {
		a := &archipelago{Rand: rand.New(rand.NewPCG(seed, 29)), sections: map[string]object{"types": {}, "resources": {}, "functions": {}}}
		joined := object{"pond": "mill"}
		a.language = oneOf(a, nil, object{"go": object{"moduleToPackage": joined}}, object{"csharp": object{"namespaces": object{"pond": "Mill"}}},
			object{"python": object{"moduleNameOverrides": joined}, "nodejs": object{"moduleToPackage": joined}, "java": object{"packages": joined}})
		before := a.grow(12, 5)
		after, whole := a.grow(1+a.IntN(2), 1), a.load("b")
		if reach.Stirred(before, after) == nil {
			continue
		}
		if reach.Stirred(before, whole) != nil {
			t.Fatal("the review to compare with is not whole")
		}
		got, want := reviewAsJSON(t, before, after), reviewAsJSON(t, before, whole)
		if got != want {
			t.Fatalf("seed %d:\n%s", seed, gen.PatchFile("review.json", want, got))
		}
		if partial++; strings.Contains(got, `"fixable"`) {
			fixable++
		}
	}
	if summary := fmt.Sprint(partial, " reviews left out an island, and ", fixable, " of them had a fix"); partial < *islandSeeds/5 || fixable == 0 {
		t.Error(summary)
	} else {
		t.Log(summary)
	}
}

func TestAnHeirOnAnotherIslandIsCompared(t *testing.T) {
	a := &archipelago{sections: map[string]object{"resources": {
		"farm:barn:Box": object{"inputProperties": object{"size": object{"type": "string"}}}, "farm:barn:Lid": object{},
		"farm:mill:Crate": object{"aliases": []object{{"type": "farm:barn:Box"}}},
		"farm:well:A":     object{}, "farm:well:B": object{}, "farm:well:C": object{}, "farm:well:D": object{}, "farm:well:E": object{},
	}}}
	before := a.load("a")
	delete(a.sections["resources"], "farm:barn:Box")
	if stirred := reach.Stirred(before, a.load("a")); !stirred["mill"] || stirred["well"] {
		t.Errorf("the stirred islands are %v", stirred)
	}
	if got, want := reviewAsJSON(t, before, a.load("a")), reviewAsJSON(t, before, a.load("b")); got != want {
		t.Error(gen.PatchFile("review.json", want, got))
	}
}
