package python

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A declarer makes each annotation again, from the root, with the function that made it for its file.
// A signature takes many lines there, so the text of a function has only the names of its parameters.
type declarer struct {
	speller
	*api.List
	s *Surface
}

// Declarer is part of [backend.Surface].
func (s *Surface) Declarer(list *api.List) api.Declarer {
	list.Docs = s.docs
	l := &declarer{speller{references: references{library: s.library, file: &source{}, fromRoot: true}}, list, s}
	list.Forget = func() { l.nodes, l.args = l.nodes[:0], l.args[:0] }
	return l
}

// inside returns a module, or with a name one of its files.
func (l *declarer) inside(m *module, file string) *api.Declaration {
	return l.InModule(strings.TrimSuffix(m.qualify(file), "."))
}

// path adds the import path of a file, which a program can use in place of the module.
func (l *declarer) path(home *module, file string) {
	path := home.qualify(file)
	l.Add(nil, api.Declaration{Kind: api.Module, Role: api.Shared, Slot: "path", Name: "." + path, Text: strings.ReplaceAll(path, ".", "/") + ".py"})
}

func (l *declarer) addClass(parent *api.Declaration, role api.Role, slot, name, text string, base *api.Type) *api.Declaration {
	return l.Add(parent, api.Declaration{Kind: api.Class, Role: role, Slot: slot, Name: name, Type: base, Text: l.Join("class ", text)})
}

func (l *declarer) parameter(role api.Role, p param, typ *api.Type, optional bool) api.Declaration {
	fallback := ""
	if optional {
		fallback = " = None"
	}
	return api.Declaration{Kind: api.Parameter, Role: role, Property: p.prop, Name: p.name, Type: typ, Optional: optional, Text: l.Join(p.name, ": ", p.annotation, fallback)}
}

func (l *declarer) getter(role api.Role, f *field, typ *api.Type) api.Declaration {
	return api.Declaration{
		Kind: api.Property, Role: role, Property: f.prop, Name: f.name, Type: typ, Optional: !f.prop.Required, Text: l.Join("def ", f.name, "(self) -> ", f.getter),
	}
}

// optionalParam returns a parameter that is no property of the schema, and defaults to None.
func optionalParam(name string, typ *api.Type) api.Declaration {
	return api.Declaration{Kind: api.Parameter, Name: name, Type: typ, Optional: true}
}

// dataClass adds a class of arguments, of outputs or of a result.
func (l *declarer) dataClass(parent *api.Declaration, role api.Role, slot, name string, c *class) *api.Declaration {
	class := l.addClass(parent, role, slot, name, c.name, nil)
	constructor := l.Imply(class, api.Constructor, "__init__", nil)
	if len(c.fields) == 0 {
		constructor.Type = l.named("None")
	}
	set, read := api.Input, api.Implied
	if c.kind >= outputClass {
		set, read = api.Implied, api.Output
	}
	if c.kind == outputClass {
		class.Type = l.named("dict")
	}
	for i := range c.fields {
		f, at := &c.fields[i], c.position(c.fields[i].prop)
		if set != api.Implied || l.Detail == api.Complete {
			p := l.parameter(set, param{prop: f.prop, name: f.name, annotation: f.param()}, l.property(f.prop.Type, f.isOptional(), at), f.isOptional())
			if p.KeywordOnly = true; c.kind == resultClass {
				p = optionalParam(f.name, nil)
			}
			l.Add(constructor, p)
		}
		if read != api.Implied || l.Detail == api.Complete {
			l.Add(class, l.getter(read, f, l.property(f.prop.Type, !f.prop.Required, at)))
		}
	}
	return class
}

func (l *declarer) Object(def *schema.Object) {
	o := l.library.own.objects[def]
	for _, c := range o.built {
		switch {
		case c == nil:
		case c.kind == outputClass:
			l.dataClass(l.inside(o.home, "outputs"), api.Helper, "output", c.name, c)
			l.path(o.home, "outputs")
		// With legacy names, the class for functions and the one for resources are the same to a program.
		case c.kind == plainClass && !l.library.own.options.legacyNames():
			l.inputs(l.inside(o.home, ""), "plain", c)
		default:
			l.inputs(l.inside(o.home, ""), "args", c)
		}
	}
}

