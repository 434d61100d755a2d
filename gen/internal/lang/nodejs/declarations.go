package nodejs

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A declarer prints each declaration with the function that prints it into its file, and takes that as its text.
type declarer struct {
	filePrinter
	*api.List
}

// Declarer is part of [backend.Surface].
func (s *Surface) Declarer(list *api.List) api.Declarer {
	list.Docs, list.Printed = s.docs, new(printer.Printer)
	return &declarer{filePrinter{Printer: list.Printed, s: s}, list}
}

// enter starts on a file, and returns the module that exports its names.
func (l *declarer) enter(u *unit) *api.Declaration {
	l.unit = u
	return l.InModule(strings.TrimSuffix(u.qualifier, "."))
}

var (
	unionBrackets = &api.Brackets{Between: " | "}
	mapBrackets   = &api.Brackets{Open: "{[key: string]: ", Close: "}"}
	// listBrackets are by whether the items are a union.
	listBrackets = map[bool]*api.Brackets{false: {Close: "[]"}, true: {Open: "(", Close: ")[]"}}
)

// tree returns a type, which may be nil, with every name given from the package's root.
func (l *declarer) tree(t *tsType) *api.Type {
	switch t {
	case nil:
		return nil
	case anyType:
		return l.NewType(api.AnyType, t.name, nil)
	}
	switch t.kind {
	case tsNamed:
		return l.Leaf(t.qualified())
	case tsInput:
		return l.NewType(api.InputType, "pulumi.Input", api.Angles, l.tree(t.elem))
	case tsOutput:
		return l.NewType(api.OutputType, "pulumi.Output", api.Angles, l.tree(t.elem))
	case tsOutputInstance:
		return l.NewType(api.OutputType, "pulumi.OutputInstance", api.Angles, l.tree(t.elem))
	case tsPromise:
		return l.NewType(api.FutureType, "Promise", api.Angles, l.tree(t.elem))
	case tsArray:
		return l.NewType(api.ListType, "", listBrackets[t.elem.kind == tsUnion], l.tree(t.elem))
	case tsMap:
		return l.NewType(api.MapType, "", mapBrackets, l.tree(t.elem))
	case tsUnion:
		members := make([]*api.Type, len(t.members))
		for i, m := range t.members {
			members[i] = l.tree(m)
		}
		return l.NewType(api.UnionType, "", unionBrackets, members...)
	default:
		return l.Leaf(t.name)
	}
}

// path adds the import path of a file, which a program can use in place of the module's index.
func (l *declarer) path(slot string, u *unit) {
	l.Add(nil, api.Declaration{Kind: api.Module, Role: api.Shared, Slot: slot + "-path", Name: "./" + u.path, Text: u.path + ".d.ts"})
}

// iface adds an interface, if it exists, with its members in a role.
func (l *declarer) iface(parent *api.Declaration, i *iface, slot string, role api.Role) {
	if !i.exists() {
		return
	}
	owner := l.Add(parent, api.Declaration{Kind: api.Interface, Role: api.Helper, Slot: slot, Name: i.name, Text: "export interface " + i.name})
	for _, m := range i.members {
		l.member(i, m)
		l.Add(owner, api.Declaration{Kind: api.Property, Role: role, Property: m.prop, Name: m.prop.Name, Type: l.tree(m.typ), Optional: m.optional})
	}
}

func (l *declarer) callable(parent *api.Declaration, kind api.Kind, role api.Role, slot string, s signature) {
	l.signature(s)
	d := l.Add(parent, api.Declaration{Kind: kind, Role: role, Slot: slot, Name: s.name, Type: l.tree(s.returns)})
	for i, p := range s.params {
		parameter := api.Declaration{Kind: api.Parameter, Name: p.name, Type: l.tree(p.typ), Optional: p.optional}
		if p.prop != nil {
			parameter.Role, parameter.Property, parameter.Optional = api.Input, p.prop, !p.prop.Required
		} else if p.name == "opts" {
			d.Position = i + 1
		}
		l.param(p)
		l.Add(d, parameter)
	}
}

