package internal

import (
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// A Secret leads to a value that is sent as a secret, or to objects that hold some.
type Secret struct {
	// Property is the name on the wire.
	Property string
	// Type is empty if the property is a secret itself. Otherwise it is a key of secretsByType.
	Type string
	// Through has an 'l' for each list and an 'm' for each map around the objects of that type, the outermost first.
	Through string
	// In a union, an object whose property Discriminator has one of the values in Others is of another type.
	Discriminator string
	Others        []string
}

// The file pulumiTables.go fills these in, by token.
var (
	// secretsByType leads to the secrets inside each object type that holds any.
	secretsByType = map[string][]Secret{}
	// secretOutputs names the fields of each resource that are secrets, or have room for some.
	secretOutputs = map[string][]string{}
)

// HideOutputs makes secrets of those outputs of a resource that the schema asks for.
func HideOutputs(token string, resource pulumi.Resource) {
	for _, name := range secretOutputs[token] {
		output := field(reflect.ValueOf(resource), name)
		output.Set(reflect.ValueOf(Hide(output.Interface().(pulumi.Output))))
	}
}

// Hide returns an Output of the same type as out, which is a secret if it has a value.
func Hide(out pulumi.Output) pulumi.Output {
	return as(out, hide(out))
}

// as returns an Output with the type of to and the value of from.
func as(to, from pulumi.Output) pulumi.Output {
	out := reflect.New(reflect.TypeOf(to)).Elem()
	field(out, "OutputState").Set(reflect.ValueOf(Convert(from, to)))
	return out.Interface().(pulumi.Output)
}

// hide leaves an Output that turns out to be nil unmarked, since a secret is sent even if it holds nothing.
func hide(value any) pulumi.Output {
	out, ok := value.(pulumi.Output)
	if !ok {
		// Of a struct, the runtime would make a copy that has empty collections for those that are not set.
		return pulumi.ToSecret(withoutStructs(value))
	}
	return out.ApplyT(func(resolved any) any {
		if isNil(reflect.ValueOf(resolved)) {
			return nil
		}
		return pulumi.ToSecret(true).ApplyT(func(bool) any { return resolved })
	})
}

// WithSecrets returns some arguments with their secrets marked. Their own types have no
// room for the mark where a field is plain or comes from an Output, so the result is untyped.
func WithSecrets(args pulumi.Input, secrets []Secret) pulumi.Input {
	marked, _ := markObjects(args, Secret{}, secrets).(map[string]any)
	return properties(marked)
}

// markObjects marks secrets in each of the objects that way leads to inside value.
func markObjects(value any, way Secret, secrets []Secret) any {
	if out, ok := value.(pulumi.Output); ok {
		return out.ApplyT(func(resolved any) any { return markObjects(resolved, way, secrets) })
	}
	if way.Through != "" {
		if isList := reflect.ValueOf(value).Kind() == reflect.Slice; isList != (way.Through[0] == 'l') {
			return value
		}
		way.Through = way.Through[1:]
		return mapElements(value, func(element any) any { return markObjects(element, way, secrets) })
	}
	object := propertiesOf(value)
	if object == nil {
		return value
	}
	if tag := reflect.Indirect(reflect.ValueOf(object[way.Discriminator])); tag.Kind() == reflect.String && slices.Contains(way.Others, tag.String()) {
		return value
	}
	for _, secret := range secrets {
		switch held, ok := object[secret.Property]; {
		case !ok:
		case secret.Type == "":
			object[secret.Property] = hide(held)
		default:
			object[secret.Property] = markObjects(held, secret, secretsByType[secret.Type])
		}
	}
	return object
}
