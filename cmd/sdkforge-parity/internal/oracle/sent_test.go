//go:build !bare

package oracle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

// A verdict collects what is wrong with one trial.
type verdict struct{ faults []string }

func (v *verdict) fault(path, format string, args ...any) {
	v.faults = append(v.faults, path+": "+fmt.Sprintf(format, args...))
}

const (
	inTheClear = "a secret is in the clear"
	// unknownMarker stands on the wire for a value that a preview does not know.
	unknownMarker = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
)

// open takes the engine's marks for secrets and Outputs from around a value.
func open(got any) (inner any, secret bool) {
	marked, _ := got.(map[string]any)
	if marked[sig.Key] != sig.Secret && marked[sig.Key] != sig.OutputValue {
		return got, false
	}
	inner, isKnown := marked["value"]
	if !isKnown {
		inner = unknownMarker
	}
	inner, secret = open(inner)
	return inner, secret || marked[sig.Key] == sig.Secret || marked["secret"] == true
}

// sent checks the last request of a trial.
func (v *verdict) sent(t *trial, requests []proto.Message) {
	if len(requests) == 0 {
		v.fault("request", "none was sent")
		return
	}
	var inputs map[string]any
	var dependencies func(property string) []string
	switch r := requests[len(requests)-1].(type) {
	case *pulumirpc.RegisterResourceRequest:
		inputs, dependencies = r.GetObject().AsMap(), func(name string) []string { return r.GetPropertyDependencies()[name].GetUrns() }
		v.stored(t.resource, r.GetAdditionalSecretOutputs())
	case *pulumirpc.ReadResourceRequest:
		inputs = r.GetProperties().AsMap()
		v.stored(t.resource, r.GetAdditionalSecretOutputs())
	case *pulumirpc.ExistsResourceRequest:
		inputs = r.GetProperties().AsMap()
	case *pulumirpc.ResourceCallRequest:
		inputs, dependencies = r.GetArgs().AsMap(), func(name string) []string { return r.GetArgDependencies()[name].GetUrns() }
		delete(inputs, "__self__")
	case *pulumirpc.ResourceInvokeRequest:
		inputs = r.GetArgs().AsMap()
	}
	// A runtime takes the marks off a function's arguments, and puts one on its result.
	cannotCarryMarks := t.Action == step.Invoke || t.Action == step.InvokeOutput
	v.noOthers("sent", inputs, t.inputs, same)
	for _, p := range t.inputs {
		path, got, one := "sent."+p.name, inputs[p.name], []part{p}
		if text := engine.Spell(got); !known.MayHoldSecret(p.prop) && !has(one, isSecret) && (strings.Contains(text, sig.Secret) || strings.Contains(text, `"secret":true`)) {
			v.fault(path, "it has no room for a secret, and yet is marked: %s", text)
		}
		if t.asText && p.typ.Underlying() != schema.KindString {
			got = v.decodeText(path, got)
		}
		v.sentValue(path, p, got, false, cannotCarryMarks)
		for wrap, source := range map[step.Wrap]string{step.Derived: step.Helper, step.Unknown: step.Pending} {
			if dependencies != nil && has(one, wrappedAs(wrap)) && !slices.Contains(dependencies(p.name), engine.URN(step.SourceToken, source)) &&
				!strings.Contains(engine.Spell(inputs[p.name]), engine.URN(step.SourceToken, source)) {
				v.fault(path, "it does not depend on the resource %s", source)
			}
		}
	}
}

// decodeText reads an input of a provider, which is JSON text. No mark inside the text reaches the engine.
func (v *verdict) decodeText(path string, got any) any {
	inner, secret := open(got)
	text, isText := inner.(string)
	var decoded any
	switch {
	case text == unknownMarker:
		return got
	case !isText || json.Unmarshal([]byte(text), &decoded) != nil || strings.Contains(text, sig.Key) || strings.Contains(text, unknownMarker):
		v.fault(path, "it is not plain JSON text: %s", engine.Spell(got))
	case secret:
		return map[string]any{sig.Key: sig.Secret, "value": decoded}
	}
	return decoded
}

// sentValue checks a value on the wire. mustHide says that what is around it is a secret, and hidden that it is marked as one.
func (v *verdict) sentValue(path string, want part, got any, mustHide, hidden bool) {
	got, marked := open(got)
	mustHide, hidden = mustHide || isSecret(want), hidden || marked
	if got == unknownMarker || want.wrap == step.Unknown {
		// A value may be unknown as a whole if a part of it is.
		if got != unknownMarker || !has([]part{want}, wrappedAs(step.Unknown)) {
			v.fault(path, "it is %s, and should be known only if all of it is", engine.Spell(got))
		}
		return
	}
	items, _ := got.([]any)
	entries, isObject := got.(map[string]any)
	switch kind := want.typ.Kind; {
	case kind == schema.KindArray && len(items) == len(want.parts):
		for i, item := range want.parts {
			v.sentValue(fmt.Sprintf("%s[%d]", path, i), item, items[i], mustHide, hidden)
		}
	case (kind == schema.KindMap || kind == schema.KindObject) && isObject:
		v.noOthers(path, entries, want.parts, same)
		for _, p := range want.parts {
			v.sentValue(path+"."+p.name, p, entries[p.name], mustHide, hidden)
		}
	case engine.Spell(got) != engine.Spell(want.plain()):
		v.fault(path, "it is %s, and should be %s", engine.Spell(got), engine.Spell(want.plain()))
	case mustHide && !hidden:
		v.fault(path, inTheClear)
	}
}

// noOthers finds the properties that have a value which nobody gave.
func (v *verdict) noOthers(path string, got map[string]any, want []part, fold func(string) string) {
	for name, entry := range got {
		if entry != nil && !slices.ContainsFunc(want, func(p part) bool { return fold(p.name) == fold(name) }) {
			v.fault(path+"."+name, "it is %s, and should be absent", engine.Spell(entry))
		}
	}
}

// stored checks which outputs the engine is told to keep secret in the state. It ignores that for a component.
func (v *verdict) stored(r *schema.Resource, names []string) {
	for _, p := range r.Outputs {
		if listed := slices.Contains(names, p.Name); !r.IsComponent && listed != known.MayHoldSecret(p) {
			v.fault("additionalSecretOutputs", "%v is wrong about %s", names, p.Name)
		}
	}
}
