//go:build !bare

package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

type object = map[string]any

// The words have what casing rules stumble over: initialisms, plurals, digits, and reserved words.
var (
	words = strings.Fields(`disk Disk IP IPs ip ipv6 IPv4 s3 S3 URL URLs url ID ids SHA256 sha256 x509 v2 V2beta1 K8s oauth2
		OAuth a B http2 TLS ARNs 3d ec2 size name value key type class from lambda global default func range map set get list`)
	modules = []string{"index", "compute", "net", "net/v1", "s3", "storage/v2beta1", "mesh"}
)

// A schemaMaker makes one random valid schema.
type schemaMaker struct {
	*rand.Rand
	name  string
	taken map[string]bool
	// types are the tokens so far, by the index of their module. module is the index of the latest token's.
	types  map[int][]string
	module int
}

func randomSchema(seed uint64) object {
	m := schemaMaker{Rand: rand.New(rand.NewPCG(seed, 0)), name: fmt.Sprint("pkg", seed), taken: map[string]bool{}, types: map[int][]string{}}
	types, resources, functions := object{}, object{}, object{}
	for range 2 {
		token := m.token("")
		types[token] = m.enum()
		m.types[m.module] = append(m.types[m.module], token)
	}
	for range 4 {
		token := m.token("")
		types[token] = m.object()
		m.types[m.module] = append(m.types[m.module], token)
	}
	for range 3 {
		token := m.token("")
		inputs, outputs := m.object(), m.object()
		resource := object{
			"inputProperties": inputs["properties"], "requiredInputs": inputs["required"],
			"properties": outputs["properties"], "required": outputs["required"], "isComponent": m.IntN(4) == 0,
		}
		if m.IntN(2) == 0 {
			resource["stateInputs"] = object{"properties": outputs["properties"]}
		}
		resources[token] = resource
		// A function that is named after a resource has to give way to the resource's own lookup.
		if i := strings.LastIndex(token, ":") + 1; m.IntN(3) == 0 {
			functions[token[:i]+"get"+token[i:]] = object{"inputs": m.object(), "outputs": m.object()}
		}
	}
	for range 2 {
		token := m.token(pick(m.Rand, []string{"get", "list"}))
		functions[token] = object{"inputs": m.object(), "outputs": m.object()}
	}
	config := object{}
	for range 2 {
		config[m.propertyName()] = m.primitive()
	}
	return object{
		"name": m.name, "version": "1.2.3", "types": types, "resources": resources, "functions": functions,
		"config": object{"variables": config}, "provider": object{"inputProperties": config},
		"language": object{
			"python": object{"pyproject": object{"enabled": m.IntN(2) == 0}},
			"go":     object{"generateExtraInputTypes": m.IntN(2) == 0, "generateResourceContainerTypes": m.IntN(2) == 0},
		},
	}
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// phrase returns two or three words that start with a letter, and that no other name in the schema is spelt like.
func (m *schemaMaker) phrase() []string {
	for {
		phrase := []string{pick(m.Rand, words), pick(m.Rand, words), pick(m.Rand, words)}[:2+m.IntN(2)]
		if key := strings.ToLower(strings.Join(phrase, "")); !m.taken[key] && key[0] > '9' {
			m.taken[key] = true
			return phrase
		}
	}
}

func (m *schemaMaker) token(verb string) string {
	name := verb
	for _, word := range m.phrase() {
		name += capital(word)
	}
	m.module = m.IntN(len(modules))
	return m.name + ":" + modules[m.module] + ":" + name
}

func (m *schemaMaker) propertyName() string {
	phrase := m.phrase()
	switch m.IntN(6) {
	case 0:
		return strings.Join(phrase, "_")
	case 1:
		return pick(m.Rand, []string{"type", "class", "from", "lambda", "global", "func", "range", "value", "name"})
	}
	for i := 1; i < len(phrase); i++ {
		phrase[i] = capital(phrase[i])
	}
	return strings.Join(phrase, "")
}

func (m *schemaMaker) enum() object {
	var values []any
	kind := pick(m.Rand, []string{"string", "string", "integer"})
	for i := range 3 {
		value := object{"value": strings.Join(m.phrase(), pick(m.Rand, []string{"", "_", "-", ".", " "}))}
		if kind == "integer" {
			value["value"] = i
		}
		if kind == "integer" || m.IntN(3) == 0 {
			value["name"] = strings.Join(m.phrase(), "")
		}
		values = append(values, value)
	}
	return object{"type": kind, "enum": values}
}

func (m *schemaMaker) object() object {
	properties, required := object{}, []any{}
	for range 1 + m.IntN(4) {
		properties[m.propertyName()] = m.typ(0)
	}
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if m.IntN(2) == 0 {
			required = append(required, name)
		}
	}
	return object{"type": "object", "properties": properties, "required": required}
}

func (m *schemaMaker) primitive() object {
	return object{"type": pick(m.Rand, []string{"string", "integer", "number", "boolean"})}
}

func (m *schemaMaker) typ(depth int) object {
	// Modules refer only to those after them, and not to nested ones. Pulumi's Go SDK does not compile otherwise.
	var reachable []string
	for module := m.module; module < len(modules); module++ {
		if module == m.module || !strings.Contains(modules[module], "/") {
			reachable = append(reachable, m.types[module]...)
		}
	}
	switch n := m.IntN(10); {
	case n < 4 && len(reachable) > 0:
		return object{"$ref": "#/types/" + strings.ReplaceAll(pick(m.Rand, reachable), "/", "%2F")}
	case n == 4 && depth < 2:
		return object{"type": "array", "items": m.typ(depth + 1)}
	case n == 5 && depth < 2:
		return object{"type": "object", "additionalProperties": m.typ(depth + 1)}
	case n == 6 && depth == 0:
		return pick(m.Rand, []object{{"$ref": "pulumi.json#/Any"}, {"oneOf": []any{object{"type": "string"}, object{"type": "integer"}}}})
	}
	return m.primitive()
}
