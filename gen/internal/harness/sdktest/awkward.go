package sdktest

import (
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// An Awkward is a random schema whose names and text are of the kinds that break generators,
// with what has to come back from its SDKs. It encodes to JSON for programs in other languages.
type Awkward struct {
	Case `json:"-"`
	// JSON is the schema. The package's name is Package, and its version is 1.0.0.
	JSON []byte `json:"-"`

	Package string `json:"package"`
	// Description, License and Keywords are the package's, and have to reach its manifest exactly.
	Description string   `json:"description"`
	License     string   `json:"license"`
	Keywords    []string `json:"keywords"`
	// Literals are all the string defaults, constants and enum values that are in use.
	Literals []string `json:"literals"`
	// Comments are the descriptions of the resources, functions, enums and their properties and values.
	Comments []string `json:"comments"`
	// Enums has the values of each enum of strings, by token. Every enum and object type is in use.
	Enums map[string][]string `json:"enums"`
	// Resources and Functions are by token. Each can be called with no arguments.
	Resources map[string]AwkwardCall `json:"resources"`
	Functions map[string]AwkwardCall `json:"functions"`
}

// An AwkwardCall describes the inputs of a resource or a function, by their names on the wire.
// Each input is also an output, or a property of the result.
type AwkwardCall struct {
	// Inputs is sorted.
	Inputs []string `json:"inputs"`
	// Defaults has the value of each input with a default, all of them strings.
	Defaults map[string]string `json:"defaults"`
	// Constants has the value of each constant input.
	Constants map[string]string `json:"constants"`
	// Deprecation is the message of the resource or function, or empty.
	Deprecation string `json:"deprecation"`
}

// AwkwardCases returns the schemas for the seeds first to first+count-1 that a language accepts, each
// with a package name of its own so that one compiler run can take them all. The test fails if
// fewer than half are accepted.
func AwkwardCases(t testing.TB, language string, first, count int) []Awkward {
	t.Helper()
	var accepted []Awkward
	var refusal error
	for seed := first; seed < first+count; seed++ {
		name := "odd" + strconv.Itoa(seed)
		a := AwkwardSchemas(name).Example(seed)
		dir := filepath.Join(t.TempDir(), name)
		a.Case = Case{Name: name, Dir: dir, Schema: filepath.Join(dir, "schema.json")}
		testkit.WriteFile(t, a.Schema, string(a.JSON))
		if _, err := a.Plan(language); err != nil {
			refusal = err
			continue
		}
		accepted = append(accepted, a)
	}
	if 2*len(accepted) < count {
		t.Fatalf("only %d of %d schemas were accepted; the last refusal was:\n%v", len(accepted), count, refusal)
	}
	return accepted
}

// AwkwardSchemas returns the generator behind [AwkwardCases]. It leaves the Case empty.
func AwkwardSchemas(name string) *rapid.Generator[Awkward] {
	return rapid.Custom(func(t *rapid.T) Awkward {
		g := &awkwardGenerator{t: t, taken: map[string]bool{}, Awkward: Awkward{
			Package: name, Enums: map[string][]string{}, Resources: map[string]AwkwardCall{}, Functions: map[string]AwkwardCall{},
		}}
		var err error
		if g.JSON, err = json.Marshal(g.schema(), json.Deterministic(true), jsontext.WithIndent("  ")); err != nil {
			t.Fatal(err)
		}
		return g.Awkward
	})
}

type node = map[string]any

type awkwardGenerator struct {
	Awkward
	t       *rapid.T
	modules []string
	// stems and words are this schema's few names, so that they often meet.
	stems, words []string
	// types are the references to the types so far, with the index of each one's module.
	types []awkwardType
	taken map[string]bool
}

type awkwardType struct {
	ref    string
	module int
}

// between and pick spread their draws evenly, which rapid's own generators deliberately do not.
func (g *awkwardGenerator) between(low, high int) int {
	n := 0
	for range 10 {
		if n *= 2; rapid.Bool().Draw(g.t, "bit") {
			n++
		}
	}
	return low + n%(high-low+1)
}

func (g *awkwardGenerator) pick(list []string) string { return list[g.between(0, len(list)-1)] }

func (g *awkwardGenerator) oneIn(n int) bool { return g.between(1, n) == n }

func (g *awkwardGenerator) some(n int, list string) []string {
	fields := strings.Fields(list)
	picked := make([]string, n)
	for i := range picked {
		picked[i] = g.pick(fields)
	}
	return picked
}

func (g *awkwardGenerator) schema() node {
	g.modules = slices.Compact(slices.Sorted(slices.Values(g.some(g.between(0, 3), awkwardModules))))
	g.modules = append([]string{"index"}, g.modules...)
	g.stems, g.words = g.some(4, awkwardStems), g.some(14, awkwardWords)
	for _, module := range g.modules {
		for i := range module + "/" {
			if i == len(module) || module[i] == '/' {
				g.taken[strings.ToLower(module[:i])] = true
			}
		}
	}
	g.taken["provider"] = true
	g.Description, g.License, g.Keywords = g.text(), g.text(), []string{g.text(), "shed"}

	types, resources, functions := node{}, node{}, node{}
	for range g.between(1, 3) {
		token, module := g.token(g.typeName())
		types[token] = g.enum(token)
		g.types = append(g.types, awkwardType{"#/types/" + strings.ReplaceAll(token, "/", "%2F"), module})
	}
	for range g.between(1, 4) {
		token, module := g.token(g.typeName())
		// An object may hold itself.
		g.types = append(g.types, awkwardType{"#/types/" + strings.ReplaceAll(token, "/", "%2F"), module})
		types[token] = node{"type": "object", "description": g.text(), "properties": g.properties(module, false)}
	}
	for range g.between(1, 4) {
		token, module := g.token(g.typeName())
		resources[token] = g.resource(token, g.properties(module, true))
	}
	resources[g.Package+":index:UsesEveryType"] = g.resource(g.Package+":index:UsesEveryType", g.everyType())
	for range g.between(1, 3) {
		token, module := g.token(g.functionName())
		functions[token] = g.function(token, g.properties(module, true))
	}
	config := g.properties(0, false)
	delete(config, "version")
	return node{
		"name": g.Package, "version": "1.0.0", "description": g.Description, "license": g.License, "keywords": g.Keywords,
		"config": node{"variables": config}, "provider": node{"inputProperties": config},
		"types": types, "resources": resources, "functions": functions,
		"language": node{
			"python": node{"pyproject": node{"enabled": g.oneIn(2)}},
			"go":     node{"importBasePath": "example.com/" + g.Package + "/" + g.Package},
		},
	}
}

func (g *awkwardGenerator) typeName() string {
	if g.oneIn(3) {
		return g.pick(g.stems) + g.some(1, awkwardSuffixes)[0]
	}
	return g.pick(g.stems)
}

func (g *awkwardGenerator) functionName() string {
	if g.oneIn(3) {
		return g.some(1, awkwardFunctions)[0]
	}
	// Only the first character of a name may be a symbol or outside ASCII.
	name := strings.TrimLeftFunc(g.typeName(), func(r rune) bool { return r == '$' || r > '~' })
	return g.pick([]string{"get", "get", "lookup", "new"}) + name
}

// token returns a token that the loader takes: one that differs from the others by more than case.
func (g *awkwardGenerator) token(name string) (token string, module int) {
	module = max(0, g.between(-1, len(g.modules)-1))
	key := func() string { return strings.ToLower(strings.TrimPrefix(g.modules[module]+"/"+name, "index/")) }
	for g.taken[key()] {
		name += g.some(1, awkwardSuffixes)[0]
	}
	g.taken[key()] = true
	return g.Package + ":" + g.modules[module] + ":" + name, module
}

// text is never empty, and has none of the markup that the description filter removes.
func (g *awkwardGenerator) text() string {
	var b strings.Builder
	for range g.between(1, 4) {
		b.WriteString(g.pick(awkwardText))
	}
	if g.oneIn(2) {
		b.WriteString(" word" + strconv.Itoa(g.between(0, 999)) + " " + g.pick(awkwardText))
	}
	return b.String()
}

func (g *awkwardGenerator) comment() string {
	g.Comments = append(g.Comments, g.text())
	return g.Comments[len(g.Comments)-1]
}

func (g *awkwardGenerator) literal() string {
	text := ""
	if !g.oneIn(8) {
		text = g.text()
	}
	g.Literals = append(g.Literals, text)
	return text
}

func (g *awkwardGenerator) enum(token string) node {
	var values []node
	if g.oneIn(4) {
		for _, n := range []float64{-1, 0, 1, 1.5, -1.5, 1e21} {
			values = append(values, node{"value": n})
		}
		return node{"type": "number", "enum": values}
	}
	for range g.between(1, 6) {
		value := g.some(1, awkwardEnumValues)[0]
		if g.oneIn(3) {
			value = g.literal()
		}
		if slices.Contains(g.Enums[token], value) {
			continue
		}
		g.Enums[token], g.Literals = append(g.Enums[token], value), append(g.Literals, value)
		member := node{"value": value, "description": g.comment()}
		if g.oneIn(3) {
			member["name"] = g.pick(g.words)
		}
		if g.oneIn(5) {
			member["deprecationMessage"] = g.text()
		}
		values = append(values, member)
	}
	return node{"type": "string", "description": g.comment(), "enum": values}
}

// properties returns optional properties. They refer only to the types of their own module and of
// later ones, since Go has no cycles among packages.
func (g *awkwardGenerator) properties(module int, topLevel bool) map[string]node {
	props := map[string]node{}
	for range g.between(0, 7) {
		name := g.pick(g.words)
		if g.oneIn(4) {
			name = g.pick([]string{strings.ToUpper(name[:1]) + name[1:], "_" + name, name + "_", "get" + name, name + "Output"})
		}
		// The engine keeps these for itself.
		if props[name] != nil || !strings.ContainsAny(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz") ||
			name == "pulumi" || topLevel && (name == "id" || name == "urn") {
			continue
		}
		p := g.typ(module, 2)
		if p["type"] == "string" && g.oneIn(2) {
			key := g.pick([]string{"default", "default", "const"})
			if p[key] = g.literal(); !topLevel {
				g.Literals = g.Literals[:len(g.Literals)-1]
			}
		}
		if p["description"] = g.text(); topLevel {
			p["description"] = g.comment()
		}
		if g.oneIn(6) {
			p["deprecationMessage"] = g.text()
		}
		if g.oneIn(8) {
			p["secret"] = true
		}
		props[name] = p
	}
	return props
}

func (g *awkwardGenerator) typ(module, depth int) node {
	switch n := g.between(0, 9); {
	case n == 0 && depth > 0:
		return node{"type": "array", "items": g.typ(module, depth-1)}
	case n == 1 && depth > 0:
		return node{"type": "object", "additionalProperties": g.typ(module, depth-1)}
	case n == 2:
		return node{"type": g.pick([]string{"boolean", "integer", "number"})}
	case n < 6:
		if t := g.types[g.between(0, len(g.types)-1)]; t.module >= module {
			return node{"$ref": t.ref}
		}
	}
	return node{"type": "string"}
}

func (g *awkwardGenerator) everyType() map[string]node {
	props := map[string]node{}
	for i, t := range g.types {
		props["use"+strconv.Itoa(i)] = node{"$ref": t.ref}
	}
	return props
}

func (g *awkwardGenerator) call(def node, props map[string]node) AwkwardCall {
	call := AwkwardCall{Inputs: slices.Sorted(maps.Keys(props)), Defaults: map[string]string{}, Constants: map[string]string{}}
	for name, p := range props {
		if value, ok := p["default"].(string); ok {
			call.Defaults[name] = value
		}
		if value, ok := p["const"].(string); ok {
			call.Constants[name] = value
		}
	}
	def["description"] = g.comment()
	if g.oneIn(4) {
		call.Deprecation = g.text()
		def["deprecationMessage"] = call.Deprecation
	}
	return call
}

func (g *awkwardGenerator) resource(token string, props map[string]node) node {
	def := node{"inputProperties": props, "properties": props}
	if g.oneIn(2) {
		def["stateInputs"] = node{"type": "object", "properties": props}
	}
	g.Resources[token] = g.call(def, props)
	return def
}

func (g *awkwardGenerator) function(token string, props map[string]node) node {
	object := node{"type": "object", "properties": props}
	def := node{"inputs": object, "outputs": object}
	g.Functions[token] = g.call(def, props)
	return def
}
