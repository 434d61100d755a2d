package java

import (
	"cmp"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// The slots of a function's overloads. Those of its direct form have plainPrefix before them.
const (
	functionSlot   = "function"
	positionalSlot = "positional"
	plainPrefix    = "plain-"
)

// A declarer prints each declaration with the function that prints it into its file, and takes that as its text.
type declarer struct {
	filePrinter
	*api.List
}

// Declarer is part of [backend.Surface].
func (s *Surface) Declarer(list *api.List) api.Declarer {
	l := &declarer{filePrinter{s: s, meaning: map[string]*class{}}, list}
	list.Docs, list.Printed = s.docs, &l.Printer
	return l
}

// enter starts on a class, and returns its package.
func (l *declarer) enter(c *class) *api.Declaration {
	l.begin(l.s, c)
	return l.InModule(strings.TrimSuffix(strings.TrimPrefix(c.pkg+".", l.s.root.name+"."), "."))
}

var typeKinds = map[*class]api.TypeKind{
	objectClass: api.AnyType, listClass: api.ListType, mapClass: api.MapType, eitherClass: api.UnionType,
	optionalClass: api.OptionalType, outputClass: api.OutputType, futureClass: api.FutureType,
}

// tree names a class of the SDK from its root package, one of another SDK in full, and any other by its simple name.
func (l *declarer) tree(t *javaType) *api.Type {
	if t == nil {
		return nil
	}
	typ := &api.Type{Kind: typeKinds[t.class], Name: t.class.name}
	if l.s.packages[t.class.pkg] != nil {
		typ.Name = strings.TrimPrefix(t.class.qualified(), l.s.root.name+".")
	} else if !t.class.standard {
		typ.Name = t.class.qualified()
	}
	for _, param := range t.params {
		typ.Args, typ.Brackets = append(typ.Args, l.tree(param)), api.Angles
	}
	return typ
}

func (l *declarer) classType(c *class) *api.Type {
	if c == nil {
		return nil
	}
	return l.tree(typeFrom(c))
}

func optionalIf(optional bool, t *javaType) *javaType {
	if optional {
		return typeFrom(optionalClass, t)
	}
	return t
}

func (l *declarer) getter(class *api.Declaration, role api.Role, m *member, optional bool) {
	l.getterSignature(m, optional)
	l.Add(class, api.Declaration{Kind: api.Method, Role: role, Property: m.prop, Name: m.name, Type: l.tree(optionalIf(optional, m.typ)), Optional: optional})
}

// method adds a method or a constructor. The inputs that it takes by position are essential if it is.
func (l *declarer) method(class *api.Declaration, d api.Declaration, h heading) {
	if !l.Wants(class, d.Kind, d.Role) {
		return
	}
	l.heading(h)
	d.Name, d.Type = h.name, l.tree(h.result)
	method := l.Add(class, d)
	for _, p := range h.params {
		parameter := api.Declaration{Kind: api.Parameter, Property: p.prop, Name: p.name, Type: l.tree(p.typ), Optional: p.nullable}
		if p.prop != nil && d.Role != api.Implied {
			parameter.Role = api.Input
		}
		l.variable(p.typ, p.name, p.nullable)
		l.Add(method, parameter)
	}
}

func (l *declarer) Package() {
	s := l.s
	l.Add(nil, api.Declaration{Kind: api.Package, Role: api.Named, Slot: "package", Name: s.root.name, Text: "import " + s.root.name + ".*;"})
	l.Add(l.enter(s.utilities), api.Declaration{Kind: api.Class, Role: api.Helper, Slot: "utilities", Name: s.utilities.name, Text: "public class " + s.utilities.name})
	if c := s.config; c != nil {
		class := l.Add(l.enter(&c.class), api.Declaration{Kind: api.Class, Role: api.Named, Slot: "config", Name: c.name, Text: "public final class " + c.name})
		l.Imply(class, api.Constructor, c.name, nil)
		for i := range c.getters {
			l.getter(class, api.Output, &c.getters[i], !c.getters[i].prop.Required)
		}
	}
}

var variableArguments = &api.Brackets{Close: "..."}

// data adds a class of inputs or outputs, which may be nil, with its members in a role. What
// stands for an input is the setter that takes the field's own type, and for an output the getter.
func (l *declarer) data(c *dataClass, slot string, role api.Role) {
	if c == nil || l.s.hasOverlay(&c.class) {
		return
	}
	classRole, read := api.Helper, role
	if c.isInput() {
		classRole, read = api.Named, api.Implied
	}
	module := l.enter(&c.class)
	c.declaration(&l.filePrinter)
	class := l.Add(module, api.Declaration{Kind: api.Class, Role: classRole, Slot: slot, Name: c.name, Type: l.classType(c.base)})
	builder := l.builder(class, c)
	for i := range c.members {
		m := &c.members[i]
		if read != api.Implied || l.Detail == api.Complete {
			l.getter(class, read, m, c.readsAsOptional(m))
		}
		for _, o := range appendOverloads(nil, m.typ, c.isInput()) {
			setter := api.Declaration{Kind: api.Setter, Property: m.prop, Name: m.name, Optional: o.kind == whole && !m.prop.Required}
			if o.kind == whole && c.isInput() {
				setter.Role = role
			} else if l.Detail != api.Complete {
				break
			}
			if setter.Type = l.tree(o.param); o.kind == items {
				setter.Type = variableArguments.Of(api.ListType, "", setter.Type)
			}
			l.setterSignature(m, o)
			l.Add(builder, setter).Omissible = !m.prop.Required || m.isFilledIn()
		}
	}
}

// builder adds what every class of inputs or outputs has for making its objects, and returns the class Builder.
func (l *declarer) builder(class *api.Declaration, c *dataClass) *api.Declaration {
	if c.isBare() {
		// It goes when the class gets its first member.
		l.Add(class, api.Declaration{Kind: api.Constructor, Role: api.Helper, Slot: class.Slot + "-constructor", Name: c.name, Text: "public " + c.name + "()"})
	}
	builder := l.Imply(class, api.Builder, "Builder", nil)
	if l.Detail != api.Complete {
		return builder
	}
	self, builderType := l.classType(&c.class), api.Leaf(builder.Path())
	if c.isInput() {
		l.Imply(class, api.Property, "Empty", self)
	}
	l.Imply(class, api.Function, "builder", builderType)
	l.Imply(builder, api.Constructor, builder.Name, nil)
	l.Imply(builder, api.Method, "build", self)
	if !c.isBare() {
		l.Imply(class, api.Function, "builder", builderType, api.Param("defaults", self))
		l.Imply(builder, api.Constructor, builder.Name, nil, api.Param("defaults", self))
	}
	return builder
}

var (
	formSlots = [forms]string{argsForm: "args", plainForm: "plain-args", outputForm: "output", configForm: "config-form"}
	formRoles = [forms]api.Role{argsForm: api.Input, plainForm: api.Input, outputForm: api.Output, configForm: api.Output}
)

func (l *declarer) Object(def *schema.Object) {
	if o := l.s.objectOf[def]; o != nil {
		for f, c := range o.classes {
			l.data(c, formSlots[f], formRoles[f])
		}
	}
}

func (l *declarer) Resource(def *schema.Resource) {
	r := l.s.resourceOf[def]
	module := l.enter(&r.class)
	r.declaration(&l.filePrinter)
	class := l.Add(module, api.Declaration{Kind: api.Class, Role: api.Named, Slot: "class", Name: r.name, Type: l.classType(r.base)})
	for i := range r.outputs {
		m, optional := &r.outputs[i], !r.outputs[i].prop.Required
		l.outputSignature(m)
		l.Add(class, api.Declaration{
			Kind: api.Method, Role: api.Output, Property: m.prop, Name: m.name, Type: l.tree(typeFrom(outputClass, optionalIf(optional, m.typ))), Optional: optional,
		})
	}
	for _, h := range r.constructors() {
		l.method(class, api.Declaration{Kind: api.Constructor}, h)
	}
	if get := r.getHeading(); wire.IsCustom(r.def) {
		l.method(class, api.Declaration{Kind: api.Function, Role: api.Named, Slot: "get", Position: len(get.params)}, get)
	}
	l.data(&r.args, "args", api.Input)
	l.data(r.state, "state", api.State)
}

func (l *declarer) Method(def *schema.Function) { l.Function(def) }

// Function lets one overload stand for each form of a function: the one with the inputs and without options.
func (l *declarer) Function(def *schema.Function) {
	home, fn := l.s.functionClassOf[def.Module], l.s.functionOf[def]
	module := l.enter(&home.class)
	home.declaration(&l.filePrinter)
	class := l.Add(module, api.Declaration{Kind: api.Class, Role: api.Shared, Slot: "functions", Name: home.name})
	if l.Imply(class, api.Constructor, home.name, nil); fn == nil {
		return
	}
	if module = l.enter(fn.home); def.Receiver != nil {
		class = api.InClass(module, fn.home.name)
	}
	for i, s := range fn.signatures {
		d, h := api.Declaration{Kind: api.Function, Slot: functionSlot}, fn.heading(s)
		switch {
		case def.Receiver != nil:
			if d.Kind, d.Slot = api.Method, "method"; i == len(fn.signatures)-1 {
				d.Role = api.Named
			}
		case s.takes != noInputs && s.options == nil:
			if d.Role, d.Position = api.Named, 1; s.args != nil {
				d.Position += len(h.params)
			}
			if s.takes == byPosition {
				d.Slot = positionalSlot
			}
			if s.future {
				d.Slot = plainPrefix + d.Slot
			}
		}
		l.method(class, d, h)
	}
	l.data(fn.args, "args", api.Input)
	l.data(fn.plainArgs, "plain-args", api.Input)
	l.data(fn.result, "result", api.Output)
}

func (l *declarer) Enum(def *schema.Enum) {
	e := l.s.enumOf[def]
	module := l.enter(&e.class)
	e.declaration(&l.filePrinter)
	primitive, self := l.tree(simpleTypes[def.Kind]), l.classType(&e.class)
	enum := l.Add(module, api.Declaration{Kind: api.Enum, Role: api.Named, Slot: "enum", Name: e.name, Type: primitive})
	if isConstants(def) {
		enum.Kind, enum.Type, self = api.Class, nil, api.Leaf(cmp.Or(constantTypes[def.Kind], primitive.Name))
	} else {
		l.Imply(enum, api.Function, "values", (&api.Brackets{Close: "[]"}).Of(api.ListType, "", self))
		l.Imply(enum, api.Function, "valueOf", self, api.Param("name", l.tree(stringType)))
		l.Imply(enum, api.Method, "getValue", primitive)
		l.Imply(enum, api.Method, "toString", l.tree(stringType))
	}
	for i, v := range def.Values {
		e.constant(&l.filePrinter, i)
		l.Add(enum, api.Declaration{Kind: api.Constant, Role: api.Value, Value: v, Name: e.constants[i], Type: self})
	}
}

// Publication is part of [backend.Surface].
func (s *Surface) Publication() (p backend.Publication) {
	if m := s.manifest; m != nil {
		p.Name = m.key()
		for _, dependency := range m.Dependencies {
			p.Requirements = append(p.Requirements, dependency.key()+" "+dependency.Version)
		}
	}
	return p
}