func (l *declarer) inputs(module *api.Declaration, slot string, c *class) {
	if l.dataClass(module, api.Named, slot, c.export, c); !c.hasDict {
		return
	}
	dict := l.addClass(module, api.Helper, slot+"-dict", c.export+"Dict", c.name+"Dict(TypedDict)", l.named("TypedDict"))
	if l.Detail == api.Complete {
		for _, f := range c.fields {
			l.Add(dict, api.Declaration{Kind: api.Property, Property: f.prop, Name: f.name, Type: l.item(c, f.prop), Optional: !f.prop.Required})
		}
	}
}

func (l *declarer) Resource(def *schema.Resource) {
	r := l.s.resources[&def.Definition]
	module, text := l.inside(r.home, ""), l.named("str")
	class := l.addClass(module, api.Named, "class", r.class.export, r.class.name+"(pulumi."+wire.BaseClass(r.def)+")", l.named("pulumi."+wire.BaseClass(r.def)))
	for i, f := range r.outputs {
		l.Add(class, l.getter(api.Output, &r.outputs[i], l.resourceOutput(f.prop))).
			Inherited = wire.IsIdentity(def, f.name) && f.prop.Type.Kind == schema.KindString
	}
	name, opts := api.Param("resource_name", text), optionalParam("opts", l.optional(l.named("pulumi.ResourceOptions")))
	byKeywords := l.Imply(class, api.Constructor, "__init__", nil, name, opts)
	byKeywords.Slot = "constructor"
	l.resourceParams(byKeywords, api.Input, r.inputs)
	l.Add(byKeywords, optionalParam("__props__", nil))

	args := api.Param("args", l.named(l.dataClass(module, api.Helper, "args", r.args.export, r.args).Path()))
	if reach.AllOptional(def.Inputs) {
		args = optionalParam(args.Name, l.optional(args.Type))
	}
	l.Imply(class, api.Constructor, "__init__", nil, name, args, opts)
	l.path(r.home, r.file)
	if r.lookup == nil {
		return
	}
	static := func(slot string, s *static, returns *api.Type, fixed ...api.Declaration) *api.Declaration {
		d := l.Add(class, api.Declaration{Kind: api.Function, Role: api.Named, Slot: slot, Name: s.public, Type: returns, Text: "def " + s.public + "("})
		for _, p := range fixed {
			d.Text += l.Add(d, p).Name + ", "
		}
		d.Text += "...)"
		l.resourceParams(d, api.State, s.params)
		return d
	}
	id := api.Param("id", l.input(text))
	static("get", &r.lookup.get, l.named(class.Path()), name, id, opts).Position = 3
	if r.lookup.exists.name != "" {
		static("exists", &r.lookup.exists, l.output(l.named("bool")), id, opts)
	}
}

// resourceParams gives no positions: these parameters follow opts, and programs pass them by name.
func (l *declarer) resourceParams(owner *api.Declaration, role api.Role, params []param) {
	if owner.Slot == "exists" && l.Detail == api.Brief {
		// They repeat those of get. One is enough to show that there are some.
		role, params = api.Implied, params[:min(len(params), 1)]
	}
	for _, p := range params {
		constant := p.prop.Const
		if owner.Slot == "exists" {
			constant = nil
		}
		d := l.Add(owner, l.parameter(role, p, l.resourceInput(p.prop, constant), true))
		d.Position, d.Omissible = 0, role == api.State || !p.prop.Required || p.prop.HasDefault()
	}
}

