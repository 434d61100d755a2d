package sdktest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A draft is one revision of a provider's repository, as random edits make it.
type draft struct {
	*rand.Rand
	language string
	schema   node
	// keys are those of the project file, and options say the same to the library.
	keys    node
	options gen.Options
	// patchedAway is an output of Crate that the language's patch removes, or empty.
	patchedAway string
	keep, barn  string
	// helpers has the type of each hand-written function's parameter, as an index into the language's two.
	helpers map[string]int
	done    []string
}

func newDraft(t *testing.T, language string, seed uint64) *draft {
	t.Helper()
	d := &draft{
		Rand: rand.New(rand.NewPCG(seed, 23)), language: language, barn: "1.0.0", helpers: map[string]int{"Oil": 0, "Sweep": 1},
		keys: node{"version": 1, "schema": "schema.json", "languages": language, "refs": "refs", "overlays": "overlays"},
	}
	must(t, json.Unmarshal([]byte(testkit.ReadFile(t, testkit.Path("testdata", "review", "edits", "schema.json"))), &d.schema))
	return d
}

func pick[T any](d *draft, list ...T) T { return list[d.IntN(len(list))] }

func pickKey[V any](d *draft, m map[string]V) string {
	return pick(d, slices.Sorted(maps.Keys(m))...)
}

// A list is a map of properties, with the key beside it that says which are required.
type list struct {
	owner              node
	key, required, tag string
}

func (l list) properties() node { return l.owner[l.key].(node) }

// property returns a random one, and its list.
func (d *draft) property() (list, string) {
	var lists []list
	add := func(owner any, key, required, tag string) {
		if o, ok := owner.(node); ok && o[key] != nil && len(o[key].(node)) > 0 {
			lists = append(lists, list{o, key, required, tag})
		}
	}
	add(d.schema["config"], "variables", "defaults", "config")
	for _, section := range []string{"types", "resources", "functions"} {
		defs := d.schema[section].(node)
		for _, token := range slices.Sorted(maps.Keys(defs)) {
			add(defs[token], "properties", "required", token)
			add(defs[token], "inputProperties", "requiredInputs", token+" input")
			for _, part := range []string{"inputs", "outputs", "stateInputs"} {
				add(defs[token].(node)[part], "properties", "required", token+" "+part)
			}
		}
	}
	l := pick(d, lists...)
	return l, pickKey(d, l.properties())
}

func (l list) require(name string, toggle bool) {
	names, _ := l.owner[l.required].([]any)
	without := slices.DeleteFunc(slices.Clone(names), func(n any) bool { return n == name })
	if l.owner[l.required] = without; toggle && len(without) == len(names) {
		l.owner[l.required] = append(without, name)
	}
}

func (d *draft) someType(depth int) node {
	switch d.IntN(7 - 3*depth) {
	case 0:
		return node{"$ref": "#/types/" + pickKey(d, d.schema["types"].(node))}
	case 4:
		return node{"type": "array", "items": d.someType(1)}
	case 5:
		return node{"type": "object", "additionalProperties": d.someType(1)}
	case 6:
		return node{"oneOf": []any{node{"type": "boolean"}, node{"type": pick(d, "string", "integer")}}}
	default:
		return node{"type": pick(d, "string", "integer", "number", "boolean")}
	}
}

// respell replaces a text all through the schema.
func (d *draft) respell(from, to string) {
	text, _ := json.Marshal(d.schema) // It came from JSON.
	d.schema = nil
	_ = json.Unmarshal([]byte(strings.ReplaceAll(string(text), from, to)), &d.schema)
}

