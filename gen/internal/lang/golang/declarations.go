package golang

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A declarer lists what the SDK exports. declare_families.go has the helper types.
type declarer struct {
	*surface
	*api.List
	// pkg is the package of the declarations, and module is the same as their parent.
	pkg    *goPackage
	module *api.Declaration
}

// Declarer is part of [backend.Surface].
func (s *surface) Declarer(list *api.List) api.Declarer {
	list.Docs = s.docs
	return &declarer{surface: s, List: list}
}

func (l *declarer) enter(pkg *goPackage) { l.pkg, l.module = pkg, l.InModule(pkg.dir) }

// fromRoot qualifies names as declarations do.
func (l *declarer) fromRoot(pkg *goPackage) string {
	switch {
	case pkg.catalog == nil:
		return "pulumi."
	case pkg.catalog != l.catalog:
		return pkg.path + "."
	case pkg.dir == "":
		return ""
	default:
		return pkg.dir + "."
	}
}

// inFile qualifies names as the generated code does.
func (l *declarer) inFile(pkg *goPackage) string {
	if pkg == l.pkg {
		return ""
	}
	return pkg.alias + "."
}

var (
	prefixKinds = map[string]api.TypeKind{
		stepPrefix[pointerTo]: api.PointerType, stepPrefix[arrayOf]: api.ListType, stepPrefix[mapOf]: api.MapType, variadic: api.ListType,
	}
	formKinds = [...]api.TypeKind{argsForm: api.NamedType, inputForm: api.InputType, outputForm: api.OutputType}
	results   = &api.Brackets{Open: "(", Between: ", ", Close: ")"}
	errorType = api.Leaf("error")
)

// tree returns a type with every name given from the package's root. An Input, an Output or an Args struct holds its plain type.
func (l *declarer) tree(r ref) *api.Type {
	switch f := r.family; {
	case r.prefix != "":
		for prefix, kind := range prefixKinds {
			if rest, ok := strings.CutPrefix(r.prefix, prefix); ok {
				return l.NewType(kind, prefix, api.Bare, l.tree(ref{rest, f, r.form}))
			}
		}
	case r.form != plainForm:
		return l.NewType(formKinds[r.form], r.spell(l.fromRoot), nil, l.tree(f.as(plainForm)))
	case f.elem != nil:
		return l.tree(f.elem.as(plainForm).inside(f.step))
	case f.kind == schema.KindResource:
		return l.tree(f.pkg.named(f.name).inside(pointerTo))
	case f.kind == schema.KindAny:
		return l.NewType(api.AnyType, r.spell(l.fromRoot), nil)
	}
	return l.Leaf(r.spell(l.fromRoot))
}

// addType adds a named type. underlying is its text, and base what it embeds or is made of.
func (l *declarer) addType(role api.Role, slot, name, underlying string, base *api.Type) *api.Declaration {
	return l.Add(l.module, api.Declaration{Kind: api.Class, Role: role, Slot: slot, Name: name, Type: base, Text: l.Join("type ", name, " ", underlying)})
}

// field adds a field. A struct literal may leave any out, so only whether an output can be absent depends on the schema.
func (l *declarer) field(owner *api.Declaration, role api.Role, f *field, typ ref) *api.Declaration {
	d := l.Add(owner, api.Declaration{
		Kind: api.Property, Role: role, Property: f.prop, Name: f.name, Type: l.tree(typ), Optional: true,
	})
	if l.Detail != api.Brief {
		d.Text = f.name + " " + typ.spell(l.inFile)
	}
	d.Omissible = role != api.Output || mayBeAbsent(f, typ)
	return d
}

// mayBeAbsent reports whether a type tells that the value is optional. A slice or a map does not.
func mayBeAbsent(f *field, typ ref) bool {
	return !f.prop.Required && (strings.HasPrefix(typ.prefix, "*") || typ.family.elem != nil && typ.family.step == pointerTo)
}

// plainStruct adds a struct of plain values, with its method Defaults if it has one.
func (l *declarer) plainStruct(role, memberRole api.Role, slot, name string, fields []field, hasDefaults bool) {
	owner := l.addType(role, slot, name, "struct", nil)
	for i := range fields {
		l.field(owner, memberRole, &fields[i], fields[i].plain)
	}
	l.defaults(owner, hasDefaults)
}

