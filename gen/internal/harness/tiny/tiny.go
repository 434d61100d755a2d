// Package tiny is the smallest language there can be, and an example to start a new one from.
// Its SDK is a text file for each resource, which lists the inputs. Only its own test registers it.
package tiny

import (
	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/lang/nodejs"
	"github.com/sdkforge/sdkforge/schema"
)

// Language describes Tiny to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: "tiny", Title: "Tiny", Key: "tiny", Markers: describe.Markers{Span: "tiny", Fence: "tiny"},
		Build: build, Release: "print the files out",
		// Tiny's types are the schema's own, which fit together as TypeScript's do.
		Judge: func(types fit.Types) api.Judge { return nodejs.Language().Judge(types) },
	}
}

// A surface has the symbols of each resource, whose declarations are also the lines of its file.
type surface map[*schema.Definition][]api.Symbol

func build(req backend.Request) (backend.Surface, schema.Diagnostics) {
	s := surface{}
	for _, r := range req.Package.Resources {
		if !req.Keep.Has(&r.Definition) {
			continue
		}
		symbols := []api.Symbol{{Role: api.Named, Slot: "class", Name: r.Name, Decl: "resource " + r.Name}}
		for _, p := range r.Inputs {
			name := strcase.ToKebab(p.Name)
			symbols = append(symbols, api.Symbol{
				Role: api.Input, Slot: "class", Property: p.Name, Name: r.Name + "." + name,
				Type: p.Type.String(), Optional: !p.Required, Decl: "input " + name + " " + p.Type.String(),
			})
		}
		s[&r.Definition] = symbols
	}
	return s, nil
}

func (s surface) Files() []backend.File {
	var files []backend.File
	for def, symbols := range s {
		files = append(files, backend.File{Path: def.Name + ".tiny", Print: func(p *printer.Printer) {
			p.Line("# ", backend.Header)
			for _, symbol := range symbols {
				p.Line(symbol.Decl)
			}
		}})
	}
	return files
}

func (s surface) Symbols(def *schema.Definition) []api.Symbol { return s[def] }
func (s surface) Footprint() backend.Footprint                { return backend.Footprint{} }
