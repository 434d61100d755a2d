package program

import "slices"

// A file is one source, with the names that it binds.
type file struct {
	*analysis
	path     string
	root     *node
	bindings map[string][]*binding
	// imports has every import, and open those whose members need no qualifier.
	imports, open []imported
	// covered holds the nodes of the import statements.
	covered map[*node]bool
	// afterImport is where the reading of a group goes on after an import.
	afterImport cursor
}

// A binding is one place where a name gets a value. What it has none of the sources for is unknown.
type binding struct {
	name string
	file *file
	at   *node
	// scope is the group in which the name can be used, and until, if it is not 0, the order of the last node there.
	scope *node
	until int
	// isAssignment says that the name may have been declared further out.
	isAssignment bool

	imported *imported
	// value is what it is set to, or what it runs through. member is the word that a pattern takes out of that.
	value  span
	member *node
	// class is its declared type.
	class cursor
	// expected is what the program passes it as, and argument what the call that a function is given to passes for it.
	expected, argument *value
	isBusy             bool
}

func (f *file) bind(b *binding) {
	b.file, f.bindings[b.name] = f, append(f.bindings[b.name], b)
	f.parameters[b.at] = append(f.parameters[b.at], b)
	if b.member != nil {
		f.parameters[b.member.parent] = append(f.parameters[b.member.parent], b)
	}
	if b.scope == f.root {
		f.exported[b.name] = append(f.exported[b.name], b)
	}
}

// keywords stand before a parenthesis that holds no parameters, or before a word that they give no type.
var keywords = []string{"if", "while", "switch", "return", "await", "new", "else", "in", "of", "is", "as", "throw", "yield", "case", "not", "and", "or", "elif", "with", "lock", "match"}

// findBindings reads a group, and all inside it.
func (f *file) findBindings(g *node) {
	for c := g.start(); c.kind() != 0; c = c.move(1) {
		if c.kind() == word && !c.move(-1).is(".") && f.dialect.imports(f, c) {
			for ; c.index < f.afterImport.index; c = c.move(1) {
				f.covered[c.node()] = true
			}
			c = c.move(-1)
			continue
		}
		switch {
		case c.is("=", ":="):
			f.bindAssignment(c)
		case c.is("of", "in", ":") && f.isLoop(c):
			f.bindPattern(c.move(-1), binding{scope: f.loopScope(c), value: f.expressionAt(c.move(1))})
		case c.is("=>", "->") && c.move(-1).kind() == word && !f.indents:
			f.bindPattern(c.move(-1), f.body(c))
		case c.is("lambda") && f.indents:
			for at, body := c.move(1), f.body(c); at.kind() != 0 && !at.is(":", "lambda"); at = at.move(1) {
				f.bindPattern(at, body)
			}
		case c.is("(") && f.hasParameters(c):
			body := f.body(c)
			for item := range c.node().items() {
				f.bindParameter(item, body)
			}
		case c.is("var") && f.isNominal && c.move(1).kind() == word && !c.move(2).is("=", ","):
			f.bindPattern(c.move(1), binding{scope: g, class: c.move(2)})
		}
		f.findBindings(c.node())
	}
}

func (f *file) isLoop(c cursor) bool {
	if f.indents {
		return c.is("in") && (c.move(-2).is("for") || c.move(-2).is(",") && c.move(-4).is("for"))
	}
	return c.group.text == "(" && c.group.cursor().move(-1).is("for", "foreach", "await") && c.index <= 3
}

func (f *file) loopScope(c cursor) *node {
	if body := c.group.cursor().move(1); !f.indents && body.is("{") {
		return body.node()
	} else if !f.indents {
		return c.group.parent
	}
	return c.group
}

// hasParameters reports whether a parenthesis is that of a function's definition.
func (f *file) hasParameters(c cursor) bool {
	switch {
	case f.indents:
		return c.move(-2).is("def")
	case f.isNominal:
		return c.move(-1).is("func") || c.move(-2).is("func") || c.move(-3).is("func")
	case c.move(-1).is(keywords...), c.move(-1).is("for", "foreach", "using"):
		return false
	}
	start := c.move(-1)
	for start.is("<", ".") || start.kind() == word && start.move(-1).is(".") {
		start = start.move(-1)
	}
	return c.move(1).is("=>", "->") || c.move(1).is("{", "throws") && !start.move(-1).is("new") ||
		c.move(1).is(":") && (c.move(-2).is("function") || c.move(-1).kind() != word || c.move(-1).node().startsLine || c.move(-2).kind() == word)
}

// body returns the scope of the parameters at a cursor: the next block, or else the rest of the expression.
func (f *file) body(c cursor) binding {
	start := c
	for ; c.kind() != 0 && c.index < start.index+maxSignature && !c.is(";") && (!c.is(",") || start.is("lambda") && c.index < start.index+3); c = c.move(1) {
		isExpression := c.move(-1).is("=>", "->") && !f.indents || c.move(-1).is(":") && start.is("lambda")
		if c.is("{", indented) && (!isExpression || !f.indents) {
			return binding{scope: c.node()}
		} else if isExpression {
			c = cursor{c.group, f.expressionAt(c).end}
			break
		}
	}
	if c.kind() == 0 {
		return binding{scope: c.group}
	}
	return binding{scope: c.group, until: c.node().order}
}

func (f *file) bindParameter(item span, b binding) {
	name := item.cursor
	for name.is("...", "*", "**", "public", "private", "protected", "readonly") {
		name = name.move(1)
	}
	switch {
	case f.typeFirst && item.len() > 1:
		for b.class = name; name.index < item.end-1 && !name.move(1).is("="); {
			name = name.move(1)
		}
		b.class = startOfType(name)
	case name.move(1).is(":"), name.move(1).is("?") && name.move(2).is(":"):
		if b.class = name.move(2); b.class.is(":") {
			b.class = b.class.move(1)
		}
	case f.isNominal && item.len() > 1:
		b.class = name.move(1)
	}
	f.bindPattern(name, b)
}