func (l *declarer) Resource(def *schema.Resource) {
	r := l.s.resourceOf[def]
	module := l.enter(&r.unit)
	l.class = r.name
	l.classHeading(r)
	class := l.Add(module, api.Declaration{Kind: api.Class, Role: api.Named, Slot: "class", Name: r.name, Type: l.Leaf("pulumi." + wire.BaseClass(r.def))})
	for _, o := range r.outputs {
		l.outputProperty(o)
		l.Add(class, api.Declaration{
			Kind: api.Property, Role: api.Output, Property: o.prop, Name: o.name, Type: l.tree(o.typ), Optional: o.optional,
			Inherited: wire.IsIdentity(def, o.prop.Name),
		})
	}
	l.callable(class, api.Constructor, api.Implied, "", r.constructorSignature())
	l.Imply(class, api.Function, "isInstance", l.tree(booleanType), api.Param("obj", l.tree(anyType)))
	if wire.IsCustom(r.def) {
		l.callable(class, api.Function, api.Named, "get", r.getSignature())
	}
	if r.hasExists {
		l.callable(class, api.Function, api.Named, "exists", r.existsSignature())
	}
	l.iface(module, &r.args, "args", api.Input)
	l.iface(module, &r.state, "state", api.State)
	l.path("class", &r.unit)
}

func (l *declarer) Method(def *schema.Function) {
	if def.Receiver.IsOverlay {
		return
	}
	r := l.s.resourceOf[def.Receiver]
	m := r.methods[slices.IndexFunc(r.methods, func(m *method) bool { return m.def == def })]
	class := api.InClass(l.enter(&r.unit), r.name)
	l.class = r.name
	l.callable(class, api.Method, api.Named, "method", m.signature(r))
	l.iface(class, &m.args, "args", api.Input)
	l.iface(class, &m.result, "result", api.Output)
}

var formSlots = map[bool]string{false: "function", true: "output-form"}

func (l *declarer) Function(def *schema.Function) {
	if def.IsOverlay {
		return
	}
	fn := l.s.functionOf[def]
	module := l.enter(&fn.unit)
	for i, form := range fn.forms {
		l.callable(module, api.Function, api.Named, formSlots[form.isOutput], fn.signature(&fn.forms[i]))
	}
	l.iface(module, &fn.args, "args", api.Input)
	l.iface(module, &fn.outputArgs, "output-args", api.Input)
	l.iface(module, &fn.result, "result", api.Output)
	l.path("function", &fn.unit)
}

var (
	shapeSlots = [sides]string{outputSide: "output", plainSide: "plain", argsSide: "args"}
	shapeRoles = [sides]api.Role{outputSide: api.Output, plainSide: api.Input, argsSide: api.Input}
)

func (l *declarer) Object(def *schema.Object) {
	for s, sh := range l.s.objectOf[def].shapes {
		if sh == nil || def.IsOverlay {
			continue
		}
		module := l.enter(sh.home)
		l.iface(module, &sh.iface, shapeSlots[s], shapeRoles[s])
		l.path(shapeSlots[s], sh.home)
		if sh.provideDefaults != "" {
			l.callable(module, api.Function, api.Helper, shapeSlots[s]+"-defaults", sh.provideDefaultsSignature())
		}
	}
}

// Enum adds an enum under types.enums, and also in its module unless something else has its name there.
func (l *declarer) Enum(def *schema.Enum) {
	e := l.s.enumOf[def]
	add := func(module *api.Declaration, role, memberRole api.Role) {
		l.enumType(e)
		owner := l.Add(module, api.Declaration{Kind: api.Enum, Role: role, Slot: "enum", Name: e.name})
		for i, v := range def.Values {
			l.enumMember(e, i)
			l.Add(owner, api.Declaration{Kind: api.Constant, Role: memberRole, Value: v, Name: e.members[i]})
		}
	}
	module := l.enter(e.home)
	if !e.hidden {
		add(module, api.Implied, api.Implied)
		module = l.InModule(strings.Trim(strings.TrimPrefix(e.home.qualifier, "types.enums."), "."))
	}
	add(module, api.Named, api.Value)
	l.path("enum", e.home)
}

func (l *declarer) Package() {
	name := l.s.PackageName
	l.Add(nil, api.Declaration{Kind: api.Package, Role: api.Named, Slot: "package", Name: name, Text: "import * as sdk from " + quote(name) + ";"})
	l.Imply(nil, api.Module, "./"+utilitiesUnit.path, nil)
	c := l.s.config
	if c == nil {
		return
	}
	module := l.enter(&c.unit)
	for i, g := range c.getters {
		l.getter(&c.getters[i])
		l.Add(module, api.Declaration{Kind: api.Property, Role: api.Output, Slot: "config", Property: g.prop, Name: g.name, Type: l.tree(g.typ), Optional: g.optional})
	}
	l.path("config", &c.unit)
}

// Publication is part of [backend.Surface]. Only what reaches the package's users counts.
func (s *Surface) Publication() (p backend.Publication) {
	for name, versions := range s.manifest.Dependencies {
		p.Requirements = append(p.Requirements, name+" "+versions)
	}
	for name, versions := range s.manifest.PeerDependencies {
		p.Requirements = append(p.Requirements, name+" "+versions+" as a peer")
	}
	return p
}
