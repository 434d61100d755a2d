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

// WithSecrets returns a resource's arguments with its secrets marked. Their own types have no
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
			object[secret.Property] = ToSecret(held)
		default:
			object[secret.Property] = markObjects(held, secret, secretsByType[secret.Type])
		}
	}
	return object
}
