package java

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

var rules = known.Rules{
	API: []known.Rule{
		{ID: "java-methods", Expect: methodSignatures},
		{ID: "java-positional-arguments", Expect: functionSignatures(func(f *schema.Function) bool { return f.MultiArgument })},
		{ID: "java-results", Expect: functionSignatures(func(f *schema.Function) bool { return !f.MultiArgument })},
		{ID: "java-id-and-urn-outputs", Expect: noFieldForTheRuntimes},
		{ID: "java-unions-and-enums", Expect: exportedAsObject},
		{ID: "java-enums-of-numbers", Expect: exactNumber},
		{ID: "java-build-files", Expect: groupWithoutDot},
		{ID: "java-build-files", Expect: listedDependency},
		{ID: "java-build-files", Expect: ownGroup},
		{ID: "runtime-version", Expect: raisedPin},
	},
	Behaviour: []known.Rule{
		{ID: "java-lookups", Expect: known.LookupSecrets},
		{ID: "java-unions-and-enums", Expect: objectInEither},
		{ID: "java-provider-enums", Expect: enumAsText},
		{ID: "java-results", Expect: failsWith("Invalid type 'java.lang.Void'")},
		{ID: "java-enums-of-numbers", Expect: failsWith("converter", "java.lang.Integer")},
		{ID: "java-id-and-urn-outputs", Expect: known.PulumiFails("IllegalArgumentException: Multiple entries with same key: ")},
		{ID: "java-constants", Expect: constantLeftOut},
		{ID: "java-config-values", Expect: configValue},
	},
}

// noFieldForTheRuntimes expects no field of a resource's own for the outputs that the runtime has fields for.
func noFieldForTheRuntimes(f known.Fact) *known.Value {
	if r := resourceOf(f); r != nil && (f.Member() == "@Export urn" || f.Member() == "@Export id" && !r.IsComponent) {
		return known.Absent()
	}
	return nil
}

// exportedAsObject expects the runtime to be left out of converting an output with a union, an enum or a list of anything in it.
func exportedAsObject(f known.Fact) *known.Value {
	name, isExport := strings.CutPrefix(f.Member(), "@Export ")
	if r := resourceOf(f); isExport && r != nil && slices.ContainsFunc(r.Outputs, func(p *schema.Property) bool { return p.Name == name && isConverted(p.Type) }) {
		return known.Exactly("[class java.lang.Object] [0]")
	}
	return nil
}

func isConverted(t *schema.Type) bool {
	switch t.Kind {
	case schema.KindArray, schema.KindMap:
		return t.Kind == schema.KindArray && t.Elem.Kind == schema.KindAny || isConverted(t.Elem)
	case schema.KindUnion:
		kind := t.Union.Members[0].Underlying()
		return slices.ContainsFunc(t.Union.Members, func(m *schema.Type) bool { return !kind.IsPrimitive() || m.Underlying() != kind })
	default:
		return t.Kind == schema.KindEnum
	}
}

// resourceOf returns the resource whose class a fact is about, or nil.
func resourceOf(f known.Fact) *schema.Resource {
	_, token, _ := strings.Cut(f.Theirs[f.Name()], " for ")
	return f.Package.Resource(token)
}

func groupWithoutDot(f known.Fact) *known.Value {
	if f.Key != manifestKey+"#group" {
		return nil
	}
	return known.Exactly(strings.TrimSuffix(f.Pulumi, "."))
}

// ownGroup expects a third party's group where only the homepage makes it Pulumi's.
func ownGroup(f known.Fact) *known.Value {
	if f.Key != manifestKey+"#group" || f.Pulumi != "com.pulumi" || strings.EqualFold(f.Package.Publisher, "pulumi") {
		return nil
	}
	return known.Exactly(strings.TrimRight(strings.TrimSuffix(f.Theirs[manifestKey+"#project"], f.Package.Name), "."))
}

