//go:build !bare

package oracle

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

type object = map[string]any

// The names are ordinary ones, since other tests try the awkward. They are few, so that objects share them.
var (
	propertyNames = strings.Fields("pinCode ownerName maxLoad label spareKey doorWidth notes lastSeen")
	typeNames     = strings.Fields("Lid Hinge Latch Shelf Handle")
	toolNames     = strings.Fields("Saw Axe Drill")
)

// A maker makes one random schema.
type maker struct {
	*rand.Rand
	types object
	// objects and tools refer to the object types so far. Each tool has the constant "kind", by which a union tells it from the others.
	objects, tools []string
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func oneIn(r *rand.Rand, n int) bool { return r.IntN(n) == 0 }

func randomSchema(r *rand.Rand) object {
	m := &maker{Rand: r, types: object{
		"shed:index:Colour": object{"type": "string", "enum": []object{{"value": "red"}, {"value": "green"}}},
		"shed:index:Floor":  object{"type": "integer", "enum": []object{{"name": "Ground", "value": 0}, {"name": "Attic", "value": 2}}},
	}}
	for i, name := range typeNames {
		if i == 2 {
			m.addTools()
		}
		// A type in the module "store" may refer to one in the root module, and the other way round, which Go cannot.
		token := "shed:" + pick(r, "index", "index", "store") + ":" + name
		t := m.object("", true)
		if oneIn(r, 5) {
			t["properties"].(object)["nextOne"] = object{"$ref": "#/types/" + token}
		}
		m.types[token], m.objects = t, append(m.objects, "#/types/"+token)
	}
	box, rack := m.resource(), m.resource()
	box["stateInputs"], box["methods"] = object{"properties": m.object("", false)["properties"]}, object{"open": "shed:index:Box/open"}
	rack["isComponent"], rack["methods"] = true, object{"loadUp": "shed:index:Rack/loadUp"}
	rack["inputProperties"].(object)["fixedPart"] = object{"$ref": pick(r, m.objects...), "plain": true}
	byPosition := m.function()
	byPosition["multiArgumentInputs"] = slices.Sorted(maps.Keys(byPosition["inputs"].(object)["properties"].(object)))
	single := m.function()
	single["outputs"] = object{"type": "array", "items": m.typ(1)}
	return object{
		"name": "shed", "version": "1.2.3", "types": m.types, "provider": m.provider(),
		"resources": object{"shed:index:Box": box, "shed:index:Rack": rack},
		"functions": object{
			"shed:index:Box/open": m.method("Box"), "shed:index:Rack/loadUp": m.method("Rack"),
			"shed:index:findPlan": m.function(), "shed:index:findRoute": byPosition, "shed:index:listParts": single,
		},
		"language": object{"go": object{"importBasePath": "example.com/shed/sdk/go/shed"}},
	}
}

func (m *maker) addTools() {
	for _, name := range toolNames {
		t := m.object("", true)
		t["properties"].(object)["kind"] = object{"type": "string", "const": strings.ToLower(name)}
		t["required"] = append(t["required"].([]string), "kind")
		m.types["shed:index:"+name], m.tools = t, append(m.tools, "#/types/shed:index:"+name)
	}
}

// Outputs have other names than inputs, since a runtime gives a missing output the value of the input.
// Results have others again, since the engine answers a method's receiver as it does the method.
const outputPrefix, resultPrefix = "got", "made"

func (m *maker) resource() object {
	inputs, outputs := m.object("", true), m.object(outputPrefix, false)
	inputs["properties"].(object)["model"] = object{"type": "string", "const": "mk2"}
	return object{
		"inputProperties": inputs["properties"], "requiredInputs": inputs["required"],
		"properties": outputs["properties"], "required": outputs["required"],
	}
}

// provider has no input that is a union, for which each language has a rule of its own to choose between text and JSON.
func (m *maker) provider() object {
	inputs := m.object("", false)["properties"].(object)
	maps.DeleteFunc(inputs, func(_ string, p any) bool { return p.(object)["oneOf"] != nil })
	inputs["proxy"], inputs["port"] = object{"$ref": pick(m.Rand, m.objects...)}, object{"type": "integer", "secret": oneIn(m.Rand, 2)}
	return object{"inputProperties": inputs}
}

func (m *maker) function() object {
	return object{"inputs": m.object("", false), "outputs": m.object(resultPrefix, false)}
}

func (m *maker) method(receiver string) object {
	f := m.function()
	inputs := f["inputs"].(object)
	inputs["properties"].(object)["__self__"] = object{"$ref": "#/resources/shed:index:" + receiver}
	inputs["required"] = append(inputs["required"].([]string), "__self__")
	return f
}

func (m *maker) object(prefix string, mayBePlain bool) object {
	properties, required := object{}, []string{}
	for _, i := range m.Perm(len(propertyNames))[:2+m.IntN(3)] {
		name, p := propertyNames[i], m.typ(0)
		if prefix != "" {
			name = prefix + upperFirst(name)
		}
		p["secret"] = oneIn(m.Rand, 5)
		if kind := p["type"]; mayBePlain && (kind == "string" || kind == "integer") && oneIn(m.Rand, 4) {
			p["plain"] = true
		}
		if properties[name] = p; oneIn(m.Rand, 3) {
			required = append(required, name)
		}
	}
	return object{"type": "object", "properties": properties, "required": required}
}

func (m *maker) typ(depth int) object {
	text := func() object { return object{"type": "string"} }
	switch n := m.IntN(16); {
	case n < 3 && len(m.objects) > 0:
		return object{"$ref": pick(m.Rand, m.objects...)}
	case n < 5 && depth < 2:
		return object{"type": "array", "items": m.typ(depth + 1)}
	case n < 7 && depth < 2:
		return object{"type": "object", "additionalProperties": m.typ(depth + 1)}
	case n < 9 && len(m.tools) == len(toolNames):
		return m.toolUnion()
	case n == 9 && len(m.objects) > 0:
		return object{"oneOf": []object{text(), {"$ref": pick(m.Rand, m.objects...)}}}
	case n == 10:
		other := pick(m.Rand, object{"type": "integer"}, object{"$ref": "#/types/shed:index:Colour"}, object{"type": "array", "items": text()})
		return object{"oneOf": []object{text(), other}}
	case n == 11:
		return object{"$ref": "#/types/shed:index:" + pick(m.Rand, "Colour", "Floor")}
	default:
		return object{"type": pick(m.Rand, "string", "string", "integer", "number", "boolean")}
	}
}

func (m *maker) toolUnion() object {
	var members []object
	mapping := object{}
	for _, i := range m.Perm(len(m.tools))[:pick(m.Rand, 2, 2, 3)] {
		ref := m.tools[i]
		members, mapping[strings.ToLower(ref[strings.LastIndexByte(ref, ':')+1:])] = append(members, object{"$ref": ref}), ref
	}
	return object{"oneOf": members, "discriminator": object{"propertyName": "kind", "mapping": mapping}}
}

func upperFirst(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
