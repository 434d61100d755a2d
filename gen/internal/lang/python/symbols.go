package python

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// Symbols lists what the SDK exports for a definition.
func (s *Surface) Symbols(def *schema.Definition) []api.Symbol {
	l := symbolList{speller: speller{references: references{library: s.library, file: &source{}, fromRoot: true}}}
	switch {
	case s.resources[def] != nil:
		l.resource(s.resources[def])
	case s.functions[def] != nil:
		l.function(s.functions[def])
	case s.methods[def] != nil:
		l.method(s.methods[def])
	case s.enums[def] != nil:
		l.enum(s.enums[def])
	case def == &s.library.own.pkg.Config.Definition:
		l.declare(api.Named, "package", s.Metadata.ImportName, "", "import "+s.Metadata.ImportName)
		if s.config != nil {
			l.config(s.config)
		}
	}
	if o := s.library.own.objects[reach.AsObject(def)]; o != nil {
		for _, c := range o.built {
			if c != nil {
				l.object(o.home, c)
			}
		}
	}
	return l.symbols
}

// A symbolList spells types again, from the root, with the rules that spelt them in the files.
type symbolList struct {
	speller
	symbols []api.Symbol
}

// declare adds a declaration, and returns it as the owner of the members that follow.
func (l *symbolList) declare(role api.Role, slot, name, typ, decl string) api.Symbol {
	symbol := api.Symbol{Role: role, Slot: slot, Name: name, Type: typ, Decl: decl}
	l.symbols = append(l.symbols, symbol)
	return symbol
}

// path adds the import path of a file, which a program can use in place of the module.
func (l *symbolList) path(home *module, file string) {
	l.declare(api.Shared, "path", "."+home.qualify(file), "", strings.ReplaceAll(home.qualify(file), ".", "/")+".py")
}

func (l *symbolList) member(owner api.Symbol, role api.Role, p *schema.Property, name, typ, decl string) *api.Symbol {
	optional := !p.Required || role != api.Output && p.HasDefault()
	l.symbols = append(l.symbols, api.Symbol{
		Role: role, Slot: owner.Slot, Property: p.Name, Name: owner.Name + "." + name, Type: typ, Optional: optional, Decl: decl,
	})
	return &l.symbols[len(l.symbols)-1]
}

func (l *symbolList) object(home *module, c *class) {
	if c.kind == outputClass {
		l.class(api.Helper, "output", home.qualify("outputs."+c.name), c)
		l.path(home, "outputs")
		return
	}
	slot := "args"
	// With legacy names, the class for functions and the one for resources are the same to a program.
	if c.kind == plainClass && !l.library.own.options.legacyNames() {
		slot = "plain"
	}
	l.class(api.Named, slot, home.qualify(c.export), c)
	if c.hasDict {
		l.declare(api.Helper, slot+"-dict", home.qualify(c.export+"Dict"), "", "class "+c.name+"Dict(TypedDict)")
	}
}

func (l *symbolList) class(role api.Role, slot, name string, c *class) {
	l.symbols = slices.Grow(l.symbols, len(c.fields)+2)
	owner := l.declare(role, slot, name, "", "class "+c.name)
	for _, f := range c.fields {
		typ := f.getter
		if hasPrivateName(typ) {
			typ = l.property(f.prop.Type, !f.prop.Required, c.position(f.prop))
		}
		if c.kind < outputClass {
			l.member(owner, api.Input, f.prop, f.name, typ, parameter(f.name, f.param(), f.isOptional()))
		} else {
			l.member(owner, api.Output, f.prop, f.name, typ, getter(f.name, f.getter))
		}
	}
}

// hasPrivateName reports whether an annotation may hold an alias, each of which has an underscore.
func hasPrivateName(annotation string) bool { return strings.IndexByte(annotation, '_') >= 0 }

func parameter(name, annotation string, optional bool) string {
	if optional {
		return name + ": " + annotation + " = None"
	}
	return name + ": " + annotation
}

func getter(name, annotation string) string { return "def " + name + "(self) -> " + annotation }

