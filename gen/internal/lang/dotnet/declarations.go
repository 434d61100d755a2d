package dotnet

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
	return &declarer{filePrinter{Printer: list.Printed, s: s, fromRoot: true}, list}
}

// unescaped drops the "@" before a keyword, which is no part of the name.
func unescaped(name string) string { return strings.ReplaceAll(name, "@", "") }

// add is [api.List.Add] for a name that may be a keyword.
func (l *declarer) add(parent *api.Declaration, d api.Declaration) *api.Declaration {
	d.Name = unescaped(d.Name)
	return l.Add(parent, d)
}

// parentOf returns the namespace of a class, or the class that it is nested in.
func (l *declarer) parentOf(c *class) *api.Declaration {
	namespace := l.InModule(unescaped(strings.TrimSuffix(strings.TrimPrefix(c.home.full+".", l.s.root.full+"."), ".")))
	if c.nested {
		return api.InClass(api.InClass(namespace, l.s.config.name), configTypes)
	}
	return namespace
}

// addClass adds a class whose heading has just been printed.
func (l *declarer) addClass(c *class, role api.Role, slot string, base *csType) *api.Declaration {
	return l.add(l.parentOf(c), api.Declaration{Kind: api.Class, Role: role, Slot: slot, Name: c.name, Type: l.tree(base)})
}

var (
	typeKinds = map[string]api.TypeKind{
		objectType.name: api.AnyType, "Union": api.UnionType, "Input": api.InputType, inputJSON.name: api.InputType, "Output": api.OutputType, "Task": api.FutureType,
		"ImmutableArray": api.ListType, "List": api.ListType, "ImmutableDictionary": api.MapType, "Dictionary": api.MapType,
	}
	// inputKinds has what the runtime's other Inputs take.
	inputKinds   = map[string]api.TypeKind{"InputList": api.ListType, "InputMap": api.MapType, "InputUnion": api.UnionType}
	questionMark = &api.Brackets{Close: "?"}
)

// tree returns a type, which may be nil, with the names of the SDK's classes given from its root namespace.
func (l *declarer) tree(t *csType) *api.Type {
	if t == nil {
		return nil
	}
	typ := &api.Type{Kind: typeKinds[t.name], Name: strings.TrimPrefix(t.name, "global::")}
	for _, arg := range t.args {
		typ.Args, typ.Brackets = append(typ.Args, l.tree(arg)), api.Angles
	}
	if t.class != nil {
		typ = api.Leaf(unescaped(strings.TrimPrefix(t.class.fullName(), l.s.root.full+".")))
	} else if kind, ok := inputKinds[t.name]; ok {
		typ = api.Bare.Of(api.InputType, t.name, api.Angles.Of(kind, "", typ.Args...))
	}
	switch {
	case !t.nullable:
		return typ
	case t.isValue():
		return questionMark.Of(api.PointerType, "", typ)
	default:
		return questionMark.Of(api.OptionalType, "", typ)
	}
}

// property adds a property or a field whose text has just been printed.
func (l *declarer) property(class *api.Declaration, role api.Role, m *member, typ *csType) *api.Declaration {
	d := l.add(class, api.Declaration{Kind: api.Property, Role: role, Property: m.prop, Name: m.name, Type: l.tree(typ), Optional: m.nullable})
	if role == api.Output {
		// An array has a value of its own for being absent.
		d.Omissible = m.nullable || m.typ.isArray() && !m.prop.Required
	} else {
		d.Omissible = !m.prop.Required || m.hasDefault() && m.fallback != ""
	}
	return d
}

// callable adds a method or a constructor. Any options are the last parameter of one that is static.
func (l *declarer) callable(class *api.Declaration, kind api.Kind, role api.Role, slot string, s signature) {
	l.signature(s)
	d := l.add(class, api.Declaration{Kind: kind, Role: role, Slot: slot, Name: s.name, Type: l.tree(s.returns)})
	if kind == api.Function {
		d.Position = len(s.params)
	}
	for _, p := range s.params {
		parameter := api.Declaration{Kind: api.Parameter, Property: p.prop, Name: p.name, Type: l.tree(p.typ), Optional: p.optional}
		if p.prop != nil {
			parameter.Role = api.Input
		}
		l.parameter(p)
		l.add(d, parameter)
	}
}

// dataClass adds a class that only holds values, if there is one, and returns its members, which have the given role.
func (l *declarer) dataClass(c *class, slot string, role api.Role) (members []*api.Declaration) {
	if c == nil || c.overlay || c.internal {
		return nil
	}
	// A program has to name an input class to construct it, and only reads from the others.
	classRole, base := api.Helper, (*csType)(nil)
	if c.kind == inputClass {
		classRole, base = api.Named, runtimeType(c.base)
	}
	l.classHeading(c)
	class := l.addClass(c, classRole, slot, base)
	for i := range c.members {
		m := &c.members[i]
		l.declaration(c, m)
		members = append(members, l.property(class, role, m, m.typ.orNull(m.nullable)))
	}
	if c.kind != outputClass {
		l.Imply(class, api.Constructor, class.Name, nil)
	}
	if c.kind == inputClass && c.name != emptyProperty {
		l.Imply(class, api.Property, emptyProperty, l.tree(classType(c)))
	}
	return members
}

