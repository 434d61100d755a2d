package dotnet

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
	l := &symbolList{filePrinter: filePrinter{Printer: new(printer.Printer), s: s, fromRoot: true}}
	switch {
	case def == &s.pkg.Config.Definition:
		l.packageLevel()
	case !s.keep.Has(def):
	case s.methodOf[reach.AsFunction(def)] != nil:
		l.method(s.methodOf[reach.AsFunction(def)])
	case s.objectOf[reach.AsObject(def)] != nil:
		l.object(s.objectOf[reach.AsObject(def)])
	case def.IsOverlay:
	case s.resourceOf[reach.AsResource(def)] != nil:
		l.resource(s.resourceOf[reach.AsResource(def)])
	case s.functionOf[reach.AsFunction(def)] != nil:
		l.function(s.functionOf[reach.AsFunction(def)])
	case s.enumOf[reach.AsEnum(def)] != nil:
		l.enum(s.enumOf[reach.AsEnum(def)])
	}
	return l.symbols
}

// A symbolList collects symbols. Each takes what was last printed to the file as its declaration.
type symbolList struct {
	filePrinter
	symbols []api.Symbol
}

func (l *symbolList) take() string {
	text := strings.TrimSuffix(string(l.Bytes()), "\n")
	l.Reset()
	return text
}

func (l *symbolList) add(symbol api.Symbol, typ *csType) {
	// The "@" before a keyword is no part of the name.
	symbol.Name = strings.ReplaceAll(symbol.Name, "@", "")
	if symbol.Decl = l.take(); typ != nil {
		l.typ(explicitly(typ))
		symbol.Type = l.take()
	}
	l.symbols = append(l.symbols, symbol)
}

// nullableValue is what a symbol's type has for the "?" of a struct, so that the judge can tell it from that of a class.
const nullableValue = "Nullable<"

func explicitly(t *csType) *csType {
	spelled := *t
	spelled.args = make([]*csType, len(t.args))
	for i, arg := range t.args {
		spelled.args[i] = explicitly(arg)
	}
	if t.nullable && t.isValue() {
		spelled.nullable = false
		return generic(strings.TrimSuffix(nullableValue, "<"), &spelled)
	}
	return &spelled
}

func (l *symbolList) nameOf(c *class) string {
	return strings.TrimPrefix(c.fullName(), l.s.root.full+".")
}

// dataClass adds a class that only holds values, and its members, which have the given role.
func (l *symbolList) dataClass(c *class, slot string, role api.Role) {
	if c == nil || c.overlay || c.internal {
		return
	}
	// A program has to name an input class to construct it, and only reads from the others.
	name, classRole := l.nameOf(c), api.Helper
	if c.kind == inputClass {
		classRole = api.Named
	}
	l.symbols = slices.Grow(l.symbols, len(c.members)+1)
	l.classHeading(c)
	l.add(api.Symbol{Role: classRole, Slot: slot, Name: name}, nil)
	for i := range c.members {
		m := &c.members[i]
		l.declaration(c, m)
		l.add(api.Symbol{Role: role, Slot: slot, Property: m.prop.Name, Name: name + "." + m.name, Optional: m.isOptional(role)}, m.typ.orNull(m.nullable))
	}
}

// isOptional reports whether a program may leave out an input, or has to allow for an output being absent.
func (m *member) isOptional(role api.Role) bool {
	if role == api.Output {
		return m.nullable || m.typ.isArray() && !m.prop.Required
	}
	return !m.prop.Required || m.hasDefault() && m.fallback != ""
}

