package program

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
)

// A sort says how much is known of a value.
type sort uint8

const (
	// Anything can be unknown, so its members may be the SDK's.
	unknown sort = iota
	// foreign comes from another provider's SDK, as does all that is made of it.
	foreign
	// opaque has no members of the SDK's, though those that it has may be: an object of the program's own class, or Pulumi's runtime.
	opaque
	// local is a module of the program.
	local
	// A namespace is a module of the SDK, or on the way to one. A symbol is one of its declarations, and an instance has its properties.
	namespace
	symbol
	instance
)

// A value is what an expression stands for.
type value struct {
	sort
	// isGuess says that it may be something else.
	isGuess bool

	// isMember marks a namespace that is reached through another, and not imported.
	isMember bool
	// path is that of a namespace from outside the SDK or, for a symbol, that of the module or file which it is imported from.
	path         string
	declarations []*api.Declaration
	shapes       []shape
	// given is set for an instance that the program builds. isBuilder marks one whose members are setters.
	given     *given
	isBuilder bool
}

func instanceOf(shapes []shape, isGuess bool) value {
	if len(shapes) == 0 {
		return value{sort: foreign} // A string has no properties.
	}
	return value{sort: instance, shapes: shapes, isGuess: isGuess || len(shapes) > 1}
}

func (v value) guessedIf(isGuess bool) value {
	if v.isGuess = v.isGuess || isGuess; isGuess && v.sort < local {
		return value{}
	}
	return v
}

// valueOfImport returns what an import's path, and any member of it, stands for.
func (f *file) valueOfImport(i imported) value {
	v := f.valueOfPath(i.path)
	if i.member != nil {
		return f.member(v, i.member.text, i.member)
	}
	return v
}

func (f *file) valueOfPath(path string) value {
	plain := plainPath(path)
	switch _, isOurs := f.catalog.inside(plain); {
	case strings.HasPrefix(path, "."):
		return value{sort: local}
	case isOurs || strings.HasPrefix(f.catalog.root, plain+".") && f.typeFirst:
		return value{sort: namespace, path: plain}
	case f.runtime.MatchString(path):
		return value{sort: opaque}
	case strings.Contains(strings.ToLower(path), "pulumi"):
		return value{sort: foreign}
	default:
		return value{sort: local}
	}
}

// valueOfName returns what a word stands for at the start of an expression.
func (f *file) valueOfName(name string, at *node) value {
	if b, isSure := f.lookUp(name, at); b != nil {
		return b.file.valueOfBinding(b, at).guessedIf(!isSure)
	}
	for _, b := range f.global {
		if b.name == name {
			return f.valueOfImport(*b.imported)
		}
	}
	for _, i := range f.open {
		if in := f.valueOfImport(i); in.sort == namespace || in.sort == symbol {
			if v := f.member(in, name, at); v.sort == symbol || v.sort == namespace && f.isKnown(v.path) {
				return v
			}
		}
	}
	if f.typeFirst && strings.HasPrefix(f.catalog.root, name+".") {
		return value{sort: namespace, path: name}
	} else if name == "this" || name == "self" {
		return value{sort: opaque}
	}
	return f.valueElsewhere(name, at)
}

// openImports returns those of the SDK whose members need no qualifier.
func (f *file) openImports() []imported {
	open := slices.Clone(f.open)
	for _, b := range f.global {
		if b.name == "" {
			open = append(open, *b.imported)
		}
	}
	return slices.DeleteFunc(open, func(i imported) bool { return f.valueOfPath(i.path).sort != namespace })
}

// isKnown reports whether a path is the SDK's root, or one of its modules.
func (f *file) isKnown(path string) bool {
	module, ok := f.catalog.inside(path)
	return ok && (module == "" || f.catalog.byModule[module] != nil)
}

// valueElsewhere guesses at a name that another file of the program may declare.
func (f *file) valueElsewhere(name string, at *node) value {
	v, known := f.elsewhere[name]
	if !known {
		f.elsewhere[name] = v // Files that import one name would ask each other, in every order.
		for _, b := range f.exported[name] {
			if found := b.file.valueOfBinding(b, b.at); found.sort > local {
				v, v.isGuess = found, true
				break
			}
		}
		f.elsewhere[name] = v
	}
	if v.sort == symbol {
		f.mention(v, at)
	}
	return v
}

func (f *file) valueOfBinding(b *binding, at *node) (v value) {
	if b.isBusy || f.depth > maxDepth {
		return v
	}
	b.isBusy = true
	f.depth++
	defer func() { b.isBusy = false; f.depth-- }()
	if b.imported != nil {
		if v = f.valueOfImport(*b.imported); v.sort == symbol {
			f.mention(v, at)
		}
		return v
	}
	if b.value.len() > 0 {
		v = f.valueOf(b.value)
	}
	if declared := f.valueOfType(b.class); declared.sort == instance && v.sort != instance || v.sort == unknown && declared.sort == foreign {
		v = declared
	}
	for _, other := range []*value{b.argument, b.expected} {
		if v.sort == unknown && other != nil {
			v = *other
		}
	}
	if b.member != nil {
		return f.member(v, b.member.text, b.member)
	}
	return v
}