func (l *declarer) Function(def *schema.Function) {
	f := l.s.functions[&def.Definition]
	if f == nil {
		return
	}
	// A result class that is named after a type may be exported only by its file.
	place := func(b binding) (*api.Declaration, string) {
		if b.export == "" {
			return l.inside(f.home, f.file), b.name
		}
		return l.inside(f.home, ""), b.export
	}
	var direct, awaited *api.Type
	switch {
	case f.result != nil:
		module, name := place(f.typ)
		awaited = l.named(l.dataClass(module, api.Helper, "result", name, f.result).Path())
		module, name = place(f.awaitable)
		direct = l.named(l.addClass(module, api.Helper, "awaitable", name, f.awaitable.name+"("+f.typ.name+")", awaited).Path())
	case def.Returns != nil:
		direct = l.loose(def.Returns)
		awaited = direct
	default:
		direct = l.typed(api.FutureType, typingAwaitable, l.named("None"))
	}
	for _, form := range f.forms {
		module, name := place(form.binding)
		d := api.Declaration{
			Kind: api.Function, Role: api.Named, Slot: "function", Name: name, Type: direct,
			Position: len(form.params) + 1, Text: signature(form.name, form.params, form.returns, "opts"),
		}
		options := l.named("pulumi.InvokeOptions")
		if form.isOutput {
			d.Slot, d.Type, options = "output-form", l.output(awaited), l.choice(options, l.named("pulumi.InvokeOutputOptions"))
		}
		function := l.Add(module, d)
		for _, p := range form.params {
			l.Add(function, l.parameter(api.Input, p, l.functionParam(p.prop, form.isOutput), true))
		}
		l.Add(function, optionalParam("opts", l.optional(options)))
	}
	l.path(f.home, f.file)
}

func signature(name string, params []param, returns string, last ...string) string {
	list := make([]string, len(params), len(params)+len(last))
	for i, p := range params {
		list[i] = p.name
	}
	return "def " + name + "(" + strings.Join(append(list, last...), ", ") + ") -> " + returns
}

func (l *declarer) Method(def *schema.Function) {
	m := l.s.methods[&def.Definition]
	if m == nil {
		return
	}
	class, returns := api.InClass(l.inside(m.owner.home, ""), m.owner.class.export), l.named("None")
	if m.result != nil {
		returns = l.named(l.dataClass(class, api.Helper, "result", m.result.name, m.result).Path())
		if m.pick != "" {
			returns = l.loose(m.result.fields[0].prop.Type)
		}
		if !m.plain {
			returns = l.output(returns)
		}
	}
	method := l.Add(class, api.Declaration{Kind: api.Method, Role: api.Named, Slot: "method", Name: m.name, Type: returns, Text: signature(m.name, m.params, m.returns)})
	for _, p := range m.params {
		d := l.parameter(api.Input, p, l.methodParam(p.prop), !p.prop.Required)
		d.KeywordOnly = true
		l.Add(method, d)
	}
}

func (l *declarer) Enum(def *schema.Enum) {
	e := l.s.enums[&def.Definition]
	enum := l.addClass(l.inside(e.home, ""), api.Named, "enum", e.export, e.name, nil)
	if e.base != "" {
		enum.Kind, enum.Type = api.Enum, l.named(e.base)
	}
	for _, m := range e.members {
		l.Add(enum, api.Declaration{Kind: api.Constant, Role: api.Value, Value: m.value, Name: m.name, Text: m.name + " = " + m.literal})
	}
}

func (l *declarer) Package() {
	name := l.s.Metadata.ImportName
	l.Add(nil, api.Declaration{Kind: api.Package, Role: api.Named, Slot: "package", Name: name, Text: "import " + name})
	if c := l.s.config; c != nil {
		module := l.inside(c.module, "")
		for _, v := range c.variables {
			l.Add(module, api.Declaration{
				Kind: api.Property, Role: api.Output, Slot: "config", Property: v.prop, Name: v.name,
				Type: l.variable(v.prop), Optional: v.prop.Default == nil, Text: v.name + ": " + v.annotation,
			})
		}
	}
}

// Publication is part of [backend.Surface].
func (s *Surface) Publication() backend.Publication {
	return backend.Publication{Name: s.Metadata.Name, Requirements: append([]string{"python" + s.Metadata.RequiresPython}, s.Metadata.Requirements...)}
}