func (l *symbolList) packageLevel() {
	l.Text("using ", l.s.root.full, ";")
	l.add(api.Symbol{Role: api.Named, Slot: "package", Name: l.s.root.full}, nil)
	if c := l.s.kubernetesBase; c != nil && !l.s.handWritten[c.name] {
		l.kubernetesHeading()
		l.add(api.Symbol{Role: api.Helper, Slot: "base", Name: c.name}, nil)
	}
	c := l.s.config
	if c == nil {
		return
	}
	l.configHeading()
	l.add(api.Symbol{Role: api.Helper, Slot: "config", Name: c.name}, nil)
	for i := range c.members {
		m := &c.members[i]
		l.variable(m)
		l.add(api.Symbol{Role: api.Output, Slot: "config", Property: m.prop.Name, Name: c.name + "." + m.name, Optional: true}, m.typ.orNull(m.nullable))
	}
	if len(c.objects) > 0 {
		l.configTypesHeading()
		l.add(api.Symbol{Role: api.Helper, Slot: "config-types", Name: c.name + "." + configTypes}, nil)
	}
}

func (l *symbolList) resource(r *resource) {
	name := l.nameOf(r.class)
	l.resourceHeading(r)
	l.add(api.Symbol{Role: api.Named, Slot: "class", Name: name}, nil)
	for _, m := range slices.Concat(r.members, r.inherited) {
		l.output(r, &m)
		l.add(api.Symbol{Role: api.Output, Slot: "class", Property: m.prop.Name, Name: name + "." + m.name, Optional: m.isOptional(api.Output)},
			generic("Output", m.typ.orNull(m.nullable)))
	}
	if r.isCustom() {
		optionsAt := 3
		if r.state != nil {
			optionsAt++
		}
		l.lookupSignature(r)
		l.add(api.Symbol{Role: api.Named, Slot: "get", Name: name + "." + lookupMethod, Position: optionsAt}, classType(r.class))
	}
	first := len(l.symbols) + 1
	l.dataClass(r.args, "args", api.Input)
	for i, m := range r.args.members {
		// The constructor sets a constant.
		l.symbols[first+i].Optional = l.symbols[first+i].Optional || m.prop.Const != nil
	}
	l.dataClass(r.state, "state", api.State)
}

func (l *symbolList) method(m *method) {
	l.methodSignature(m)
	l.add(api.Symbol{Role: api.Named, Slot: "method", Name: l.nameOf(m.owner.class) + "." + m.name}, m.returns)
	l.dataClass(m.args, "args", api.Input)
	l.dataClass(m.result, "result", api.Output)
}

func (l *symbolList) function(fn *function) {
	l.functionHeading(fn)
	l.add(api.Symbol{Role: api.Named, Slot: "class", Name: l.nameOf(fn.class)}, nil)
	for i := range fn.forms {
		form := &fn.forms[i]
		name, optionsAt := l.nameOf(fn.class)+"."+form.name, len(form.params)+1
		if form.args != nil {
			optionsAt++
		}
		l.formSignature(form)
		l.add(api.Symbol{Role: api.Named, Slot: form.slot, Name: name, Position: optionsAt}, form.returns)
		for j, p := range form.params {
			l.parameter(form, j)
			l.add(api.Symbol{
				Role: api.Input, Slot: form.slot, Property: p.prop.Name, Name: name + "." + p.name,
				Optional: j >= form.firstOptional, Position: j + 1,
			}, p.typ.orNull(p.nullable))
		}
	}
	l.dataClass(fn.args, "args", api.Input)
	l.dataClass(fn.outputArgs, "output-args", api.Input)
	l.dataClass(fn.result, "result", api.Output)
}

var (
	shapeSlots = [shapes]string{outputShape: "output", argsShape: "args", plainShape: "plain", stateShape: "state", configShape: "config"}
	shapeRoles = [shapes]api.Role{outputShape: api.Output, argsShape: api.Input, plainShape: api.Input, stateShape: api.State, configShape: api.Output}
)

func (l *symbolList) object(o *object) {
	for s, c := range o.classes {
		l.dataClass(c, shapeSlots[s], shapeRoles[s])
	}
}

func (l *symbolList) enum(e *enum) {
	name := l.nameOf(e.class)
	l.enumHeading(e)
	l.add(api.Symbol{Role: api.Named, Slot: "enum", Name: name}, nil)
	for i, v := range e.def.Values {
		l.enumValue(e, i)
		l.add(api.Symbol{Role: api.Value, Slot: "enum", Property: valueText(v), Name: name + "." + e.values[i]}, nil)
	}
}
