package nodejs

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// Symbols lists what the SDK exports for a definition, or nothing if it is not generated.
// Declarations come from the same functions that print them, so the two cannot disagree.
func (s *Surface) Symbols(def *schema.Definition) []api.Symbol {
	l := &symbolList{filePrinter: filePrinter{Printer: new(printer.Printer), s: s}}
	if def == &s.pkg.Config.Definition {
		l.Text("import * as sdk from ", quote(s.PackageName), ";")
		l.add(api.Symbol{Role: api.Named, Slot: "package", Name: s.PackageName}, nil)
		if s.config != nil {
			l.config(s.config)
		}
		return l.symbols
	}
	if !s.keep.Has(def) {
		return nil
	}
	if r := s.resourceOf[reach.AsResource(def)]; r != nil {
		l.resource(r)
	} else if fn := s.functionOf[reach.AsFunction(def)]; fn != nil {
		l.function(fn)
	} else if r, m := s.asMethod(def); m != nil {
		l.method(r, m)
	} else if o := s.objectOf[reach.AsObject(def)]; o != nil && !def.IsOverlay {
		l.object(o)
	} else if e := s.enumOf[reach.AsEnum(def)]; e != nil {
		l.enum(e)
	}
	return l.symbols
}

func (s *Surface) asMethod(def *schema.Definition) (*resource, *method) {
	if f := s.pkg.Function(def.Token); f != nil && s.resourceOf[f.Receiver] != nil {
		r := s.resourceOf[f.Receiver]
		for _, m := range r.methods {
			if &m.def.Definition == def {
				return r, m
			}
		}
	}
	return nil, nil
}

// A symbolList collects symbols. Each takes what was last printed to the file as its declaration.
type symbolList struct {
	filePrinter
	symbols []api.Symbol
}

func (l *symbolList) add(symbol api.Symbol, typ *tsType) {
	symbol.Decl = strings.TrimSuffix(string(l.Bytes()), "\n")
	l.Reset()
	if typ != nil {
		l.fromRoot = true
		l.typ(typ)
		symbol.Type, l.fromRoot = string(l.Bytes()), false
		l.Reset()
	}
	l.symbols = append(l.symbols, symbol)
}

// path adds the import path of a file, which a program can use in place of the module's index.
func (l *symbolList) path(slot string, u *unit) {
	l.Text(u.path, ".d.ts")
	l.add(api.Symbol{Role: api.Shared, Slot: slot + "-path", Name: "./" + u.path}, nil)
}

// iface adds an interface and its members. prefix leads from the package's root to it.
func (l *symbolList) iface(i *iface, prefix, slot string, role api.Role) {
	if !i.exists() {
		return
	}
	name := prefix + i.name
	l.symbols = slices.Grow(l.symbols, len(i.members)+1)
	l.Text("export interface ", i.name)
	l.add(api.Symbol{Role: api.Helper, Slot: slot, Name: name}, nil)
	for _, m := range i.members {
		l.member(i, m)
		l.add(api.Symbol{Role: role, Slot: slot, Property: m.prop.Name, Name: name + "." + m.prop.Name, Optional: m.optional}, m.typ)
	}
}

func (l *symbolList) resource(r *resource) {
	l.unit, l.class = &r.unit, r.name
	name := r.qualifier + r.name
	l.Text("export declare class ", r.name, " extends pulumi.", r.base)
	l.add(api.Symbol{Role: api.Named, Slot: "class", Name: name}, nil)
	for _, o := range r.outputs {
		l.outputProperty(o)
		l.add(api.Symbol{
			Role: api.Output, Slot: "class", Property: o.prop.Name, Name: name + "." + o.name, Optional: o.optional,
			Inherited: r.runtimeSupplies(o.prop.Name),
		}, o.typ)
	}
	if r.isCustom() {
		state := 0
		if r.hasState() {
			state = 1
		}
		l.getSignature(r)
		l.add(api.Symbol{Role: api.Named, Slot: "get", Name: name + ".get", Position: 3 + state}, named(ref{&r.unit, r.name}))
		l.existsSignature(r)
		l.add(api.Symbol{Role: api.Named, Slot: "exists", Name: name + ".exists", Position: 2 + state}, wrap(tsOutput, booleanType))
	}
	l.iface(&r.args, r.qualifier, "args", api.Input)
	l.iface(&r.state, r.qualifier, "state", api.State)
	l.path("class", &r.unit)
}

func (l *symbolList) method(r *resource, m *method) {
	l.unit, l.class = &r.unit, r.name
	prefix := r.qualifier + r.name + "."
	l.methodSignature(r, m)
	l.add(api.Symbol{Role: api.Named, Slot: "method", Name: prefix + m.name}, m.returns)
	l.iface(&m.args, prefix, "args", api.Input)
	l.iface(&m.result, prefix, "result", api.Output)
}

func (l *symbolList) function(fn *function) {
	l.unit = &fn.unit
	for i := range fn.forms {
		form, slot := &fn.forms[i], "function"
		if form.isOutput {
			slot = "output-form"
		}
		name, optionsAt := fn.qualifier+form.name, len(form.params)+1
		if form.args != nil {
			optionsAt++
		}
		l.formSignature(form)
		l.add(api.Symbol{Role: api.Named, Slot: slot, Name: name, Position: optionsAt}, form.returns)
		for j, p := range form.params {
			l.param(p)
			l.add(api.Symbol{
				Role: api.Input, Slot: slot, Property: p.prop.Name, Name: name + "." + p.name,
				Optional: !p.prop.Required, Position: j + 1,
			}, p.typ)
		}
	}
	l.iface(&fn.args, fn.qualifier, "args", api.Input)
	l.iface(&fn.outputArgs, fn.qualifier, "output-args", api.Input)
	l.iface(&fn.result, fn.qualifier, "result", api.Output)
	l.path("function", &fn.unit)
}

var shapeSlots = [sides]string{outputSide: "output", plainSide: "plain", argsSide: "args"}

func (l *symbolList) object(o *object) {
	for s, sh := range o.shapes {
		if sh == nil {
			continue
		}
		role := api.Input
		if side(s) == outputSide {
			role = api.Output
		}
		l.unit = sh.home
		l.iface(&sh.iface, sh.home.qualifier, shapeSlots[s], role)
		l.path(shapeSlots[s], sh.home)
		if sh.provideDefaults != "" {
			l.provideDefaultsSignature(sh)
			l.add(api.Symbol{Role: api.Helper, Slot: shapeSlots[s] + "-defaults", Name: sh.home.qualifier + sh.provideDefaults}, nil)
		}
	}
}

func (l *symbolList) enum(e *enum) {
	name := e.home.qualifier + e.name
	if !e.hidden {
		name = strings.TrimPrefix(name, "types.enums.")
	}
	l.enumType(e)
	l.add(api.Symbol{Role: api.Named, Slot: "enum", Name: name}, nil)
	for i, v := range e.def.Values {
		l.enumMember(e, i)
		l.add(api.Symbol{Role: api.Value, Slot: "enum", Property: valueText(v), Name: name + "." + e.members[i]}, nil)
	}
	l.path("enum", e.home)
}

func (l *symbolList) config(c *config) {
	l.unit = &c.unit
	for i := range c.getters {
		g := &c.getters[i]
		l.getter(g)
		l.add(api.Symbol{Role: api.Output, Slot: "config", Property: g.prop.Name, Name: c.qualifier + g.name, Optional: g.optional}, g.typ)
	}
	l.path("config", &c.unit)
}