// inputStruct adds a struct of Inputs. checked are the fields that the SDK refuses to go without.
func (l *declarer) inputStruct(memberRole api.Role, slot, name string, fields []field, checked ...*field) *api.Declaration {
	owner := l.addType(api.Named, slot, name, "struct", nil)
	for i := range fields {
		isChecked := len(checked) > 0 && checked[0] == &fields[i]
		if l.field(owner, memberRole, &fields[i], fields[i].input).Omissible = !isChecked; isChecked {
			checked = checked[1:]
		}
	}
	l.elementType(owner)
	return owner
}

func (l *declarer) defaults(owner *api.Declaration, exists bool) {
	if exists {
		l.Add(owner, api.Declaration{
			Kind: api.Method, Role: api.Helper, Slot: owner.Slot + "-defaults", Name: "Defaults",
			Type: l.tree(l.pkg.named(owner.Name).inside(pointerTo)), Text: "func (v *" + owner.Name + ") Defaults() *" + owner.Name,
		})
	}
}

// function adds a function, or a method of a resource. Its options stand last, or would.
func (l *declarer) function(role api.Role, slot string, s signature) *api.Declaration {
	var text printer.Printer
	if l.Detail != api.Brief {
		s.print(&text, l.inFile)
	}
	parent, d := l.module, api.Declaration{Kind: api.Function, Role: role, Slot: slot, Name: s.name, Type: errorType, Position: len(s.params), Text: text.Take()}
	if s.receiver != "" {
		parent, d.Kind, d.Position = api.InClass(l.module, s.receiver), api.Method, len(s.params)+1
	}
	if s.result.family != nil {
		if d.Type = l.tree(s.result); s.fails {
			d.Type = l.NewType(api.NamedType, "", results, d.Type, errorType)
		}
	}
	function := l.Add(parent, d)
	for _, p := range s.params {
		d := api.Declaration{Kind: api.Parameter, Name: p.name, Type: l.tree(p.typ), Optional: p.typ.prefix == variadic}
		if p.prop != nil {
			d.Role, d.Property, d.Text = api.Input, p.prop, p.name+" "+p.typ.spell(l.inFile)
		}
		l.Add(function, d)
	}
	return function
}

func (l *declarer) Object(def *schema.Object) {
	if def.IsOverlay {
		return
	}
	o := l.catalog.families[&def.Definition].object
	l.enter(o.pkg)
	l.plainStruct(api.Helper, api.Output, "plain", o.name, o.fields, o.hasDefaults)
	var args *api.Declaration
	if o.input {
		args = l.inputStruct(api.Input, "args", o.name+"Args", o.fields)
		l.defaults(args, o.hasDefaults)
	}
	l.helpers(o.family, "", args, o.fields)
}

func (l *declarer) Enum(def *schema.Enum) {
	f := l.catalog.families[&def.Definition]
	e, underlying := f.enum, predeclaredNames[def.Kind]
	l.enter(e.pkg)
	enum := l.addType(api.Named, "enum", e.name, underlying, l.Leaf(underlying))
	seen := make(map[any]bool, len(e.constants))
	for i, name := range e.constants {
		value, slot := def.Values[i], "enum"
		if seen[value.Value] {
			slot = "enum-" + name
		}
		seen[value.Value] = true
		l.Add(l.module, api.Declaration{
			Kind: api.Constant, Role: api.Value, Slot: slot, Value: value, Name: name,
			Type: l.tree(f.as(plainForm)), Text: name + " = " + e.name + "(" + literal(value.Value) + ")",
		})
	}
	if e.input {
		l.elementType(enum)
	}
	l.helpers(f, "", enum, nil)
}

