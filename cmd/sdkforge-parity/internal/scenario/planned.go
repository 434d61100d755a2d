package scenario

import (
	"fmt"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

// A Planned is a step with what the schema says about it. It is what our SDK is held to where Pulumi's is no guide.
type Planned struct {
	step.Step
	// Title names the step, as in "create aws:s3:Bucket filled", and starts the key of each of its facts.
	Title string
	// Answer is what the engine gives back.
	Answer map[string]any
	// Resource is the one that is created or looked up, or whose method is called. It is nil for other steps.
	Resource *schema.Resource
	// Inputs are the properties that the step can pass, or the variables of the configuration.
	Inputs []*schema.Property

	filling filling
	// origin is the path that its values are made from.
	origin string
	// narrowsUnions is the dialect's.
	narrowsUnions bool
}

var requestFields = map[step.Action]string{
	step.Create: "RegisterResource.object", step.Get: "ReadResource.properties", step.Exists: "ExistsResource.properties",
	step.Invoke: "Invoke.args", step.InvokeOutput: "Invoke.args", step.Call: "Call.args",
}

// Request returns the key under which the step's inputs reach the engine, such as "TITLE#Invoke.args".
func (p *Planned) Request() string { return p.Title + "#" + requestFields[p.Action] }

// Sent returns the facts that follow from the values which the step passes, by their keys, and apart
// from those, the facts that follow from the schema's defaults for what it leaves out.
func (p *Planned) Sent() (given, defaults map[string]string) {
	m := model{p, map[string]string{}, map[string]string{}, nil}
	if p.filling == "" {
		return m.given, m.defaults
	}
	s := newSynthesizer(p.filling, keep)
	fields := s.fields(p.Inputs, p.origin, p.filling)
	m.objects = s.objects
	m.fields(p.Request(), p.Inputs, fields, true)
	return m.given, m.defaults
}

// A model works out the facts of a request from the schema.
type model struct {
	*Planned
	given, defaults map[string]string
	objects         map[*step.Value]*schema.Object
}

func (m model) fields(key string, properties []*schema.Property, fields []step.Field, top bool) {
	values := map[string]*step.Value{}
	for _, field := range fields {
		values[field.Name] = field.Value
	}
	isCreate := top && m.Action == step.Create
	for _, p := range properties {
		key, value := key+"."+p.Name, values[p.Name]
		if value == nil {
			if p.Default != nil {
				engine.Flatten(m.defaults, key, p.Default)
			}
			continue
		}
		if isCreate && p.Secret {
			m.given[key+engine.SecretMark] = engine.Secret
		}
		// Each language has its own way to turn a provider's other inputs into text.
		if !isCreate || !m.Resource.IsProvider || p.Type.Kind == schema.KindString {
			m.value(key, p.Type, value)
		}
	}
}

func (m model) value(key string, t *schema.Type, v *step.Value) {
	if t.Kind == schema.KindUnion && m.narrowsUnions {
		return
	}
	// Inside a union or an untyped value, the value alone says what it is.
	elem := t
	if t.Kind == schema.KindArray || t.Kind == schema.KindMap {
		elem = t.Elem
	}
	if len(v.Fields) == 0 && (v.Kind == step.List || v.Kind == step.Map) {
		engine.Flatten(m.given, key, wire(v))
	}
	switch v.Kind {
	case step.Object:
		before := len(m.defaults)
		if m.fields(key, m.objects[v].Properties, v.Fields, false); len(v.Fields) == 0 && len(m.defaults) == before {
			m.given[key] = "{}"
		}
	case step.List:
		for i, item := range v.Fields {
			m.value(fmt.Sprintf("%s[%d]", key, i), elem, item.Value)
		}
	case step.Map:
		for _, entry := range v.Fields {
			m.value(key+"."+entry.Name, elem, entry.Value)
		}
	case step.Resource:
		engine.Flatten(m.given, key+".urn", engine.URN(v.Type, step.Helper))
	default:
		engine.Flatten(m.given, key, wire(v))
	}
}

// Marks returns the strings and numbers that were made up for the answer. Each
// must be somewhere in what the program gets back, whatever names the language gives.
func (p *Planned) Marks() (marks []string) {
	var visit func(any)
	visit = func(value any) {
		switch value := value.(type) {
		case map[string]any:
			for _, member := range value {
				visit(member)
			}
		case []any:
			for _, item := range value {
				visit(item)
			}
		case string:
			if strings.HasPrefix(value, answerOrigin+".") {
				marks = append(marks, value)
			}
		case int, float64:
			// An enum's value is an int64 or a small number, and may be read back as a name.
			if text := fmt.Sprint(value); len(strings.TrimSuffix(text, ".5")) == len("1000") {
				marks = append(marks, text)
			}
		}
	}
	for name, value := range p.Answer {
		// A runtime gives a resource the engine's URN, whatever an output of that name holds.
		if name != "urn" || p.Action != step.Create && p.Action != step.Get {
			visit(value)
		}
	}
	return marks
}
