package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/wire"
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
	if r := l.resourceNames[l.pkg.Resource(def.Token)]; r != nil && &r.def.Definition == def {
		if ref.Input {
			return r.args.export
		}
		return r.class.export
	}
	if f := l.functionNames[l.pkg.Function(def.Token)]; f != nil && &f.def.Definition == def {
		switch {
		case ref.Property != nil && !ref.Input:
			return f.typ.name
		case !wire.FormsOf(f.def).Direct:
			return f.output.export
		}
		return f.direct.export
	}
	if e := l.enumNames[l.pkg.Enum(def.Token)]; e != nil {
		return e.export
	}
	if o := l.objects[l.pkg.Object(def.Token)]; o != nil {
		for _, b := range o.classes {
			if b.name != "" {
				return b.name
			}
		}
	}
	return ""
}