func (l *declarer) Resource(def *schema.Resource) {
	r := l.catalog.families[&def.Definition].resource
	l.enter(r.pkg)
	class := l.addType(api.Named, "class", r.name, "struct{ pulumi."+r.embedded()+" }", l.Leaf("pulumi."+r.embedded()))
	for i := range r.outputs {
		l.field(class, api.Output, &r.outputs[i], outputOf(&r.outputs[i]))
	}
	constructor, getter, exists := r.signatures()
	l.function(api.Named, "new", constructor)
	l.inputStruct(api.Input, "args", r.name+"Args", r.inputs, r.mustBeSet...)
	if wire.IsCustom(r.def) {
		l.function(api.Named, "get", getter)
		if r.hasExists {
			l.function(api.Named, "exists", exists)
		}
		l.inputStruct(api.State, "state", r.name+"State", r.state)
	}
	l.elementType(class)
	l.helpers(r.family, "", class, r.outputs)
}

func (l *declarer) Method(def *schema.Function) {
	if def.Receiver.IsOverlay {
		return
	}
	r := l.catalog.families[&def.Receiver.Definition].resource
	m := r.methods[slices.IndexFunc(r.methods, func(m *method) bool { return m.def == def })]
	l.enter(r.pkg)
	method := l.function(api.Named, "method", m.signature(r))
	if len(m.args) > 0 {
		l.inputStruct(api.Input, "args", m.argsType, m.args)
	}
	switch m.Style {
	case wire.ReturnsNothing:
	case wire.ReturnsLifted:
		lifted := l.field(method, api.Output, &m.results[0], outputOf(&m.results[0]))
		lifted.Kind, lifted.Slot = api.Result, "lifted"
	default:
		l.plainStruct(api.Helper, api.Output, "result", m.resultType, m.results, false)
		l.accessors(l.outputType(api.Helper, "result-output", m.resultType), api.Output, m.results, onOutput)
	}
}

func (l *declarer) Function(def *schema.Function) {
	if def.IsOverlay {
		return
	}
	f := l.catalog.functions[def]
	l.enter(f.pkg)
	hasStruct := def.Inputs != nil && !def.MultiArgument
	if f.hasDirectForm() {
		l.function(api.Named, "function", f.directSignature())
	}
	if hasStruct {
		l.plainStruct(api.Named, api.Input, "args", f.argsType, f.args, f.hasDefaults)
	}
	if f.hasOutputForm() {
		if l.function(api.Named, "output-form", f.outputSignature()); hasStruct {
			l.inputStruct(api.Input, "output-args", f.outputArgsType, f.args)
		}
	}
	if result := f.result; result != nil {
		l.plainStruct(api.Helper, api.Output, "result", result.name, result.fields, result.hasDefaults)
		l.helpers(result.family, "result-", nil, result.fields)
	}
}

func (l *declarer) Package() {
	c := l.catalog
	root := l.Add(nil, api.Declaration{Kind: api.Package, Role: api.Named, Slot: "package", Name: c.root.path, Type: l.Leaf(c.root.name), Text: "import " + quote(c.root.path)})
	if l.Detail == api.Brief {
		root.Name = c.anyVersionPath // A release stamps its version, and must leave the snapshot as it is.
	}
	// Under any other name than this one, programs can import the run-time helpers.
	if c.internal.dir != "internal" {
		l.Add(nil, api.Declaration{Kind: api.Module, Role: api.Named, Slot: "helpers", Name: c.internal.dir, Text: "package " + c.internal.name})
	}
	// A program that imports a package without an alias depends on its name, which package-names can change.
	for _, pkg := range l.subpackages {
		l.Add(nil, api.Declaration{Kind: api.Package, Role: api.Shared, Slot: "package " + pkg.dir, Name: pkg.name, Text: "package " + pkg.name})
	}
	for _, g := range c.getters {
		l.enter(c.config)
		d := l.function(api.Output, "config", signature{name: g.name, params: []parameter{ctxParameter}, result: g.typ.as(plainForm)})
		d.Property, d.Position = g.prop, 0
	}
	for _, pkg := range c.packages {
		l.enter(pkg)
		for _, f := range l.loose[pkg] {
			l.borrowed(f)
		}
	}
}

// Publication is part of [backend.Surface].
func (s *surface) Publication() backend.Publication {
	return backend.Publication{Requirements: []string{runtimeModule + " v" + s.needs.Version}}
}
