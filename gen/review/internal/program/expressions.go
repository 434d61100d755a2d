package program

import (
	"regexp"
	"slices"
)

// A chain is a name with all the members, calls and indexes that follow it.
type chain struct {
	value
	// end is the index after its last node.
	end int
}

// valueOf returns what an expression stands for. Only one that is a single chain is known.
func (f *file) valueOf(s span) value {
	for s.is("await", "&", "*", "new") {
		s.index++
	}
	if s.len() <= 0 {
		return value{}
	}
	found := f.chainAt(s.cursor)
	rest := cursor{s.group, found.end}
	if rest.is("as", "satisfies") {
		if v := f.valueOfType(rest.move(1)); v.sort == instance {
			return v
		}
	}
	return found.guessedIf(found.end < s.end && !rest.is("as", "satisfies", "!"))
}

// chainAt follows a chain once, and reports all that it uses on the way.
func (f *file) chainAt(start cursor) chain {
	n := start.node()
	if found, known := f.chains[n]; known {
		return found
	}
	f.chains[n] = chain{end: start.index + 1} // For a variable that is made of itself.
	v, c := f.head(start)
	for named := n; ; {
		switch name := c.move(1); {
		case c.is(".", "?.", "::") && name.kind() == word:
			// A method reference, such as Door::lock, reads from an instance.
			if c.is("::") && v.sort == symbol {
				if shapes := f.catalog.shapesOfClass(v.declarations[0]); len(shapes) > 0 {
					v = instanceOf(shapes, v.isGuess)
				}
			}
			v, c = f.step(v, name)
			named = name.node()
		case c.is("(") && (!c.node().startsLine || !f.linesEnd):
			v, c = f.call(v, named, c, start.move(-1).is("new")), c.move(1)
		case c.is("{") && f.isLiteral(start, c):
			v, c = f.literalOfClass(v, named, c), c.move(1)
		case c.is("[") && !c.node().startsLine:
			v, c = f.index(v, c), c.move(1)
		case c.is("<", "!") && c.node().isTight && (c.kind() == group || name.is(".", "[")), c.is(".") && name.is("("), c.is("?.") && name.kind() == group:
			c = name
		default:
			f.chains[n] = chain{v, c.index}
			return f.chains[n]
		}
	}
}

// head returns the value of the start of a chain, and what follows it.
func (f *file) head(c cursor) (value, cursor) {
	switch argument := c.move(1).node().start(); {
	case c.is("("):
		return f.valueOf(whole(c.node())), c.move(1)
	case c.is("require", "import") && c.move(1).is("(") && argument.kind() == text && f.hasRegexps:
		f.checkImport(imported{path: argument.node().text, at: argument.node()})
		return f.valueOfPath(argument.node().text), c.move(2)
	case c.is("this", "self") && f.bindings["this."+c.move(2).name()] != nil:
		return f.valueOfName("this."+c.move(2).name(), c.node()), c.move(3)
	case c.kind() == word && !c.is(keywords...):
		return f.valueOfName(c.name(), c.node()), c.move(1)
	case c.kind() == word:
		return value{}, cursor{nil, c.index + 1} // A keyword starts no chain.
	case c.kind() == group:
		return value{}, c.move(1)
	default:
		return value{sort: foreign}, c.move(1)
	}
}

// isLiteral reports whether the braces at a cursor build an object of the class before them.
func (f *file) isLiteral(start, braces cursor) bool {
	return f.isNominal && braces.node().isTight || f.typeFirst && f.hashComments && start.move(-1).is("new")
}

// These are the methods of Outputs, promises, optionals and lists, in all the languages. Lists are seen through,
// so one that gives an item, or a list of some, gives the same value.
var (
	passesOn = regexp.MustCompile(`^(?i:get|orElse\w*|join|Result|Value|Elem|Index|MapIndex|First\w*|Last|Single|ElementAt|GetAt|at|find|filter|Where|slice|stream|values|toList|ToArray|build|To\w+Output\w*)$`)
	applies  = regexp.MustCompile(`^(?i:apply(Value|T|TWithContext)?|then(Apply|Accept)?|map|flatMap|forEach|Select|ifPresent|find|filter|Where|some|every|Any|First\w*)$`)
)

