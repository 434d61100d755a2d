package program

import (
	"path"
	"regexp"
	"strings"
)

// An imported is one path that a file imports, with the name that it takes from there, if any.
type imported struct {
	path string
	at   *node
	// member is the word that is taken out of the module, or nil.
	member *node
}

// bindImport makes a name stand for an import. Without a name, the import's members can be used as they are.
func (f *file) bindImport(name string, i imported) {
	if f.imports = append(f.imports, i); name == "" {
		f.open = append(f.open, i)
	} else {
		f.bind(&binding{name: name, at: i.at, scope: f.root, imported: &i})
	}
}

// dotted returns the words that are joined by dots from a cursor on, the last of them, and what follows.
func dotted(c cursor) (path string, last *node, next cursor) {
	start := c
	var words strings.Builder
	for ; c.is(".", "...") || c.kind() == word && (c == start || c.move(-1).is(".", "...")) && !c.is("import"); c = c.move(1) {
		last = c.node()
		words.WriteString(last.text)
	}
	return words.String(), last, c
}

// bindNames binds each "a" and "a as b" of a list.
func (f *file) bindNames(from imported, names span) {
	for c := names.cursor; c.index < names.end; c = c.move(1) {
		if c.kind() != word || c.is("type") && c.move(1).kind() == word {
			continue
		}
		if from.member = c.node(); c.move(1).is("as", ":") {
			c = c.move(2)
		}
		f.bindImport(c.name(), from)
	}
}

func whole(g *node) span { return span{g.start(), len(g.inner)} }

// importsOfNode takes import and export statements. A call of require is an expression like any other.
func importsOfNode(f *file, c cursor) bool {
	if !c.is("import", "export") || c.move(1).is("(", ".") {
		return false
	}
	end := c.move(1)
	for end.is("{", "*", ",") || end.kind() == word && (!end.is("from") || end.move(1).kind() != text) && end.index < c.index+7 {
		end = end.move(1)
	}
	if !end.is("from") || end.move(1).kind() != text {
		return false
	}
	from := imported{path: end.move(1).node().text, at: end.move(1).node()}
	for c = c.move(1); c != end; c = c.move(1) {
		switch {
		case c.is("{"):
			f.bindNames(from, whole(c.node()))
		case c.kind() == word && !c.is("as", "type"):
			f.bindImport(c.name(), from)
		case c.is("*") && !c.move(1).is("as"):
			f.bindImport("", from)
		}
	}
	f.afterImport = end.move(2)
	return true
}

func importsOfPython(f *file, c cursor) bool {
	if !c.is("import", "from") || !c.node().startsLine && c.index > 0 && !c.move(-1).is(";", ":") {
		return false
	}
	module, last, next := dotted(c.move(1))
	for c.is("import") && last != nil {
		if from := (imported{path: module, at: last}); next.is("as") {
			f.bindImport(next.move(1).name(), from)
			next = next.move(2)
		} else {
			f.imports = append(f.imports, from)
			from.path, _, _ = strings.Cut(module, ".")
			f.bindImport(from.path, from)
		}
		if last = nil; next.is(",") {
			module, last, next = dotted(next.move(1))
		}
	}
	if c.is("from") && (last == nil || !next.is("import")) {
		return false
	} else if from := (imported{path: module, at: last}); c.is("from") {
		names := span{next.move(1), next.index + 2}
		for next = next.move(2); next.kind() != 0 && !next.node().startsLine && !next.is(";"); next = next.move(1) {
			names.end++
		}
		if names.is("*") {
			f.bindImport("", from)
		} else if names.is("(") {
			names = whole(names.node())
		}
		f.bindNames(from, names)
	}
	f.afterImport = next
	return true
}

var majorFolder = regexp.MustCompile(`/v\d+$`)

func importsOfGo(f *file, c cursor) bool {
	if !c.is("import") {
		return false
	}
	specs, next := span{c.move(1), c.index + 3}, c.move(2)
	switch {
	case specs.is("("):
		specs = whole(specs.node())
	case specs.kind() == text:
		specs.end--
	default:
		next = next.move(1)
	}
	for at := specs.cursor; at.index < specs.end; at = at.move(1) {
		if n, before := at.node(), at.move(-1); n.kind == text {
			name := f.catalog.packageName(n.text, path.Base(majorFolder.ReplaceAllString(n.text, "")))
			if !n.startsLine && before.index >= specs.index && (before.kind() == word || before.is(".")) {
				name = before.name()
			}
			f.bindImport(name, imported{path: n.text, at: n})
		}
	}
	f.afterImport = next
	return true
}

func importsOfJava(f *file, c cursor) bool {
	if !c.is("import", "package") || c.group != f.root {
		return false
	}
	isImport := c.is("import")
	if c.move(1).is("static") {
		c = c.move(1)
	}
	name, last, next := dotted(c.move(1))
	switch {
	case last == nil || !isImport:
	case next.is("*"):
		f.bindImport("", imported{path: strings.TrimSuffix(name, "."), at: last})
	default:
		f.bindImport(last.text, imported{path: strings.TrimSuffix(name, "."+last.text), at: last, member: last})
	}
	f.afterImport = next
	return true
}

func importsOfCSharp(f *file, c cursor) bool {
	if !c.is("using") {
		return false
	}
	isGlobal, alias := c.move(-1).is("global"), ""
	if c = c.move(1); c.is("static") {
		c = c.move(1)
	} else if c.move(1).is("=") {
		alias, c = c.name(), c.move(2)
	}
	if c.is("global") {
		c = c.move(2)
	}
	name, last, next := dotted(c)
	if last == nil || !next.is(";") {
		return false
	}
	from := imported{path: name, at: last}
	if module, ok := strings.CutSuffix(name, "."+last.text); ok {
		from.path, from.member = module, last
	}
	if f.bindImport(alias, from); isGlobal {
		f.global = append(f.global, binding{name: alias, imported: &from})
	}
	f.afterImport = next
	return true
}
