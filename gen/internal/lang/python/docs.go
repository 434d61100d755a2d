package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// docName returns the name for the target of a {{% ref %}}.
func (l *library) docName(ref schema.DocRef) string {
	def := ref.Definition
	if def == nil || l.all[def.Package] == nil {
		return ""
	}
	owner := l.all[def.Package].docOwner(ref)
	if owner == "" || ref.Property == nil {
		return owner
	}
	return owner + "." + snakeCase(ref.Property.Name)
}

func (l *catalog) docOwner(ref schema.DocRef) string {
	def := ref.Definition
	if r := l.resourceNames[reach.AsResource(def)]; r != nil {
		if ref.Input {
			return r.args.export
		}
		return r.class.export
	}
	if f := l.functionNames[reach.AsFunction(def)]; f != nil {
		switch {
		case ref.Property != nil && !ref.Input:
			return f.typ.name
		case !wire.FormsOf(f.def).Direct:
			return f.output.export
		}
		return f.direct.export
	}
	if e := l.enumNames[reach.AsEnum(def)]; e != nil {
		return e.export
	}
	if o := l.objects[reach.AsObject(def)]; o != nil {
		for _, b := range o.classes {
			if b.name != "" {
				return b.name
			}
		}
	}
	return ""
}