func (l *symbolList) resource(r *resource) {
	l.symbols = slices.Grow(l.symbols, len(r.outputs)+2*len(r.inputs)+6)
	name := r.home.qualify(r.class.export)
	owner := l.declare(api.Named, "class", name, "", "class "+r.class.name+"(pulumi."+r.base+")")
	for _, f := range r.outputs {
		l.member(owner, api.Output, f.prop, f.name, l.output(f.prop), getter(f.name, f.getter)).
			Inherited = isEngineOutput(r.def, f.name) && f.prop.Type.Kind == schema.KindString
	}
	l.resourceParams(api.Symbol{Slot: "constructor", Name: name}, api.Input, r.inputs)
	l.class(api.Helper, "args", r.home.qualify(r.args.export), r.args)
	l.path(r.home, r.file)
	if r.lookup != nil {
		get, exists := &r.lookup.get, &r.lookup.exists
		owner = l.declare(api.Named, "get", name+"."+get.public, name, "def "+get.public+"(resource_name, id, opts, ...)")
		l.symbols[len(l.symbols)-1].Position = 3
		l.resourceParams(owner, api.State, get.params)
		owner = l.declare(api.Named, "exists", name+"."+exists.public, "pulumi.Output[bool]", "def "+exists.public+"(id, opts, ...)")
		l.resourceParams(owner, api.State, exists.params)
	}
}

// resourceParams gives no positions: these parameters follow opts, and programs pass them by name.
func (l *symbolList) resourceParams(owner api.Symbol, role api.Role, params []param) {
	for _, p := range params {
		at := position{kind: argsClass, lenient: true}
		if owner.Slot != "exists" {
			at.constant = p.prop.Const
		}
		symbol := l.member(owner, role, p.prop, p.name, l.property(p.prop.Type, true, at), parameter(p.name, p.annotation, true))
		symbol.Optional = symbol.Optional || role == api.State
	}
}

func (l *symbolList) function(f *function) {
	// A result class that is named after a type may be exported only by its file.
	rootName := func(b binding) string {
		if b.export == "" {
			return f.home.qualify(f.file + "." + b.name)
		}
		return f.home.qualify(b.export)
	}
	direct, awaited := "Awaitable[None]", ""
	if f.result != nil {
		direct, awaited = rootName(f.awaitable), rootName(f.typ)
		l.class(api.Helper, "result", awaited, f.result)
		l.declare(api.Helper, "awaitable", direct, "", "class "+f.awaitable.name+"("+f.typ.name+")")
	} else if f.def.Returns != nil {
		direct = l.loose(f.def.Returns)
		awaited = direct
	}
	for _, form := range f.forms {
		slot, returns := "function", direct
		if form.isOutput {
			slot, returns = "output-form", "pulumi.Output["+awaited+"]"
		}
		owner := l.declare(api.Named, slot, rootName(form.binding), returns, signature(form.name, form.params, "opts", form.returns))
		l.symbols[len(l.symbols)-1].Position = len(form.params) + 1
		for i, p := range form.params {
			typ := l.functionParam(p.prop, form.isOutput)
			symbol := l.member(owner, api.Input, p.prop, p.name, typ, parameter(p.name, p.annotation, true))
			symbol.Position, symbol.Optional = i+1, true
		}
	}
	l.path(f.home, f.file)
}

func signature(name string, params []param, last, returns string) string {
	list := make([]string, 0, len(params)+1)
	for _, p := range params {
		list = append(list, p.name)
	}
	if last != "" {
		list = append(list, last)
	}
	return "def " + name + "(" + strings.Join(list, ", ") + ") -> " + returns
}

func (l *symbolList) method(m *method) {
	class := m.owner.home.qualify(m.owner.class.export)
	returns := "None"
	if m.result != nil {
		returns = class + "." + m.result.name
		l.class(api.Helper, "result", returns, m.result)
		if m.pick != "" {
			returns = l.loose(m.result.fields[0].prop.Type)
		}
		if !m.plain {
			returns = "pulumi.Output[" + returns + "]"
		}
	}
	owner := l.declare(api.Named, "method", class+"."+m.name, returns, signature(m.name, m.params, "", m.returns))
	for _, p := range m.params {
		optional := !p.prop.Required
		typ := l.property(p.prop.Type, optional, position{kind: argsClass})
		l.member(owner, api.Input, p.prop, p.name, typ, parameter(p.name, p.annotation, optional)).Optional = optional
	}
}

func (l *symbolList) enum(e *enum) {
	name, base := e.home.qualify(e.export), primitiveName(e.def.Kind)
	l.declare(api.Named, "enum", name, base, "class "+e.name)
	for _, m := range e.members {
		l.symbols = append(l.symbols, api.Symbol{
			Role: api.Value, Slot: "enum", Property: fmt.Sprint(m.value.Value),
			Name: name + "." + m.name, Type: name, Decl: m.name + " = " + m.literal,
		})
	}
}

func (l *symbolList) config(c *config) {
	owner := api.Symbol{Slot: "config", Name: c.module.name}
	unqualify := strings.NewReplacer("_builtins.", "", "_typing.", "")
	for _, v := range c.variables {
		l.member(owner, api.Output, v.prop, v.name, unqualify.Replace(v.annotation), v.name+": "+v.annotation).
			Optional = v.prop.Default == nil
	}
}
