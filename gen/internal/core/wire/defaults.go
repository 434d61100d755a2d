package wire

import (
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// EnvironmentKind returns the kind that an environment variable's text is parsed into, when it
// supplies a value of type t. A union gets the text as it is, whatever "type" stands beside its
// "oneOf": that is what Pulumi's SDKs send, and so what deployed resources hold.
func EnvironmentKind(t *schema.Type) schema.Kind {
	if kind := t.Underlying(); kind.IsPrimitive() {
		return kind
	}
	return schema.KindString
}

// DropDefault is the hint for a default that a language refuses, because the property's type there cannot hold it.
const DropDefault = `remove its "default" or "defaultInfo", and let the provider fill it in`

// KindOf returns the kind of a default, a constant or a value of an enum.
func KindOf(value any) schema.Kind {
	switch value.(type) {
	case bool:
		return schema.KindBool
	case int64:
		return schema.KindInt
	case float64:
		return schema.KindNumber
	default:
		return schema.KindString
	}
}

// Holder returns t or, of a union, the member that is to hold a default of some kind. value is nil for one from the environment.
// A primitive type is preferred to an enum, and an enum that lists the value to one that does not. It is nil if none can.
func Holder(t *schema.Type, kind schema.Kind, value any) *schema.Type {
	choices := []*schema.Type{t}
	if t.Kind == schema.KindUnion {
		choices = t.Union.Members
	}
	for _, fits := range []func(*schema.Type) bool{
		func(t *schema.Type) bool { return t.Kind != schema.KindEnum && t.Underlying() == kind },
		func(t *schema.Type) bool { return t.Kind == schema.KindEnum && IndexOf(t.Enum, value) >= 0 },
		func(t *schema.Type) bool { return t.Underlying() == kind || t.Kind == schema.KindAny },
	} {
		if i := slices.IndexFunc(choices, fits); i >= 0 {
			return choices[i]
		}
	}
	return nil
}

// IndexOf returns the place of a value among those of an enum, or -1.
func IndexOf(e *schema.Enum, value any) int {
	return slices.IndexFunc(e.Values, func(v *schema.EnumValue) bool { return v.Value == value })
}