// wrappers are the generic types that hold a value, and whose members lead to it.
var wrappers = []string{"Output", "Input", "Promise", "Optional", "List", "list", "Sequence", "Array", "Task", "CompletableFuture", "ImmutableArray"}

// valueOfType returns an instance of the type that is spelled at a cursor.
func (f *file) valueOfType(c cursor) value {
	for c.is("*", "[", "...") {
		c = c.move(1)
	}
	if c.kind() != word {
		return value{}
	}
	if _, last, next := dotted(c); next.is("<", "[") && slices.Contains(wrappers, last.text) {
		return f.valueOfType(next.node().start())
	}
	v := f.valueOfName(c.name(), c.node())
	for ; c.move(1).is(".") && v.sort != unknown; c = c.move(2) {
		v = f.member(v, c.move(2).name(), c.move(2).node())
	}
	switch v.sort {
	case symbol:
		return instanceOf(f.catalog.shapesOfClass(v.declarations[0]), v.isGuess)
	case foreign:
		return v
	default:
		return value{}
	}
}

// member returns the member of a value that a name stands for, and reports the use of it at a node.
func (f *file) member(of value, name string, at *node) value {
	switch of.sort {
	case unknown:
		return f.guessMember(name, at)
	case opaque:
		return value{}
	case local:
		if v := f.valueElsewhere(name, at); v.sort != unknown {
			return v
		}
		return f.guessMember(name, at)
	case namespace:
		return f.memberOfNamespace(of, name, at)
	case symbol:
		return f.memberOfSymbol(of, name, at)
	case instance:
		return f.memberOfInstance(of, name, at)
	default:
		return of
	}
}

// maxPath is longer than any module's. Each member of a chain makes the path anew.
const maxPath = 1000

func (f *file) memberOfNamespace(of value, name string, at *node) value {
	if module, ok := f.catalog.inside(of.path); ok {
		if found := f.catalog.symbols(module, name); found != nil {
			v := value{sort: symbol, declarations: found, isGuess: of.isGuess}
			if !of.isMember || f.indents {
				v.path = module // In Python a file is a member of its package too.
			}
			return f.mention(v, at)
		} else if name == "default" {
			return of
		}
	}
	if len(of.path) > maxPath {
		return value{}
	}
	v := f.valueOfPath(of.path + "." + name)
	if v.sort == local {
		return value{}
	} else if v.path == f.catalog.root {
		f.namedPackage("", at)
	}
	v.isMember = true
	return v.guessedIf(of.isGuess)
}

func (f *file) memberOfSymbol(of value, name string, at *node) value {
	class := of.declarations[0]
	if found := f.catalog.symbols(plainPath(class.Path()), name); found != nil {
		return f.mention(value{sort: symbol, declarations: found, isGuess: of.isGuess}, at)
	}
	if name != "builder" && name != "Builder" {
		return value{sort: foreign}
	}
	return value{sort: symbol, declarations: of.declarations, isGuess: of.isGuess, isBuilder: true}
}

func (f *file) memberOfInstance(of value, name string, at *node) value {
	for _, s := range of.shapes {
		if p := f.property(s, name); p != nil {
			if next := at.cursor().move(1); of.isBuilder || next.is("=") && !f.patterns[at.parent] {
				return of // It is set, and that is reported with its value.
			}
			f.read(s, p, at, of.isGuess)
			return instanceOf(shapesOf(p.Type, min(s.side, pair.Output)), of.isGuess)
		}
	}
	if found := f.methods(of.shapes[0], name); found != nil {
		return f.mention(value{sort: symbol, declarations: found, isGuess: of.isGuess}, at)
	}
	return value{}
}

// methods returns the declarations of a resource's method, or of a helper's that a finding is about.
func (f *file) methods(s shape, name string) (found []*api.Declaration) {
	for _, d := range f.catalog.declarations(s.def) {
		if d.Kind == api.Method && d.Name == name && d.Role == api.Helper && f.harms.byPath[d.Path()] != nil {
			found = append(found, d)
		}
	}
	if r := s.def.Package.Resource(s.def.Token); r != nil && s.side == pair.Output {
		for _, m := range r.Methods {
			for _, d := range f.catalog.declarations(&m.Function.Definition) {
				if d.Kind == api.Method && d.Name == name && d.Property == nil {
					found = append(found, d)
				}
			}
		}
	}
	return found
}
