package dotnet

import (
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

// A reading works out from the schema what a program has to get back, for values that Pulumi's SDK gets wrong.
type reading struct {
	// facts has the facts of the whole output, and wrong the keys of the parts that Pulumi's SDK is no guide to.
	facts map[string]string
	wrong []string
	// unions has the keys of the unions.
	unions []string
}

// expect states a fact that lies under one of the keys.
func (r *reading) expect(f known.Fact, keys []string) *known.Value {
	for _, key := range keys {
		if f.IsUnder(key) {
			// The compatibility modes add this to some classes.
			return known.Respelt(func(text string) string { return strings.Replace(text, `Result"`, `"`, 1) }, strings.Replace(r.facts[f.Key], `Result"`, `"`, 1))
		}
	}
	return nil
}

// members reads properties. isClass is set for those that a constructor takes by their names.
func (r *reading) members(key string, properties []*schema.Property, values map[string]any, isClass bool) {
	for _, p := range properties {
		key := key + "." + memberName(p)
		if isClass && parameterName(p) != p.Name {
			r.wrong = append(r.wrong, key)
		}
		r.value(key, p.Type, values[p.Name])
	}
}

func (r *reading) value(key string, t *schema.Type, value any) {
	items, _ := value.([]any)
	entries, isMap := value.(map[string]any)
	switch {
	case t.Kind == schema.KindArray && len(items) > 0:
		for i, item := range items {
			r.value(fmt.Sprintf("%s[%d]", key, i), t.Elem, item)
		}
	case t.Kind == schema.KindMap && len(entries) > 0:
		for name, entry := range entries {
			r.value(key+"."+name, t.Elem, entry)
		}
	case t.Kind == schema.KindObject && isMap:
		r.facts[key+".(class)"] = engine.Spell(cgstrings.UppercaseFirst(t.Object.Name))
		r.members(key, t.Object.Properties, entries, true)
	case t.Kind == schema.KindEnum && value != nil && t.Enum.Kind != schema.KindInt:
		r.facts[key] = engine.Spell(fmt.Sprintf("(%s %v)", cgstrings.UppercaseFirst(t.Enum.Name), value))
	case t.Kind == schema.KindUnion:
		r.union(key, t.Union, value)
	default:
		engine.Flatten(r.facts, key, value)
	}
}

// lostOutput expects the value of a nested output whose name is no identifier.
func lostOutput(f known.Fact) *known.Value {
	r := readingOf(f)
	return r.expect(f, r.wrong)
}

// componentID expects the value of a component's output "id".
func componentID(f known.Fact) *known.Value {
	if f.Step.Action != step.Create || !f.Step.Resource.IsComponent {
		return nil
	}
	return readingOf(f).expect(f, []string{f.Step.Title + "#output.Id"})
}

// readingOf reads all that the engine answers in a fact's step.
func readingOf(f known.Fact) *reading {
	r, key := &reading{facts: map[string]string{}}, f.Step.Title+"#output"
	switch function := f.Package.Function(f.Step.Token); {
	case f.Step.Action == step.Create || f.Step.Action == step.Get:
		r.members(key, f.Step.Resource.Outputs, f.Step.Answer, false)
	case function == nil || function.Returns == nil:
	case function.Returns.Kind == schema.KindObject:
		r.members(key, function.Returns.Object.Properties, f.Step.Answer, true)
	default:
		r.value(key, function.Returns, f.Step.Answer["res"])
	}
	return r
}

// configValue expects what was set, for a variable that has an object, an enum or a union in it.
func configValue(f known.Fact) *known.Value {
	if f.Step.Action != step.Config {
		return nil
	}
	r := reading{facts: map[string]string{}}
	for _, p := range f.Step.Inputs {
		needsHelp := p.Type.Kind == schema.KindUnion
		p.Type.Leaves(func(t *schema.Type) {
			needsHelp = needsHelp || t.Kind == schema.KindObject || t.Kind == schema.KindEnum
		})
		if !needsHelp {
			continue
		}
		key := f.Step.Title + "#output." + memberName(p)
		text, isSet := f.Step.Config[f.Package.Name+":"+p.Name]
		if !isSet && len(p.Environment) > 0 {
			text, isSet = f.Step.Environment[p.Environment[len(p.Environment)-1]]
		}
		var value any
		if !isSet {
			value = p.Default
		} else if json.Unmarshal([]byte(text), &value) != nil {
			value = text
		}
		r.wrong = append(r.wrong, key)
		r.value(key, p.Type, value)
	}
	return r.expect(f, r.wrong)
}
