package golang

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// The runtime cannot send two kinds of property in the structs that Pulumi's API gives them.
// Arguments that hold one go through Untyped in templates/golang/internal/pulumiUntyped.go.

// isLooseOpenEnum reports a property that is an interface{} in an Args struct and a pointer in
// the plain one. The runtime panics at a value there that is not a pointer.
func isLooseOpenEnum(p *schema.Property) bool {
	return !p.Required && isLooseUnion(p.Type) && slices.ContainsFunc(p.Type.Union.Members, isEnum)
}

// isLooseUnion reports a type that is an interface{} in an Args struct.
func isLooseUnion(t *schema.Type) bool {
	return t.Plain && t.Kind == schema.KindUnion &&
		!slices.ContainsFunc(t.Union.Members, func(m *schema.Type) bool { return isEnum(m) && m.Plain })
}

// isAsset reports a property that the runtime turns into an Output, which a function's direct form then refuses.
func isAsset(p *schema.Property) bool { return reach.Innermost(p.Type).Kind == schema.KindAsset }