// startOfType returns where the type starts that stands before a variable's name, or no place.
func startOfType(name cursor) cursor {
	c := name.move(-1)
	for c.is("?", "<", "[") {
		c = c.move(-1)
	}
	if c.kind() != word || c.is(keywords...) || c.is("var") {
		return cursor{}
	}
	for c.move(-1).is(".") {
		c = c.move(-2)
	}
	return c
}

// bindAssignment binds what stands before the "=" at a cursor.
func (f *file) bindAssignment(c cursor) {
	b, name := binding{scope: c.group, value: f.expressionAt(c.move(1))}, c.move(-1)
	if c.group.text == "(" && !c.group.cursor().move(-1).is("for", "using", "try") || f.typeFirst && name.move(-1).kind() != word && isInitializer(c.group) {
		return // It is an argument's name, a default or a property.
	}
	if b.value.is("range") {
		b.value.index++
	} else if f.isNominal && name.move(-1).is(",") {
		name = name.move(-2) // The other is the error.
	}
	// A declared type stands between the name and the "=".
	for at := name; !f.typeFirst && at.kind() != 0 && !at.is(";", ",", "=") && at.index > c.index-16; at = at.move(-1) {
		declares := at.is("const", "let", "var") || f.indents && at.node().startsLine
		if first := at; declares {
			if !f.indents {
				first = at.move(1)
			}
			if first.move(1).is(":") {
				name, b.class = first, first.move(2)
			} else if f.isNominal && first != name {
				name, b.class = first, first.move(1)
			}
		}
		if declares || at.node().startsLine {
			break
		}
	}
	if f.typeFirst {
		b.class = startOfType(name)
	}
	if owner := name.move(-2); name.move(-1).is(".") {
		if owner.is("this", "self") {
			b.name, b.at, b.scope = "this."+name.name(), name.node(), f.root
			f.bind(&b)
		}
		return
	}
	b.isAssignment = c.is("=") && b.class.group == nil && !name.move(-1).is("const", "let", "var")
	if c.group.text == "(" {
		b.scope = c.group.parent
	}
	if name.kind() == word || name.is("{") {
		f.bindPattern(name, b)
	}
}

// isInitializer reports the braces of C#'s "new Box { ... }", which hold no statements.
func isInitializer(g *node) bool {
	return g.text == "{" && !g.hasStatements
}

// bindPattern binds a name, or the names in the braces or brackets of a pattern.
func (f *file) bindPattern(c cursor, b binding) {
	if c.kind() == word {
		b.name, b.at = c.name(), c.node()
		f.bind(&b)
	}
	if !c.is("{", "[", "(") {
		return
	}
	f.patterns[c.node()] = true
	for item := range c.node().items() {
		part, name := b, item.cursor
		if part.member = item.node(); !c.is("{") || b.member != nil || item.kind() != word {
			part = binding{scope: b.scope, until: b.until}
		}
		if item.move(1).is(":") && item.len() > 2 {
			name = item.move(2)
		}
		if part.member != nil && name.kind() != word {
			f.bind(&binding{at: item.node(), scope: part.scope, value: part.value, class: part.class, member: part.member})
		}
		f.bindPattern(name, part)
	}
}

// nearest is how many bindings of one name are looked at on each side of a use. With more in a file, the time would be their square.
const nearest = 100

// lookUp returns the binding that a name has at a node, and whether it can have no other there.
func (f *file) lookUp(name string, at *node) (found *binding, isSure bool) {
	all := f.bindings[name]
	isCrowded := len(all) > 2*nearest
	if isCrowded {
		i, _ := slices.BinarySearchFunc(all, at.order, func(b *binding, order int) int { return b.at.order - order })
		all = all[max(i-nearest, 0):min(i+nearest, len(all))]
	}
	for _, b := range all {
		if !b.scope.holds(at) || b.until != 0 && (at.order > b.until || at.order < b.at.order) || b.value.group != nil && b.value.covers(at) {
			continue
		}
		if found == nil || found.scope != b.scope && found.scope.holds(b.scope) || found.scope == b.scope && b.at.order < at.order {
			found = b
		}
	}
	if found == nil {
		// In Python a name outlives the block that sets it.
		if i := slices.IndexFunc(all, func(b *binding) bool { return b.isAssignment && !b.value.covers(at) }); i >= 0 {
			return all[i], false
		}
		return nil, false
	}
	return found, !isCrowded && !slices.ContainsFunc(all, func(b *binding) bool {
		isSameImport := b.imported != nil && found.imported != nil && b.imported.path == found.imported.path
		return b != found && !isSameImport && (b.scope == found.scope && b.until == found.until || b.isAssignment && found.scope.holds(b.scope) && !f.isOwnScope(b, found))
	})
}

// isOwnScope reports a Python assignment inside a function that the other binding is outside of. That makes a new variable.
func (f *file) isOwnScope(b, other *binding) bool {
	for g := b.scope; f.indents && g != other.scope; g = g.parent {
		for c := g.cursor().move(-1); c.kind() != 0 && !c.is(indented); c = c.move(-1) {
			if c.is("def") {
				return true
			} else if c.node().startsLine {
				break
			}
		}
	}
	return false
}

// covers reports whether a node is part of the span, at any depth.
func (s span) covers(n *node) bool {
	for ; n != nil; n = n.parent {
		if n.parent == s.group {
			return s.index <= n.index && n.index < s.end
		}
	}
	return false
}
