package describe

import (
	"cmp"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A Namer gives one language's names for the definitions that descriptions refer to. Where it gives "", the schema's name is used.
type Namer interface {
	// ResourceNames gives the class and the class of its inputs. FunctionNames gives those of its inputs and of its result too.
	ResourceNames(*schema.Resource) (class, args string)
	FunctionNames(*schema.Function) (function, args, result string)
	ObjectName(*schema.Object) string
	EnumName(*schema.Enum) string
	PropertyName(*schema.Property) string
}

// resolveRefs replaces each {{% ref TARGET %}} with the target's name.
func (f *Filter) resolveRefs(text string) string {
	return f.pkg.ReplaceDocRefs(text, func(ref schema.DocRef) string {
		if ref.Definition == nil {
			return ref.Target
		}
		switch owner := f.ownerName(ref); {
		case ref.Property == nil:
			return cmp.Or(owner, ref.Definition.Name)
		case owner == "":
			return ref.Property.Name
		default:
			return owner + "." + f.namer.PropertyName(ref.Property)
		}
	})
}

// ownerName names a reference's definition or, for a property, the class that has it.
// What this SDK does not generate has the schema's name.
func (f *Filter) ownerName(ref schema.DocRef) string {
	var own, inputs, outputs string
	switch def := ref.Definition; {
	case def.Package != f.pkg || def.IsOverlay:
		return def.Name
	case reach.AsEnum(def) != nil:
		return f.namer.EnumName(reach.AsEnum(def))
	case reach.AsObject(def) != nil:
		return f.namer.ObjectName(reach.AsObject(def))
	case reach.AsFunction(def) != nil:
		own, inputs, outputs = f.namer.FunctionNames(reach.AsFunction(def))
	default:
		own, inputs = f.namer.ResourceNames(reach.AsResource(def))
		outputs = own
	}
	switch {
	case ref.Property == nil:
		return own
	case ref.Input:
		return inputs
	default:
		return outputs
	}
}
