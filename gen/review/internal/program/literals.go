package program

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/schema"
)

// A given is the properties that a program gives to one object or one call.
type given struct {
	shape
	file *file
	// at is the name of the class or the function, or else the opening brace.
	at    *node
	names map[string]bool
	// parts are those whose properties it has too.
	parts []*given
	// isOpen says that it may have more, and isPart that a call or a spread may complete it.
	isOpen, isPart, isCall, isGuess bool
}

// has reports whether a property is given, and if not, whether it could still be.
func (g *given) has(name string) (has, isOpen bool) {
	seen := map[*given]bool{g: true}
	for queue := []*given{g}; len(queue) > 0; queue = queue[1:] {
		if queue[0].names[name] {
			return true, isOpen
		}
		isOpen = isOpen || queue[0].isOpen
		for _, part := range queue[0].parts {
			if !seen[part] {
				seen[part], queue = true, append(queue, part)
			}
		}
	}
	return false, isOpen
}

// build returns an instance that has no properties yet.
func (f *file) build(shapes []shape, at *node, isGuess bool) value {
	v := instanceOf(shapes, isGuess)
	if v.sort == instance {
		v.given = &given{shape: shapes[0], file: f, at: at, names: map[string]bool{}, isGuess: v.isGuess}
		f.givens = append(f.givens, v.given)
	}
	return v
}

// keyOf splits "a: 1", "a = 1" or `"a": 1` into its key and its value. Without a key the whole item is the value.
func (f *file) keyOf(item span) (key *node, value span) {
	if k := item.kind(); (k == word || k == text) && item.move(1).is(":", "=") && item.len() > 2 && !item.is("lambda") {
		return item.node(), item.from(item.move(2))
	}
	return nil, item
}

// literalOfClass returns the object that Go's or C#'s braces build.
func (f *file) literalOfClass(class value, named *node, braces cursor) value {
	switch {
	case class.sort == instance && class.given != nil: // It is "new Box() { ... }".
	case class.sort == symbol && f.catalog.children(class.declarations[0], func(d *api.Declaration) bool { return d.Kind == api.Property }) != nil,
		class.sort == symbol && class.declarations[0].Slot == "args":
		class = f.build(f.catalog.shapesOfClass(class.declarations[0]), named, class.isGuess)
	case class.sort == symbol:
		return instanceOf(f.catalog.shapesOfClass(class.declarations[0]), class.isGuess) // It is a list or a map.
	case class.sort == foreign:
		f.claimed[braces.node()] = true
		return class
	default:
		f.claimed[braces.node()] = named.text != "new"
		return value{sort: opaque}
	}
	if class.given != nil {
		f.fill(class, braces.node())
	}
	return class
}

// fill gives an instance the entries of a group.
func (f *file) fill(v value, g *node) {
	f.claimed[g] = true
	for item := range g.items() {
		key, entry := f.keyOf(item)
		switch {
		case item.is("...", "**"):
			f.include(v, item.from(item.move(1)))
			continue
		case key == nil && item.len() == 1 && item.kind() == word && f.hasRegexps:
			key = item.node()
		case key == nil:
			v.given.isOpen = true
			continue
		}
		for _, s := range v.shapes {
			if p := f.property(s, key.text); p != nil {
				f.set(s, p, v.given, key, entry, v.isGuess)
				break
			}
		}
		v.given.names[key.text] = true // An untyped program may already give what only the new version has.
	}
}

// include gives an instance all that an expression has.
func (f *file) include(v value, s span) {
	if s.len() == 1 && s.is("nil", "null", "undefined", "None") {
		return
	}
	part := f.expect(s, v.shapes, v.isGuess)
	if part.given == nil {
		v.given.isOpen = true
		return
	}
	part.given.isPart = true
	v.given.parts, v.given.isOpen = append(v.given.parts, part.given), v.given.isOpen || part.isGuess && !v.isGuess
}

// entriesOf returns the group of a literal that names no class, or nil.
func (f *file) entriesOf(s span) *node {
	switch {
	case s.is("{") && f.takesDicts:
		return s.node()
	case s.is("dict") && s.move(1).is("("):
		return s.move(1).node()
	case s.is("new") && s.move(1).is("(") && s.move(2).is("{"):
		return s.move(2).node()
	case s.is("new") && s.move(1).is("("):
		return s.move(1).node()
	default:
		return nil
	}
}

