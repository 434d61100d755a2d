package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

// The fact under a step's title is Succeeds, or Fails and the message.
const (
	Succeeds = "succeeds"
	Fails    = "fails: "
)

// A value that is wrapped as a secret or as an output has a fact that says so. Its key is the value's, with a mark at the end.
const (
	SecretMark = " (secret)"
	Secret     = "secret"
	OutputMark = " (output)"
	Output     = "output"
)

// Facts states, for each step, what the engine received and what the program got back.
// The keys are like "TITLE#RegisterResource.object.size" and "TITLE#output.size".
func (e *Engine) Facts(titles []string, results []step.Result) (map[string]string, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(results) != len(titles) {
		return nil, fmt.Errorf("the driver took %d of %d steps", len(results), len(titles))
	}
	facts := map[string]string{}
	for i, title := range titles {
		if results[i].Error != "" {
			facts[title] = Fails + results[i].Error
			continue
		}
		facts[title] = Succeeds
		Flatten(facts, title+"#output", results[i].Output)
		repeats := map[string]int{}
		for _, request := range e.requests[i] {
			fields, err := fieldsOf(request)
			if err != nil {
				return nil, err
			}
			name := strings.TrimSuffix(strings.TrimPrefix(string(proto.MessageName(request).Name()), "Resource"), "Request")
			if repeats[name]++; repeats[name] > 1 {
				name = fmt.Sprintf("%s(%d)", name, repeats[name])
			}
			Flatten(facts, title+"#"+name, fields)
		}
	}
	return facts, nil
}

// fieldsOf returns a request without what tells where in the code it was made.
func fieldsOf(request proto.Message) (map[string]any, error) {
	text, err := protojson.Marshal(request)
	var fields map[string]any
	if err == nil {
		err = json.Unmarshal(text, &fields)
	}
	for name, value := range fields {
		switch name {
		case "sourcePosition", "stackTrace", "parentStackTraceHandle":
			delete(fields, name)
		case "propertyDependencies", "argDependencies":
			// A property that depends on nothing may as well not be listed.
			for property, urns := range value.(map[string]any) {
				if len(urns.(map[string]any)) > 0 {
					fields[name+"."+property] = asSet(urns.(map[string]any)["urns"])
				}
			}
			delete(fields, name)
		default:
			fields[name] = asSet(value)
		}
	}
	return fields, err
}

// set is the text of a list whose order and repeats mean nothing to the engine, as with every list among a request's own fields.
type set string

func asSet(value any) any {
	if list, ok := value.([]any); ok {
		return set(SpellSet(list))
	}
	return value
}

// SpellSet writes such a list as a fact has it.
func SpellSet(list []any) string {
	var members []string
	for _, item := range list {
		members = append(members, Spell(item))
	}
	slices.Sort(members)
	return "[" + strings.Join(slices.Compact(members), ", ") + "]"
}

// Flatten states each of the smallest parts of a value, under key and its path.
func Flatten(facts map[string]string, key string, value any) {
	switch value := value.(type) {
	case set:
		facts[key] = string(value)
		return
	case []any:
		for i, item := range value {
			Flatten(facts, fmt.Sprintf("%s[%d]", key, i), item)
		}
		if len(value) > 0 {
			return
		}
	case map[string]any:
		if value[sig.Key] == sig.Secret {
			facts[key+SecretMark] = Secret
			Flatten(facts, key, value["value"])
			return
		}
		if value[sig.Key] == sig.OutputValue {
			flattenOutput(facts, key, value)
			return
		}
		for name, member := range value {
			Flatten(facts, key+"."+name, member)
		}
		if len(value) > 0 {
			return
		}
	}
	facts[key] = Spell(value)
}

// flattenOutput states the form in which components and methods are sent an Output. An unknown one has no value.
func flattenOutput(facts map[string]string, key string, output map[string]any) {
	facts[key+OutputMark] = Output
	if output["secret"] == true {
		facts[key+SecretMark] = Secret
	}
	if urns, _ := output["dependencies"].([]any); len(urns) > 0 {
		facts[key+" (dependencies)"] = SpellSet(urns)
	}
	if value, isKnown := output["value"]; isKnown {
		Flatten(facts, key, value)
	}
}

// Spell writes a simple value as a fact has it.
func Spell(value any) string {
	text, _ := json.Marshal(value, json.Deterministic(true)) // It is made of JSON's own types.
	return string(text)
}
