// Package wire decides, once for all languages, what an SDK exchanges with the Pulumi engine.
// A back end only spells these decisions.
package wire

import (
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// IsCustom reports whether a resource is neither a provider nor a component. Only such a one can be looked up by its ID.
func IsCustom(r *schema.Resource) bool { return !r.IsProvider && !r.IsComponent }

// BaseClass names the class of the runtime that a resource extends, in the languages that have classes.
func BaseClass(r *schema.Resource) string {
	switch {
	case r.IsProvider:
		return "ProviderResource"
	case r.IsComponent:
		return "ComponentResource"
	default:
		return "CustomResource"
	}
}

// BaseToken returns the type that the constructor of that class is given. A provider's takes the package's name.
func BaseToken(r *schema.Resource) string {
	if r.IsProvider {
		return r.Package.Name
	}
	return r.Token
}

// IsIdentity reports whether an output is a resource's URN or its ID. The runtime's own class has
// those, with the engine's values, whatever the provider returns under their names. A component has no ID.
func IsIdentity(r *schema.Resource, output string) bool {
	return output == "urn" || output == "id" && !r.IsComponent
}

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