// expect returns the value of an expression that stands where an object of one of some shapes is wanted.
func (f *file) expect(s span, shapes []shape, isGuess bool) value {
	if f.depth++; f.depth > maxDepth || len(shapes) == 0 {
		f.depth--
		return value{}
	}
	defer func() { f.depth-- }()
	if g := f.entriesOf(s); g != nil {
		return f.literal(g, shapes, isGuess)
	} else if s.is("(") && s.len() == 1 {
		return f.expect(whole(s.node()), shapes, isGuess)
	}
	if b, isSure := f.definitionOf(s); b != nil && b.file.entriesOf(b.value) != nil {
		v := b.file.expect(b.value, shapes, isGuess || !isSure)
		b.expected = &v
		return v
	}
	return f.valueOf(s)
}

// literal returns the object that a group's entries make. Where several shapes could be meant, the keys choose.
func (f *file) literal(g *node, shapes []shape, isGuess bool) value {
	if fitting := slices.DeleteFunc(slices.Clone(shapes), func(s shape) bool { return f.likeness(g, s) < 0 }); len(fitting) > 0 {
		shapes = fitting
	}
	key := literalAs{g, shapes[0]}
	if v, known := f.literals[key]; known {
		return v
	}
	v := f.build(shapes, g, isGuess)
	f.literals[key] = v
	f.fill(v, g)
	return v
}

// A literalAs is a literal that is read as one shape. A program can pass the same to several.
type literalAs struct {
	*node
	shape
}

// likeness counts the keys of a literal, and is negative if one of them is no property of a shape.
func (f *file) likeness(g *node, s shape) (keys int) {
	for item := range g.items() {
		key, _ := f.keyOf(item)
		if key == nil && item.len() == 1 && item.kind() == word && f.hasRegexps {
			key = item.node()
		}
		if key != nil && f.property(s, key.text) == nil || key == nil && !item.is("...", "**") {
			return -1
		} else if key != nil {
			keys++
		}
	}
	return keys
}

// definitionOf returns the binding that gives its value to an expression that is only a name, in this file or in another.
func (f *file) definitionOf(s span) (b *binding, isSure bool) {
	path, last, next := dotted(s.cursor)
	if last == nil || next.index < s.end && !next.is("as", "!") {
		return nil, false
	}
	name := last.text
	if b, isSure = f.lookUp(s.name(), s.node()); s.is("this", "self") {
		b, isSure = f.lookUp("this."+name, s.node())
	} else if b != nil && b.imported != nil || b == nil && path == name {
		if b != nil && b.imported.member != nil && path == name {
			name = b.imported.member.text
		}
		i := slices.IndexFunc(f.exported[name], func(b *binding) bool { return b.file != f && b.value.len() > 0 })
		if b, isSure = nil, false; i >= 0 {
			b = f.exported[name][i]
		}
	} else if path != name {
		return nil, false
	}
	if b == nil || b.member != nil || b.value.len() <= 0 {
		return nil, false
	}
	return b, isSure
}

// A variableAs is a variable that is given for a type.
type variableAs struct {
	*binding
	*schema.Type
}

// expectType looks into an expression that is given for a property of a type.
func (f *file) expectType(s span, t *schema.Type, isGuess bool, depth int) {
	if s.len() <= 0 || depth > maxDepth/20 {
		return
	}
	if b, isSure := f.definitionOf(s); b != nil && (b.value.is("[", "{") && t.Kind.IsCollection() || b.value.kind() == text) {
		if key := (variableAs{b, t}); !f.looked[key] {
			f.looked[key] = true
			b.file.expectType(b.value, t, isGuess || !isSure, depth+1)
		}
		return
	}
	switch {
	case s.len() == 1 && (s.kind() == text || s.kind() == number):
		f.gaveLiteral(s.node(), t, isGuess)
	case t.Kind.IsCollection() && s.is("[", "{"):
		f.claimed[s.node()] = true
		for item := range s.node().items() {
			if item.is("...", "*", "**") {
				f.expectType(item.from(item.move(1)), t, isGuess, depth+1)
			} else if _, entry := f.keyOf(item); item.is("{") && item.len() == 1 && !f.takesDicts {
				for pairItem := range item.node().items() { // It is C#'s { "key", value }.
					f.expectType(pairItem, t.Elem, isGuess, depth+1)
				}
			} else {
				f.expectType(entry, t.Elem, isGuess, depth+1)
			}
		}
	case t.Kind == schema.KindUnion && s.is("["):
		for _, member := range t.Union.Members {
			f.expectType(s, member, true, depth+1)
		}
	case !t.Kind.IsCollection():
		if f.expect(s, shapesOf(t, pair.Input), isGuess); t.Kind != schema.KindUnion && t.Kind != schema.KindObject {
			f.disown(s.node())
		}
	}
}
