package java

import (
	"fmt"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// The slots of a function's overloads. Those of its direct form have plainPrefix before them.
const (
	functionSlot   = "function"
	positionalSlot = "positional"
	plainPrefix    = "plain-"
)

var formSlots = [forms]string{argsForm: "args", plainForm: "plain-args", outputForm: "output", configForm: "config-form"}

// Symbols lists what the SDK exports for a definition, or nothing if it is not generated.
// Declarations come from the same functions that print them, so the two cannot disagree.
// A property has one symbol in each class, since its getter and its other setters follow from that.
func (s *Surface) Symbols(def *schema.Definition) []api.Symbol {
	l := &symbolList{filePrinter: filePrinter{s: s, meaning: map[string]*class{}}}
	if def == &s.pkg.Config.Definition {
		l.sdk()
		return l.symbols
	}
	if !s.keep.Has(def) {
		return nil
	}
	if reach.AsFunction(def) != nil {
		home := s.functionClassOf[def.Module]
		name := l.enter(&home.class)
		home.declaration(&l.filePrinter)
		l.add(api.Symbol{Role: api.Shared, Slot: "functions", Name: name}, nil)
	}
	if r := s.resourceOf[reach.AsResource(def)]; r != nil && !def.IsOverlay {
		l.resource(r)
	} else if fn := s.functionOf[reach.AsFunction(def)]; fn != nil {
		l.function(fn)
	} else if o := s.objectOf[reach.AsObject(def)]; o != nil {
		l.object(o)
	} else if e := s.enumOf[reach.AsEnum(def)]; e != nil && !def.IsOverlay {
		l.enum(e)
	}
	return l.symbols
}

// nameFromRoot names a class of the SDK from its root package, one of another SDK in full, and any other by its simple name.
func (s *Surface) nameFromRoot(c *class) string {
	if s.packages[c.pkg] != nil {
		return strings.TrimPrefix(c.qualified(), s.root.name+".")
	}
	if c.standard {
		return c.name
	}
	return c.qualified()
}

// A symbolList collects symbols. Each takes what was last printed to the file as its declaration.
type symbolList struct {
	filePrinter
	symbols []api.Symbol
}

func (l *symbolList) take() string {
	text := string(l.Bytes())
	l.Reset()
	return text
}

func (l *symbolList) add(symbol api.Symbol, typ *javaType) {
	symbol.Decl = l.take()
	if typ != nil {
		l.fromRoot = true
		l.typ(typ)
		symbol.Type, l.fromRoot = l.take(), false
	}
	l.symbols = append(l.symbols, symbol)
}

// enter starts on a class, and returns its name.
func (l *symbolList) enter(c *class) string {
	l.begin(l.s, c)
	return l.s.nameFromRoot(c)
}

func optionalIf(optional bool, t *javaType) *javaType {
	if optional {
		return typeFrom(optionalClass, t)
	}
	return t
}

// sdk adds what belongs to the package as a whole.
func (l *symbolList) sdk() {
	s := l.s
	l.Text("import ", s.root.name, ".*;")
	l.add(api.Symbol{Role: api.Named, Slot: "package", Name: s.root.name}, nil)
	l.Text("public class ", s.utilities.name)
	l.add(api.Symbol{Role: api.Helper, Slot: "utilities", Name: s.utilities.name}, nil)
	if c := s.config; c != nil {
		name := l.enter(&c.class)
		l.Text("public final class ", c.name)
		l.add(api.Symbol{Role: api.Named, Slot: "config", Name: name}, nil)
		for i := range c.getters {
			g := &c.getters[i]
			optional := !g.prop.Required
			l.getterSignature(g, optional)
			l.add(api.Symbol{Role: api.Output, Slot: "config", Property: g.prop.Name, Name: name + "." + g.name, Optional: optional}, optionalIf(optional, g.typ))
		}
	}
}

// data adds a class of inputs or outputs, which may be nil, with its members in a role.
func (l *symbolList) data(c *dataClass, slot string, role api.Role) {
	if c == nil || l.s.hasOverlay(&c.class) {
		return
	}
	name := l.enter(&c.class)
	c.declaration(&l.filePrinter)
	if c.isInput() {
		l.add(api.Symbol{Role: api.Named, Slot: slot, Name: name}, nil)
	} else {
		l.add(api.Symbol{Role: api.Helper, Slot: slot, Name: name}, nil)
	}
	for i := range c.members {
		m := &c.members[i]
		symbol := api.Symbol{Role: role, Slot: slot, Property: m.prop.Name, Name: name + "." + m.name}
		if c.isInput() {
			symbol.Optional = !m.prop.Required || m.isFilledIn()
			l.setterSignature(m, overload{whole, m.typ})
			l.add(symbol, m.typ)
		} else {
			symbol.Optional = c.readsAsOptional(m)
			l.getterSignature(m, symbol.Optional)
			l.add(symbol, optionalIf(symbol.Optional, m.typ))
		}
	}
}

func (l *symbolList) object(o *object) {
	for f, c := range o.classes {
		role := api.Output
		if form(f).isInput() {
			role = api.Input
		}
		l.data(c, formSlots[f], role)
	}
}

func (l *symbolList) resource(r *resource) {
	name := l.enter(&r.class)
	r.declaration(&l.filePrinter)
	l.add(api.Symbol{Role: api.Named, Slot: "class", Name: name}, nil)
	for i := range r.outputs {
		m := &r.outputs[i]
		optional := !m.prop.Required
		l.outputSignature(m)
		l.add(api.Symbol{Role: api.Output, Slot: "class", Property: m.prop.Name, Name: name + "." + m.name, Optional: optional},
			typeFrom(outputClass, optionalIf(optional, m.typ)))
	}
	if r.isCustom() {
		optionsAt := 3
		if r.state != nil {
			optionsAt++
		}
		r.getSignature(&l.filePrinter)
		l.add(api.Symbol{Role: api.Named, Slot: "get", Name: name + ".get", Position: optionsAt}, typeFrom(&r.class))
	}
	l.data(&r.args, "args", api.Input)
	l.data(r.state, "state", api.State)
}

func (l *symbolList) function(fn *function) {
	home := l.enter(fn.home)
	for i, s := range fn.signatures {
		switch {
		case fn.def.Receiver != nil && i == len(fn.signatures)-1:
			fn.signature(&l.filePrinter, s)
			l.add(api.Symbol{Role: api.Named, Slot: "method", Name: home + "." + s.name}, fn.resultType(s))
		case fn.def.Receiver == nil && s.takes != noInputs && s.options == nil:
			l.overload(fn, s, home+"."+s.name)
		}
	}
	l.data(fn.args, "args", api.Input)
	l.data(fn.plainArgs, "plain-args", api.Input)
	l.data(fn.result, "result", api.Output)
}

// overload adds one form of a function. It stands for the overloads with options and without inputs too.
func (l *symbolList) overload(fn *function, s signature, name string) {
	symbol, parameters := api.Symbol{Role: api.Named, Slot: functionSlot, Name: name, Position: 1}, []member(nil)
	switch {
	case s.takes == byPosition:
		symbol.Slot, parameters = positionalSlot, s.args.members
		symbol.Position += len(parameters)
	case s.args != nil:
		symbol.Position++
	}
	if s.future {
		symbol.Slot = plainPrefix + symbol.Slot
	}
	fn.signature(&l.filePrinter, s)
	l.add(symbol, fn.resultType(s))
	for i := range parameters {
		m := &parameters[i]
		l.parameter(m)
		l.add(api.Symbol{
			Role: api.Input, Slot: symbol.Slot, Property: m.prop.Name, Name: name + "." + m.name, Optional: !m.prop.Required, Position: i + 1,
		}, m.typ.value())
	}
}

func (l *symbolList) enum(e *enum) {
	name := l.enter(&e.class)
	e.declaration(&l.filePrinter)
	l.add(api.Symbol{Role: api.Named, Slot: "enum", Name: name}, simpleTypes[e.def.Kind])
	for i, v := range e.def.Values {
		e.constant(&l.filePrinter, i)
		l.add(api.Symbol{Role: api.Value, Slot: "enum", Property: fmt.Sprint(v.Value), Name: name + "." + e.constants[i]}, nil)
	}
}
