package internal

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// A field is untyped where Go cannot name the type of its object, as in a cycle of modules. The program may then
// give the object as any struct or map, so its defaults come from a table, and not from a method Defaults.

// A Default says what a property gets when it is not set.
type Default struct {
	// Property is the name on the wire.
	Property string
	// Variables are tried before Value, which may be nil.
	Value     any
	Variables []string
	Parser    envParser
	// Type is set instead for a property that holds an object with defaults. It is a key of defaultsByType.
	Type string
}

// defaultsByType has the defaults of each object type, by token. The file pulumiTables.go fills it in.
var defaultsByType = map[string][]Default{}

// UntypedInputDefaults is UntypedDefaults for a field that holds an Input.
func UntypedInputDefaults(value pulumi.Input, token string) pulumi.Input {
	switch filled := UntypedDefaults(value, token).(type) {
	case map[string]any:
		return properties(filled)
	case pulumi.Input:
		return filled
	default:
		return nil
	}
}

// UntypedDefaults returns an object of the type with the token as a map, in which the defaults are filled in.
func UntypedDefaults(value any, token string) any {
	if out, ok := value.(pulumi.Output); ok {
		return out.ApplyT(func(resolved any) any { return UntypedDefaults(resolved, token) })
	}
	object := propertiesOf(value)
	if object == nil {
		return value
	}
	_, isInput := value.(pulumi.Input)
	isPlainStruct := !isInput && reflect.Indirect(reflect.ValueOf(value)).Kind() == reflect.Struct
	for _, d := range defaultsByType[token] {
		// A plain struct cannot tell a required field that is zero from one that is not set.
		switch held := object[d.Property]; {
		case d.Type != "":
			object[d.Property] = UntypedDefaults(held, d.Type)
		case held == nil || isPlainStruct && IsZero(held):
			if fallback := GetEnvOrDefault(d.Value, d.Parser, d.Variables...); fallback != nil {
				object[d.Property] = fallback
			}
		}
	}
	return object
}

// keepUntypedZeros is keepZeros for an object that UntypedDefaults has made a map of.
func keepUntypedZeros(filled, given, args any) {
	object, ok := filled.(map[string]any)
	if _, isOutput := args.(pulumi.Output); !ok || isOutput {
		return
	}
	_, isInput := args.(pulumi.Input)
	values := propertiesOf(given)
	for name, set := range propertiesOf(args) {
		if keepUntypedZeros(object[name], values[name], set); isInput && values[name] != nil && IsZero(values[name]) && propertiesOf(set) == nil {
			object[name] = values[name]
		}
	}
}
