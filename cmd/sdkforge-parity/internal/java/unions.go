package java

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

// objectInEither expects an Either among the outputs to hold the object that the engine sent.
func objectInEither(f known.Fact) *known.Value {
	r, key := &reading{facts: map[string]string{}}, f.Step.Title+"#output"
	switch function := f.Package.Function(f.Step.Token); {
	case f.Step.Action == step.Create || f.Step.Action == step.Get:
		r.properties(key, f.Step.Resource.Outputs, f.Step.Answer)
	case function != nil && function.Result() != nil:
		r.properties(key, function.Result().Properties, f.Step.Answer)
	}
	switch {
	case slices.ContainsFunc(r.eithers, f.IsUnder):
		return known.Exactly(r.facts[f.Key])
	case r.eithers != nil:
		// In a list or a map, the runtime fails at the null that it has made of the object.
		return known.PulumiFails("NullPointerException: null")(f)
	}
	return nil
}

// A reading works out from the schema the facts of what a program gets back, and the keys of the Eithers that hold objects.
type reading struct {
	facts   map[string]string
	eithers []string
}

func (r *reading) properties(key string, properties []*schema.Property, values map[string]any) {
	for _, p := range properties {
		r.value(key+"."+setterName(p.Name), p.Type, values[p.Name])
	}
}

func (r *reading) value(key string, t *schema.Type, value any) {
	items, _ := value.([]any)
	entries, isMap := value.(map[string]any)
	switch {
	case t.Kind == schema.KindArray:
		if len(items) == 0 {
			r.facts[key] = "[]"
		}
		for i, item := range items {
			r.value(fmt.Sprintf("%s[%d]", key, i), t.Elem, item)
		}
	case t.Kind == schema.KindMap:
		if len(entries) == 0 {
			r.facts[key] = "{}"
		}
		for name, entry := range entries {
			r.value(key+"."+name, t.Elem, entry)
		}
	case t.Kind == schema.KindObject && isMap:
		r.facts[key+".(class)"] = engine.Spell(cgstrings.UppercaseFirst(t.Object.Name))
		r.properties(key, t.Object.Properties, entries)
	case t.Kind == schema.KindUnion && len(t.Union.Members) == 2 && known.MemberFor(t.Union, value) != nil:
		member := known.MemberFor(t.Union, value)
		if member.Kind == schema.KindObject {
			r.eithers = append(r.eithers, key)
		}
		r.value(key, member, value)
	default:
		engine.Flatten(r.facts, key, value)
	}
}
