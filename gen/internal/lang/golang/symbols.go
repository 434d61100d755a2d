package golang

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A declaration is what is generated for one definition.
type declaration interface {
	addSymbols(l *symbolList)
}

// Symbols lists what the SDK exports for a definition, or nothing if it is not generated.
func (s *surface) Symbols(def *schema.Definition) []api.Symbol {
	l := &symbolList{surface: s}
	if def == &s.catalog.schema.Config.Definition {
		l.config()
		for _, pkg := range s.catalog.packages {
			l.borrowed(pkg, s.loose[pkg])
		}
	} else if d := s.declarations[def]; d != nil {
		d.addSymbols(l)
	}
	return l.symbols
}

type symbolList struct {
	*surface
	symbols []api.Symbol
	// pkg is the package of the symbols, and prefix leads to it from the root.
	pkg    *goPackage
	prefix string
}

func (l *symbolList) enter(pkg *goPackage, size int) {
	l.pkg, l.prefix, l.symbols = pkg, l.fromRoot(pkg), make([]api.Symbol, 0, size)
}

// fromRoot qualifies names as symbols do.
func (l *symbolList) fromRoot(pkg *goPackage) string {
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
func (l *symbolList) inFile(pkg *goPackage) string {
	if pkg == l.pkg {
		return ""
	}
	return pkg.alias + "."
}

// add adds a symbol whose Name does not yet have its package.
func (l *symbolList) add(symbol api.Symbol) {
	symbol.Name = l.prefix + symbol.Name
	l.symbols = append(l.symbols, symbol)
}

func (l *symbolList) addType(role api.Role, slot, name, underlying string) {
	l.add(api.Symbol{Role: role, Slot: slot, Name: name, Decl: "type " + name + " " + underlying})
}

// member adds a field. A struct literal may leave any out, so only an output's Optional depends on the schema.
func (l *symbolList) member(role api.Role, slot, holder string, f *field, typ ref) {
	l.add(api.Symbol{
		Role: role, Slot: slot, Property: f.prop.Name, Name: holder + "." + f.name, Type: typ.spell(l.fromRoot),
		Optional: role != api.Output || mayBeAbsent(f, typ), Decl: f.name + " " + typ.spell(l.inFile),
	})
}

// mayBeAbsent reports whether a type tells that the value is optional. A slice or a map does not.
func mayBeAbsent(f *field, typ ref) bool {
	return !f.prop.Required && (strings.HasPrefix(typ.prefix, "*") || typ.family.elem != nil && typ.family.step == pointerTo)
}

func (l *symbolList) plainStruct(role, memberRole api.Role, slot, name string, fields []field) {
	l.addType(role, slot, name, "struct")
	for i := range fields {
		l.member(memberRole, slot, name, &fields[i], fields[i].plain)
	}
}

func (l *symbolList) inputStruct(memberRole api.Role, slot, name string, fields []field) {
	l.addType(api.Named, slot, name, "struct")
	for i := range fields {
		l.member(memberRole, slot, name, &fields[i], fields[i].input)
	}
}

func (l *symbolList) accessors(slot, receiver string, fields []field) {
	for i := range fields {
		f, typ := &fields[i], fields[i].output.as(outputForm)
		l.add(api.Symbol{
			Role: api.Output, Slot: slot, Property: f.prop.Name, Name: receiver + "." + f.accessors().output, Type: typ.spell(l.fromRoot),
			Optional: mayBeAbsent(f, typ), Decl: "func (o " + receiver + ") " + f.accessors().output + "() " + typ.spell(l.inFile),
		})
	}
}

func (l *symbolList) defaults(slot, receiver string) {
	l.add(api.Symbol{
		Role: api.Helper, Slot: slot + "-defaults", Name: receiver + ".Defaults", Decl: "func (v *" + receiver + ") Defaults() *" + receiver,
	})
}

const outputUnderlying = "struct{ *pulumi.OutputState }"

var stepSlot = [...]string{"ptr-", "array-", "map-"}

// helpers adds the Input and Output types of a family and of those derived from it. slot is "" or ends in a dash.
func (l *symbolList) helpers(f *family, slot string) {
	if f.input {
		l.addType(api.Helper, slot+"input", f.name+"Input", "interface")
	}
	if f.output {
		l.addType(api.Helper, slot+"output", f.name+"Output", outputUnderlying)
	}
	l.generics(f, slot)
	for s, derived := range f.derived {
		if !derived.has(false) {
			continue
		}
		slot := slot + stepSlot[s]
		if valueSlot := strings.TrimSuffix(slot, "-"); derived.input && derived.step == pointerTo {
			l.add(api.Symbol{Role: api.Helper, Slot: valueSlot, Name: derived.name, Decl: pointerSignature(derived)})
		} else if derived.input {
			l.addType(api.Named, valueSlot, derived.name, derived.underlying().spell(l.inFile))
		}
		l.helpers(derived, slot)
	}
}

// generics adds the methods that "side-by-side" gives to a family's Input and Output.
func (l *symbolList) generics(f *family, slot string) {
	if !l.genericOutputs {
		return
	}
	add := func(slot, receiver string) {
		l.add(api.Symbol{
			Role: api.Helper, Slot: slot, Name: strings.TrimPrefix(receiver, "*") + ".ToOutput",
			Decl: "func (" + receiver + ") ToOutput(ctx context.Context) pulumix.Output[" + f.as(plainForm).spell(l.inFile) + "]",
		})
	}
	// A pointer's Input is a private type, and an enum's has no such method.
	if f.input && (f.elem != nil && f.step != pointerTo || f.elem == nil && f.kind != schema.KindEnum) {
		add(slot+"input-generic", f.implementation().String())
	}
	if f.output {
		add(slot+"output-generic", f.name+"Output")
	}
}

func (o *object) addSymbols(l *symbolList) {
	l.enter(o.pkg, 3*len(o.fields)+10)
	l.plainStruct(api.Helper, api.Output, "plain", o.name, o.fields)
	if o.hasDefaults {
		l.defaults("plain", o.name)
	}
	if o.input {
		l.inputStruct(api.Input, "args", o.name+"Args", o.fields)
		if o.hasDefaults {
			l.defaults("args", o.name+"Args")
		}
	}
	l.helpers(o.family, "")
	if o.output {
		l.accessors("output", o.name+"Output", o.fields)
	}
}

func (e *enum) addSymbols(l *symbolList) {
	l.enter(e.pkg, len(e.constants)+6)
	l.addType(api.Named, "enum", e.name, predeclaredNames[e.def.Kind])
	l.symbols[0].Type = predeclaredNames[e.def.Kind]
	seen := make(map[any]bool, len(e.constants))
	for i, name := range e.constants {
		value, slot := e.def.Values[i].Value, "enum"
		if seen[value] {
			slot = "enum-" + name
		}
		seen[value] = true
		l.add(api.Symbol{Role: api.Value, Slot: slot, Property: valueText(value), Name: name, Decl: name + " = " + e.name + "(" + literal(value) + ")"})
	}
	l.helpers(e.family, "")
}

func (r *resource) addSymbols(l *symbolList) {
	l.enter(r.pkg, len(r.inputs)+2*len(r.outputs)+len(r.state)+14)
	l.addType(api.Named, "class", r.name, "struct{ pulumi."+r.embedded()+" }")
	for i := range r.outputs {
		l.member(api.Output, "class", r.name, &r.outputs[i], r.outputs[i].output.as(outputForm))
	}
	result := r.as(plainForm).spell(l.fromRoot)
	l.add(api.Symbol{Role: api.Named, Slot: "new", Name: r.constructor, Type: result, Position: 4, Decl: r.constructorSignature()})

	l.inputStruct(api.Input, "args", r.name+"Args", r.inputs)
	inputs := l.symbols[len(l.symbols)-len(r.inputs):]
	for i := range inputs {
		inputs[i].Optional = !slices.Contains(r.mustBeSet, &r.inputs[i])
	}
	if r.canBeLookedUp() {
		l.add(api.Symbol{Role: api.Named, Slot: "get", Name: r.getter, Type: result, Position: 5, Decl: r.getterSignature()})
		l.add(api.Symbol{Role: api.Named, Slot: "exists", Name: r.exists, Type: "pulumi.BoolOutput", Position: 4, Decl: r.existsSignature()})
		l.inputStruct(api.State, "state", r.name+"State", r.state)
	}
	l.helpers(r.family, "")
	l.accessors("output", r.name+"Output", r.outputs)
}

type boundMethod struct {
	receiver *resource
	*method
}

func (m boundMethod) addSymbols(l *symbolList) {
	r := m.receiver
	l.enter(r.pkg, len(m.args)+2*len(m.results)+4)
	l.add(api.Symbol{
		Role: api.Named, Slot: "method", Name: r.name + "." + m.name, Type: m.result(r, l.fromRoot),
		Position: 2 + min(len(m.args), 1), Decl: m.signature(r, l.inFile),
	})
	if len(m.args) > 0 {
		l.inputStruct(api.Input, "args", m.argsType, m.args)
	}
	switch m.Style {
	case wire.ReturnsNothing:
	case wire.ReturnsLifted:
		l.member(api.Output, "lifted", r.name+"."+m.name, &m.results[0], m.results[0].output.as(outputForm))
	default:
		l.plainStruct(api.Helper, api.Output, "result", m.resultType, m.results)
		l.addType(api.Helper, "result-output", m.resultType+"Output", outputUnderlying)
		l.accessors("result-output", m.resultType+"Output", m.results)
	}
}

func (f *function) addSymbols(l *symbolList) {
	l.enter(f.pkg, 2*(len(f.args)+len(f.resultFields()))+8)
	hasStruct := f.def.Inputs != nil && !f.def.MultiArgument
	optionsAt := 2 + len(f.parameters)
	if hasStruct {
		optionsAt++
	}
	if f.hasDirectForm() {
		l.add(api.Symbol{Role: api.Named, Slot: "function", Name: f.name, Type: f.directResult(l.fromRoot), Position: optionsAt, Decl: f.directSignature(l.inFile)})
		f.addParameters(l, "function", f.name, func(arg *field) ref { return arg.plain })
	}
	if hasStruct {
		l.plainStruct(api.Named, api.Input, "args", f.argsType, f.args)
		if f.hasDefaults {
			l.defaults("args", f.argsType)
		}
	}
	if f.hasOutputForm() {
		name := f.name + "Output"
		l.add(api.Symbol{Role: api.Named, Slot: "output-form", Name: name, Type: f.outputResult(l.fromRoot), Position: optionsAt, Decl: f.outputSignature(l.inFile)})
		f.addParameters(l, "output-form", name, func(arg *field) ref { return arg.input })
		if hasStruct {
			l.inputStruct(api.Input, "output-args", f.outputArgsType, f.args)
		}
	}
	if result := f.result; result != nil {
		l.plainStruct(api.Helper, api.Output, "result", result.name, result.fields)
		if result.hasDefaults {
			l.defaults("result", result.name)
		}
		l.helpers(result.family, "result-")
		l.accessors("result-output", result.name+"Output", result.fields)
	}
}

func (f *function) resultFields() []field {
	if f.result == nil {
		return nil
	}
	return f.result.fields
}

func (f *function) addParameters(l *symbolList, slot, function string, typeOf func(*field) ref) {
	for i, name := range f.parameters {
		typ := typeOf(&f.args[i])
		l.add(api.Symbol{
			Role: api.Input, Slot: slot, Property: f.args[i].prop.Name, Name: function + "." + name,
			Type: typ.spell(l.fromRoot), Position: i + 2, Decl: name + " " + typ.spell(l.inFile),
		})
	}
}

func (l *symbolList) config() {
	c := l.catalog
	l.add(api.Symbol{Role: api.Named, Slot: "package", Name: c.root.path, Type: c.root.name, Decl: "import " + quote(c.root.path)})
	for _, g := range c.getters {
		typ := predeclaredNames[g.typ.kind]
		l.add(api.Symbol{
			Role: api.Output, Slot: "config", Property: g.prop.Name, Name: c.config.dir + "." + g.name,
			Type: typ, Decl: "func " + g.name + "(ctx *pulumi.Context) " + typ,
		})
	}
}

// borrowed adds the collections that a package declares for types of others. They belong to no definition.
func (l *symbolList) borrowed(pkg *goPackage, collections []*family) {
	l.pkg, l.prefix = pkg, l.fromRoot(pkg)
	start := len(l.symbols)
	for _, f := range collections {
		slot := l.prefix + f.name + "-"
		if f.input {
			l.addType(api.Shared, slot+"value", f.name, f.underlying().spell(l.inFile))
			l.addType(api.Shared, slot+"input", f.name+"Input", "interface")
		}
		l.addType(api.Shared, slot+"output", f.name+"Output", outputUnderlying)
		l.generics(f, slot)
	}
	for i := range l.symbols[start:] {
		l.symbols[start+i].Role = api.Shared
	}
}