// edits each change a draft, and say how. Some make it invalid.
var edits = []func(*draft) string{
	func(d *draft) string {
		l, name := d.property()
		delete(l.properties(), name)
		l.require(name, false)
		return "remove " + l.tag + " " + name
	},
	func(d *draft) string {
		l, _ := d.property()
		name := pick(d, "added", "zed")
		l.properties()[name] = d.someType(0)
		l.require(name, d.IntN(2) == 0)
		return "add " + l.tag + " " + name
	},
	func(d *draft) string {
		l, name := d.property()
		l.require(name, true)
		return "toggle required " + l.tag + " " + name
	},
	func(d *draft) string {
		l, name := d.property()
		l.properties()[name] = d.someType(0)
		return fmt.Sprint("retype ", l.tag, " ", name, " ", l.properties()[name])
	},
	func(d *draft) string {
		l, name := d.property()
		p := l.properties()[name].(node)
		key := pick(d, "plain", "secret", "default")
		p[key] = pick(d, map[bool][]any{false: {true}, true: {"small", 2}}[key == "default"]...)
		return "set " + key + " " + l.tag + " " + name
	},
	func(d *draft) string {
		for range 100 {
			l, name := d.property()
			if members, ok := l.properties()[name].(node)["oneOf"].([]any); ok {
				slices.Reverse(members)
				return "swap the union " + l.tag + " " + name
			}
		}
		return "find no union"
	},
	func(d *draft) string {
		defs := d.schema[pick(d, "resources", "functions")].(node)
		token := pickKey(d, defs)
		delete(defs, token)
		return "remove " + token
	},
	func(d *draft) string {
		token := pick(d, "shed:index:Shelf", "shed:index:Stock", "shed:store:Lid", "shed:store:Size", "shed:store:BoxState")
		d.schema["resources"].(node)[token] = node{"properties": node{"tag": node{"type": "string"}}}
		return "add the resource " + token
	},
	func(d *draft) string {
		from := pickKey(d, d.schema[pick(d, "types", "resources", "functions")].(node))
		to := pick(d, from+"s", "shed:yard"+from[strings.LastIndexByte(from, ':'):])
		d.respell(from, to)
		return "move " + from + " to " + to
	},
	func(d *draft) string {
		from, to := pick(d, `"small"`, `"large"`), `"medium"`
		d.respell(from, to)
		return "change the value " + from
	},
	func(d *draft) string {
		defs := d.schema["resources"].(node)
		token := pickKey(d, defs)
		defs[token].(node)["isComponent"] = defs[token].(node)["isComponent"] != true
		return "toggle component " + token
	},
	func(d *draft) string {
		d.options.Only = pick(d, []string{"Box"}, []string{"Crate", "get*"}, []string{"store.*", "Rack"})
		d.keys["only"] = d.options.Only
		return fmt.Sprint("only ", d.options.Only)
	},
	runOn("3.256.0"),
	func(d *draft) string {
		d.patchedAway = pick(d, "stock", "weight")
		d.keys["patches"] = node{d.language: "patch.json"}
		return "patch away " + d.patchedAway
	},
	func(d *draft) string {
		d.keep = pick(d, "optional resource shed:index:Crate weight", "optional resource shed:store:Box name",
			"name function shed:index:getShelf go FindShelf", "name resource shed:store:Box python BoxInitArgs")
		return "keep " + d.keep
	},
	func(d *draft) string {
		d.barn = "2.0.0"
		d.respell("/barn/v1.0.0/", "/barn/v2.0.0/")
		return "upgrade barn"
	},
	func(d *draft) string {
		name := pickKey(d, d.helpers)
		if d.helpers[name] = 1 - d.helpers[name]; len(d.helpers) > 1 && d.IntN(2) == 0 {
			delete(d.helpers, name)
		}
		return "edit the helper " + name
	},
	func(d *draft) string {
		d.options.PrivateOverlays = []string{d.language + "/*"}
		d.keys["private-overlays"] = d.options.PrivateOverlays
		return "make the overlays private"
	},
	func(d *draft) string {
		d.options.PackageNames = map[string]string{"go/shed/store": "depot"}
		d.keys["package-names"] = d.options.PackageNames
		return "rename Go's package store"
	},
	runOn(gen.OldestPulumi),
}

func runOn(pulumi string) func(*draft) string {
	return func(d *draft) string {
		d.options.MinPulumi, d.keys["min-pulumi"] = pulumi, pulumi
		return "min-pulumi " + pulumi
	}
}