func raisedPin(f known.Fact) *known.Value {
	if f.Key != manifestKey+"#depends on com.pulumi:pulumi" || !strings.HasPrefix(f.Pulumi, "0.") {
		return nil
	}
	return known.Exactly("1.0.0")
}

// listedDependency expects a package that the schema both refers to and lists under "dependencies".
func listedDependency(f known.Fact) *known.Value {
	artifact, ok := strings.CutPrefix(f.Key, manifestKey+"#depends on ")
	for _, dep := range f.Package.Dependencies {
		isImported := slices.ContainsFunc(f.Package.Imports, func(other *schema.Package) bool { return other.Name == dep.Name })
		if ok && f.Pulumi == "" && isImported && strings.HasSuffix(artifact, ":"+dep.Name) {
			return known.Exactly(dep.Version)
		}
	}
	return nil
}

// input returns the input of a new resource whose key is the fact's. It is nil for any other fact.
func input(f known.Fact) *schema.Property {
	for _, p := range f.Step.Inputs {
		if f.Step.Action == step.Create && f.Key == f.Step.Request()+"."+p.Name {
			return p
		}
	}
	return nil
}

// enumAsText expects a provider's enum of strings without the quotes that Pulumi's SDK sends around it.
func enumAsText(f known.Fact) *known.Value {
	var encoded, value string
	p := input(f)
	if p == nil || !f.Step.Resource.IsProvider || p.Type.Kind != schema.KindEnum ||
		json.Unmarshal([]byte(f.Pulumi), &encoded) != nil || json.Unmarshal([]byte(encoded), &value) != nil {
		return nil
	}
	return known.Exactly(engine.Spell(value))
}

// failsWith is [known.PulumiFails] for a message that has all the given parts, since the runtime starts many with a property's path.
func failsWith(parts ...string) func(known.Fact) *known.Value {
	return func(f known.Fact) *known.Value {
		if slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(f.Pulumi, part) }) {
			return nil
		}
		return known.PulumiFails("")(f)
	}
}

// constantLeftOut is about a step that gives no inputs to a resource which requires only constants and inputs with defaults.
func constantLeftOut(f known.Fact) *known.Value {
	if slices.ContainsFunc(f.Step.Inputs, func(p *schema.Property) bool { return p.Required && p.Const == nil && p.Default == nil }) {
		return nil
	}
	return known.PulumiFails("NullPointerException: Expected parameter '")(f)
}

// configValue expects what the step configured, where Pulumi's getter fails or finds nothing.
func configValue(f known.Fact) *known.Value {
	if f.Step.Action != step.Config || f.Pulumi != "" && f.Pulumi != "null" && f.Pulumi != `"(fails)"` {
		return nil
	}
	facts := map[string]string{}
	for _, p := range f.Step.Inputs {
		text, isSet := f.Step.Config[f.Package.Name+":"+p.Name]
		var value any
		if p.Type.Underlying() == schema.KindString || json.Unmarshal([]byte(text), &value) != nil {
			value = text
		}
		if isSet {
			engine.Flatten(facts, f.Step.Title+"#output."+setterName(p.Name), withGetterNames(value, p.Type))
		}
	}
	if want, ok := facts[f.Key]; ok {
		return known.Exactly(want)
	}
	return nil
}

// withGetterNames returns a value of the configuration with the keys that the driver reads it under.
func withGetterNames(value any, t *schema.Type) any {
	switch v := value.(type) {
	case []any:
		for i := 0; i < len(v) && t.Kind == schema.KindArray; i++ {
			v[i] = withGetterNames(v[i], t.Elem)
		}
	case map[string]any:
		switch t.Kind {
		case schema.KindMap:
			for key := range v {
				v[key] = withGetterNames(v[key], t.Elem)
			}
		case schema.KindObject:
			renamed := map[string]any{}
			for _, p := range t.Object.Properties {
				renamed[setterName(p.Name)] = withGetterNames(v[p.Name], p.Type)
			}
			return renamed
		}
	}
	return value
}