func (l *declarer) Package() {
	root := l.s.root.full
	l.Add(nil, api.Declaration{Kind: api.Package, Role: api.Named, Slot: "package", Name: unescaped(root), Text: "using " + root + ";"})
	if c := l.s.kubernetesBase; c != nil && !l.s.handWritten[c.name] {
		l.kubernetesHeading()
		l.addClass(c, api.Helper, "base", runtimeType("CustomResource"))
	}
	c := l.s.config
	if c == nil {
		return
	}
	l.configHeading()
	class := l.addClass(c.class, api.Helper, "config", nil)
	for i := range c.members {
		m := &c.members[i]
		l.variable(m)
		l.property(class, api.Output, m, m.typ.orNull(m.nullable)).Omissible = true
	}
	if len(c.objects) > 0 {
		l.configTypesHeading()
		l.add(class, api.Declaration{Kind: api.Class, Role: api.Helper, Slot: "config-types", Name: configTypes})
	}
}

func (l *declarer) Resource(def *schema.Resource) {
	r := l.s.resourceOf[def]
	l.resourceHeading(r)
	class := l.addClass(r.class, api.Named, "class", r.extends)
	for _, m := range slices.Concat(r.members, r.inherited) {
		l.output(r, &m)
		l.property(class, api.Output, &m, generic("Output", m.typ.orNull(m.nullable)))
	}
	l.callable(class, api.Constructor, api.Implied, "", r.constructorSignature())
	if wire.IsCustom(r.def) {
		l.callable(class, api.Function, api.Named, "get", r.lookupSignature())
	}
	for _, input := range l.dataClass(r.args, "args", api.Input) {
		// The constructor sets a constant.
		input.Omissible = input.Omissible || input.Property.Const != nil
	}
	l.dataClass(r.state, "state", api.State)
}

func (l *declarer) Method(def *schema.Function) {
	if m := l.s.methodOf[def]; m != nil {
		l.callable(api.InClass(l.parentOf(m.owner.class), unescaped(m.owner.name)), api.Method, api.Named, "method", m.signature())
		l.dataClass(m.args, "args", api.Input)
		l.dataClass(m.result, "result", api.Output)
	}
}

func (l *declarer) Function(def *schema.Function) {
	if def.IsOverlay {
		return
	}
	fn := l.s.functionOf[def]
	l.functionHeading(fn)
	class := l.addClass(fn.class, api.Named, "class", nil)
	for _, form := range fn.forms {
		l.callable(class, api.Function, api.Named, form.slot, form.signature())
	}
	l.dataClass(fn.args, "args", api.Input)
	l.dataClass(fn.outputArgs, "output-args", api.Input)
	l.dataClass(fn.result, "result", api.Output)
}

var (
	shapeSlots = [shapes]string{outputShape: "output", argsShape: "args", plainShape: "plain", stateShape: "state", configShape: "config"}
	shapeRoles = [shapes]api.Role{outputShape: api.Output, argsShape: api.Input, plainShape: api.Input, stateShape: api.State, configShape: api.Output}
)

func (l *declarer) Object(def *schema.Object) {
	for s, c := range l.s.objectOf[def].classes {
		l.dataClass(c, shapeSlots[s], shapeRoles[s])
	}
}

func (l *declarer) Enum(def *schema.Enum) {
	e := l.s.enumOf[def]
	l.enumHeading(e)
	enum, self, truth := l.addClass(e.class, api.Named, "enum", nil), l.tree(classType(e.class)), l.tree(boolType)
	switch {
	case def.Kind == schema.KindBool:
		self = truth
	case e.isStruct():
		l.Imply(enum, api.Function, "op_Explicit", l.tree(simpleTypes[def.Kind]), api.Param("value", self))
		for _, operator := range []string{"op_Equality", "op_Inequality"} {
			l.Imply(enum, api.Function, operator, truth, api.Param("left", self), api.Param("right", self))
		}
		l.Imply(enum, api.Method, "Equals", truth, api.Param("other", self))
		l.Imply(enum, api.Method, "Equals", truth, api.Param("obj", l.tree(objectType.orNull(true))))
		l.Imply(enum, api.Method, "GetHashCode", l.tree(intType))
		l.Imply(enum, api.Method, "ToString", l.tree(stringType))
		fallthrough
	default:
		enum.Kind = api.Enum
	}
	for i, v := range def.Values {
		l.enumValue(e, i)
		l.add(enum, api.Declaration{Kind: api.Constant, Role: api.Value, Value: v, Name: e.values[i], Type: self})
	}
}

// Publication is part of [backend.Surface].
func (s *Surface) Publication() backend.Publication {
	p := backend.Publication{Name: s.manifest.ID, Requirements: append([]string{s.manifest.Frameworks}, s.manifest.Projects...)}
	for _, reference := range s.manifest.Packages {
		p.Requirements = append(p.Requirements, reference.ID+" "+reference.Version)
	}
	return p
}