// helperFiles have, by language, each overlay's path, what stands before and after its functions, one function, and two types.
var helperFiles = map[string][]struct {
	path, start, end, function string
	types                      [2]string
}{
	"nodejs": {
		{"helpers.d.ts", "", "", "export declare function %s(x: %s): void;\n", [2]string{"string", "number"}},
		{"helpers.js", "", "", "exports.%s = function (/* %s */) {};\n", [2]string{"string", "number"}},
	},
	"python": {{"helpers.py", "", "", "def %s(x: %s) -> None:\n    pass\n", [2]string{"str", "int"}}},
	"go":     {{"shed/helpers.go", "package shed\n", "", "\nfunc %s(x %s) {}\n", [2]string{"string", "int"}}},
	"java": {{
		"src/main/java/com/pulumi/shed/Helpers.java", "package com.pulumi.shed;\npublic final class Helpers {\nprivate Helpers() {}\n", "}\n",
		"public static void %s(%s x) {}\n", [2]string{"String", "Integer"},
	}},
	"dotnet": {{"Helpers.cs", "namespace Pulumi.Shed {\npublic static class Helpers {\n", "}}\n", "public static void %s(%s x) {}\n", [2]string{"string", "int"}}},
}

// write saves the draft as a repository's files. The case has the same for the library, which reads no project file.
func (d *draft) write(t *testing.T) Case {
	t.Helper()
	c := Case{Name: strings.Join(append([]string{"the start"}, d.done...), ", "), Dir: t.TempDir(), Options: d.options}
	put := func(name, text string) string {
		testkit.WriteFile(t, filepath.Join(c.Dir, name), text)
		return filepath.Join(c.Dir, name)
	}
	spell := func(value any) string {
		text, err := json.Marshal(value, json.Deterministic(true))
		must(t, err)
		return string(text)
	}
	put("sdkforge.yaml", spell(d.keys))
	c.Schema = put("schema.json", spell(d.schema))
	if crate, ok := d.schema["resources"].(node)["shed:index:Crate"].(node); d.patchedAway != "" && ok {
		l := list{owner: crate, key: "properties", required: "required"}
		delete(l.properties(), d.patchedAway)
		l.require(d.patchedAway, false)
	}
	if d.patchedAway != "" {
		put("patch.json", spell([]node{{"op": "replace", "path": "/resources", "value": d.schema["resources"]}}))
		c.Schema = put("patched.json", spell(d.schema))
	}
	if d.keep != "" {
		c.Keep = put("sdkforge-keep.txt", "version 1\n"+d.keep+"\n")
	}
	barnPath := map[string]string{"1.0.0": "example.com/barn/sdk/go/barn", "2.0.0": "example.com/barn/sdk/v2/go/barn"}[d.barn]
	c.Refs = filepath.Dir(put("refs/barn-"+d.barn+".json", spell(node{
		"name": "barn", "version": d.barn, "resources": node{"barn:index:Door": node{}}, "language": node{"go": node{"importBasePath": barnPath}},
	})))
	c.Options.Overlays = filepath.Join(c.Dir, "overlays")
	for _, file := range helperFiles[d.language] {
		text := file.start
		for _, name := range slices.Sorted(maps.Keys(d.helpers)) {
			text += fmt.Sprintf(file.function, name, file.types[d.helpers[name]])
		}
		put("overlays/"+d.language+"/"+file.path, text+file.end)
	}
	return c
}

// editedCases returns the unedited repository, and then count edited ones. Those take the kinds of edit in turn, and half have more edits.
func editedCases(t *testing.T, language string, count int) []Case {
	t.Helper()
	cases := []Case{newDraft(t, language, 0).write(t)}
	for seed := uint64(1); len(cases) <= count; seed++ {
		d := newDraft(t, language, seed)
		d.done = append(d.done, edits[int(seed)%len(edits)](d))
		for range pick(d, 0, 0, 1, 2) {
			d.done = append(d.done, pick(d, edits...)(d))
		}
		// The command also loads the schema as it is before the patch.
		c := d.write(t)
		_, unpatchedErr := Case{Schema: filepath.Join(c.Dir, "schema.json"), Refs: c.Refs}.Load()
		if _, err := c.Plan(language); err == nil && unpatchedErr == nil {
			cases = append(cases, c)
		}
	}
	return cases
}
