// Package wire decides, once for all languages, what an SDK exchanges with the Pulumi engine.
// A back end only spells these decisions.
package wire

import (
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// MinRuntime is the oldest release of Pulumi's runtimes for Node.js, Python and Go that the SDKs
// work with. Those three are released together. Java's and .NET's have versions of their own.
const MinRuntime = "3.269.0"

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

// IsText reports whether the values of t are strings. A provider takes such an input as it is,
// and any other as JSON text. The config holds its variables in the same way.
func IsText(t *schema.Type) bool { return t.Underlying() == schema.KindString }

// OutgrowsEnum reports whether a union that is read has a member that the primitive type of its enum cannot hold.
// Pulumi's SDKs for Java and .NET give such a union that type. A string can hold any other member as JSON text.
func OutgrowsEnum(u *schema.Union, enum *schema.Enum) bool {
	return enum.Kind != schema.KindString && slices.ContainsFunc(u.Members, func(member *schema.Type) bool {
		kind := member.Underlying()
		return kind != enum.Kind && (kind != schema.KindInt || enum.Kind != schema.KindNumber)
	})
}