// step takes the member at a cursor, with its call if that is a part of using it. It returns what follows.
func (f *file) step(of value, name cursor) (value, cursor) {
	next := name.move(1)
	if next.is("<") && next.move(1).is("(") {
		next = next.move(1)
	}
	if of.sort == opaque && f.isRuntime(name) {
		return of, name.move(1)
	} else if of.sort != instance {
		return f.member(of, name.name(), name.node()), name.move(1)
	}
	for _, s := range of.shapes {
		switch p := f.property(s, name.name()); {
		case p == nil:
		case of.isBuilder && next.is("("):
			f.set(s, p, of.given, name.node(), whole(next.node()), of.isGuess)
			return of, next.move(1)
		case next.is("="):
			f.set(s, p, of.given, name.node(), f.expressionAt(next.move(1)), of.isGuess)
			return value{}, next
		case next.is("(") && len(next.node().inner) == 0:
			return f.member(of, name.name(), name.node()), next.move(1) // It is a getter.
		case !next.is("("):
			return f.member(of, name.name(), name.node()), name.move(1)
		}
	}
	if f.methods(of.shapes[0], name.name()) != nil {
		return f.member(of, name.name(), name.node()), name.move(1)
	}
	result := value{}
	if key := next.node().start(); name.is("get") && key.kind() == text && f.takesDicts {
		return f.member(of, key.node().text, key.node()), next.move(1)
	} else if next.is("(") && applies.MatchString(name.name()) {
		result = f.apply(of, next.node())
	}
	if passesOn.MatchString(name.name()) {
		result = of
		result.isBuilder = false
	}
	if next.is("(") {
		return result, next.move(1)
	}
	return result, name.move(1)
}

// isRuntime reports whether a name is a member of Pulumi's runtime, and not of one of the program's own objects.
func (f *file) isRuntime(name cursor) bool {
	for steps := 0; name.move(-1).is(".") && steps < maxDepth; steps++ {
		name = name.move(-2)
	}
	b, _ := f.lookUp(name.name(), name.node())
	return b != nil && b.imported != nil
}

// apply gives a value to the first parameter of the function among some arguments, and returns that function's result.
func (f *file) apply(v value, arguments *node) value {
	first := arguments.start()
	for first.is("async", "lambda", "func", "function") {
		first = first.move(1)
	}
	parameter := first.node()
	if first.is("(") {
		for item := range parameter.items() {
			if parameter = item.node(); f.typeFirst {
				parameter = cursor{item.group, item.end - 1}.node()
			}
			break
		}
	}
	for _, b := range f.parameters[parameter] {
		b.argument = &v
	}
	if arrow := first.move(1); arrow.is("=>", "->", ":") && !arrow.move(1).is("{") {
		return f.valueOf(f.expressionAt(arrow.move(1)))
	}
	return value{}
}

// index returns an item of a list or a map, or a member that is named by a string.
func (f *file) index(of value, brackets cursor) value {
	key := brackets.node().start()
	isMember := func(s shape) bool { return f.property(s, key.node().text) != nil }
	switch {
	case !f.takesDicts || key.kind() != text || of.sort == instance && !slices.ContainsFunc(of.shapes, isMember):
		return of
	case of.sort == instance && brackets.move(1).is("="):
		s := of.shapes[slices.IndexFunc(of.shapes, isMember)]
		f.set(s, f.property(s, key.node().text), of.given, key.node(), f.expressionAt(brackets.move(2)), of.isGuess)
		return value{}
	default:
		return f.member(of, key.node().text, key.node())
	}
}

// walk follows every chain in a group, and then all that is inside it.
func (f *file) walk(g *node) {
	for c, end := g.start(), 0; c.kind() != 0; c = c.move(1) {
		n := c.node()
		if f.covered[n] {
			continue
		}
		// A word before a colon or a keyword argument's "=" is a key, and no variable.
		isKey := c.move(1).is(":") && (c.index == 0 || c.move(-1).is(",")) && !f.indents || c.move(1).is("=") && g.text == "("
		if c.index >= end && (n.kind == word && !isKey || c.is("(")) && !c.move(-1).is(".", "?.") {
			end = f.chainAt(c).end
		}
		if c.is("{", "(") {
			f.guessLiteral(c)
		}
		f.walk(n)
	}
}
