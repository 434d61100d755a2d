// Package tiny is the smallest language there can be, and an example to start a new one from.
// Its SDK is a text file for each resource, which lists the inputs. Only its own test registers it.
package tiny

import (
	"slices"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/lang/nodejs"
	"github.com/sdkforge/sdkforge/schema"
)

// Language describes Tiny to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: "tiny", Title: "Tiny", Key: "tiny",
		Build: build, Release: "print the files out",
		// Tiny's types are the schema's own, which fit together as TypeScript's do.
		Judge: func(types fit.Types) api.Judge { return nodejs.Language().Judge(types) },
	}
}

// A surface holds the resources that are kept.
type surface []*schema.Resource

func build(req backend.Request) (backend.Surface, schema.Diagnostics) {
	isLeftOut := func(r *schema.Resource) bool { return !req.Keep.Has(&r.Definition) }
	return surface(slices.DeleteFunc(slices.Clone(req.Package.Resources), isLeftOut)), nil
}

// Files has a line for each declaration.
func (s surface) Files() []backend.File {
	var files []backend.File
	for _, r := range s {
		files = append(files, backend.File{Path: r.Name + ".tiny", Print: func(p *printer.Printer) {
			p.Line("# ", backend.Header)
			for _, d := range api.Declare(&r.Definition, api.Complete, s.Declarer) {
				p.Line(d.Text)
			}
		}})
	}
	return files
}

func (surface) Publication() backend.Publication     { return backend.Publication{} }
func (surface) Footprint() backend.Footprint         { return backend.Footprint{} }
func (surface) Declarer(list *api.List) api.Declarer { return declarer{list} }

type declarer struct{ *api.List }

func (l declarer) Resource(r *schema.Resource) {
	if r.IsProvider {
		return
	}
	class := l.Add(nil, api.Declaration{Kind: api.Class, Role: api.Named, Slot: "class", Name: r.Name, Text: "resource " + r.Name})
	for _, p := range r.Inputs {
		name, typ := strcase.ToKebab(p.Name), p.Type.String()
		l.Add(class, api.Declaration{
			Kind: api.Property, Role: api.Input, Property: p, Name: name, Type: api.Leaf(typ), Optional: !p.Required, Text: "input " + name + " " + typ,
		})
	}
}

func (declarer) Package()                  {}
func (declarer) Enum(*schema.Enum)         {}
func (declarer) Function(*schema.Function) {}
func (declarer) Method(*schema.Function)   {}
func (declarer) Object(*schema.Object)     {}
