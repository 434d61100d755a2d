package known

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

// MayHoldSecret reports whether a property is a secret, or has room for one at any depth.
func MayHoldSecret(p *schema.Property) bool { return mayHoldSecret(p, map[*schema.Object]bool{}) }

func mayHoldSecret(p *schema.Property, seen map[*schema.Object]bool) bool {
	found := p.Secret
	p.Type.Leaves(func(t *schema.Type) {
		if t.Kind == schema.KindObject && !seen[t.Object] {
			seen[t.Object] = true
			found = found || slices.ContainsFunc(t.Object.Properties, func(p *schema.Property) bool { return mayHoldSecret(p, seen) })
		}
	})
	return found
}

// nestedSecret expects all that the schema calls secret to be marked.
func nestedSecret(f Fact) *Value { return cmp.Or(sentSecret(f), storedSecrets(f), receivedSecret(f)) }

// sentSecret expects the marks on an input that the schema calls secret.
func sentSecret(f Fact) *Value {
	want := engine.Secret
	path, isMark := strings.CutSuffix(f.Key, engine.SecretMark)
	// A component and a method are sent a secret inside an output.
	if !isMark && (f.Step.Action == step.Call || f.Step.Action == step.Create && f.Step.Resource.IsComponent) {
		path, isMark = strings.CutSuffix(path, engine.OutputMark)
		want = engine.Output
	}
	path, isInput := strings.CutPrefix(path, f.Step.Request())
	if !isMark || !isInput {
		return nil
	}
	// A provider's input is JSON text, which is a secret as a whole.
	isText := func(p *schema.Property) bool { return path == "."+p.Name && MayHoldSecret(p) }
	if endsAtSecret(path, f.Step.Inputs) || f.Step.Action == step.Create && f.Step.Resource.IsProvider && slices.ContainsFunc(f.Step.Inputs, isText) {
		return Exactly(want)
	}
	return nil
}

// endsAtSecret follows a path such as ".locks[0].pin" from some properties.
func endsAtSecret(path string, properties []*schema.Property) bool {
	return slices.ContainsFunc(properties, func(p *schema.Property) bool {
		rest, ok := strings.CutPrefix(path, "."+p.Name)
		return ok && (rest == "" && p.Secret || rest != "" && endsAtSecretIn(rest, p.Type))
	})
}

func endsAtSecretIn(path string, t *schema.Type) bool {
	switch t.Kind {
	case schema.KindUnion:
		return slices.ContainsFunc(t.Union.Members, func(member *schema.Type) bool { return endsAtSecretIn(path, member) })
	case schema.KindArray, schema.KindMap:
		next := strings.IndexAny(path[1:], ".[")
		return next >= 0 && endsAtSecretIn(path[1+next:], t.Elem)
	default:
		return t.Kind == schema.KindObject && endsAtSecret(path, t.Object.Properties)
	}
}

// storedSecrets expects the engine to be told of each output that has room for a secret.
func storedSecrets(f Fact) *Value {
	if !strings.HasSuffix(f.Member(), "Resource.additionalSecretOutputs") || f.Step.Resource == nil {
		return nil
	}
	var names []any
	// Without the fact, the list stays empty.
	_ = json.Unmarshal([]byte(f.Pulumi), &names)
	return withSecretOutputs(names, f.Step.Resource)
}

// LookupSecrets is for a runtime that drops the secret outputs from a lookup. It expects the one
// that the driver's options name, beside those of the schema.
func LookupSecrets(f Fact) *Value {
	if f.Member() != "ReadResource.additionalSecretOutputs" || !f.Step.Options {
		return nil
	}
	return withSecretOutputs([]any{"given"}, f.Step.Resource)
}

func withSecretOutputs(names []any, r *schema.Resource) *Value {
	for _, p := range r.Outputs {
		if MayHoldSecret(p) {
			names = append(names, p.Name)
		}
	}
	return Exactly(engine.SpellSet(names))
}

// receivedSecret expects the mark on an output or a result that has room for a secret, and on all that is read from it.
func receivedSecret(f Fact) *Value {
	path, isMark := strings.CutSuffix(f.Member(), engine.SecretMark)
	path, isOutput := strings.CutPrefix(path, "output")
	if !isMark || !isOutput {
		return nil
	}
	var holders []*schema.Property
	switch function := f.Package.Function(f.Step.Token); f.Step.Action {
	case step.Create, step.Get:
		// A runtime gives back the inputs too.
		name := fold(strings.FieldsFunc(path+".?", func(r rune) bool { return r == '.' || r == '[' })[0])
		holders = slices.DeleteFunc(slices.Concat(f.Step.Resource.Outputs, f.Step.Inputs), func(p *schema.Property) bool { return fold(p.Name) != name })
	case step.InvokeOutput:
		// The runtime makes a secret of the result if an argument is one.
		holders = append(slices.Clone(f.Step.Inputs), &schema.Property{Type: function.Returns})
	case step.Call:
		holders = []*schema.Property{{Type: function.Returns}}
	}
	if slices.ContainsFunc(holders, func(p *schema.Property) bool { return p.Type != nil && MayHoldSecret(p) }) {
		return Exactly(engine.Secret)
	}
	return nil
}

// fold makes the languages' spellings of a property's name equal.
func fold(name string) string {
	return strings.ToLower(strings.NewReplacer("_", "", "-", "").Replace(name))
}
